// Passing words: for a screen reader alone, or for everyone.

const TOAST_MS = 5000;
const MOST_ANNOUNCED = 20;

let timer = 0;

/** An open dialog silences the rest of the page, so each has an announcer of its own. @param {string} text */
export function announce(text) {
  const log =
    [...document.querySelectorAll("dialog[open] .announcer")].at(-1) ?? document.querySelector("body > .announcer");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.children.length > MOST_ANNOUNCED) log.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  element.textContent = text;
  element.togglePopover(false); // Showing it anew puts it above any dialog.
  element.togglePopover(true);
  clearTimeout(timer);
  timer = setTimeout(() => element.togglePopover(false), TOAST_MS);
  announce(text);
}

/** @param {string} text */
export function copy(text) {
  // navigator.clipboard is missing on a plain http address. The older way works everywhere.
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  toast(copied ? "Copied." : "This browser would not copy it. Select the text, and copy it yourself.");
}
