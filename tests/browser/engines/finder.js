// Runs in the page: finds elements by role and by name, as far as this page needs, and notes errors and commands.

// biome-ignore lint/correctness/noUnusedVariables: locators.py calls it.
async function inPage(steps, use) {
  // Not on `window`, which during a reload is already the next page's.
  if (!WebSocket.noted) {
    WebSocket.noted = { errors: [], sent: [] };
    addEventListener("error", ({ message }) => WebSocket.noted.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => reason?.code || WebSocket.noted.errors.push(String(reason)));
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      WebSocket.noted.sent.push(JSON.parse(text));
      send.call(this, text);
    };
  }
  const ROLES = {
    button: "button",
    link: "a[href]",
    group: "fieldset",
    textbox: "textarea, input[type=text], input[type=url]",
    heading: "h1, h2, h3, h4, h5",
    region: "section[aria-label]",
    complementary: "aside",
    term: "dt",
  };
  const tidy = (text) =>
    text
      .replace(/[\u2066-\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const wordsOf = (node) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    if (node.ariaHidden === "true" || node.matches("select, textarea")) return "";
    const words = node.ariaLabel ?? [...node.childNodes].map(wordsOf).join("");
    return getComputedStyle(node).display === "inline" ? words : ` ${words} `;
  };
  const labelOf = (element) => element.ariaLabel ?? [...(element.labels ?? [])].map(wordsOf).join(" ");
  const fits = (text, pattern) => !pattern || new RegExp(...pattern).test(tidy(text));
  const within = (roots, css) => [...new Set(roots.flatMap((root) => [...root.querySelectorAll(css)]))];
  const STEPS = {
    css: within,
    nth: (found, index) => [found.at(index)].filter(Boolean),
    text: (found, pattern) => found.filter((each) => fits(each.textContent, pattern)),
    label: (roots, pattern) =>
      within(roots, "[aria-label], input, select, textarea").filter((each) => fits(labelOf(each), pattern)),
    role: (roots, role, pattern, hiddenToo) =>
      within(roots, `${ROLES[role] ?? role}, [role=${role}]`).filter(
        (each) => (hiddenToo || isShown(each)) && fits(labelOf(each) || wordsOf(each), pattern),
      ),
  };
  const found = steps.reduce((found, [step, ...args]) => STEPS[step](found, ...args), [document]);
  const value = (await use(found, { tidy, isShown })) ?? null;
  return JSON.stringify({ value, errors: WebSocket.noted.errors.splice(0), sent: WebSocket.noted.sent.splice(0) });
}
