// A page's versions, and bringing one back.

import { isolated } from "../core/text.js";
import { button, buttons, choiceList, hint, tag, warning } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";
import { date, listed } from "../ui/words.js";
import { dropFromPanel, showInPanel } from "./panel.js";
import { reading } from "./reading.js";
import { heading, words } from "./text.js";
import { hiddenTitles } from "./warnings.js";

/** @typedef {Http.Answers["GET ./pages/{page}/versions"]["versions"][number]} Version */

/** @type {Record<string, string>} */
const PARTS = { image: "picture", alt: "picture’s description" };

/** @param {Version} version */
function whatChanged({ version, by, command, changed, restores }) {
  const who = isolated(by ?? "The host");
  if (restores) return `${who} brought back version ${restores}`;
  if (command === "show_page" || command === "reveal_note") return `${who} showed it`;
  if (version === 1) return `${who} ${command === "import_page" ? "imported" : "wrote"} it`;
  return changed.length
    ? `${who} changed the ${listed(changed.map((part) => PARTS[part] ?? part))}`
    : `${who} saved it`;
}

/** @param {Table} table @param {Http.PageView} old @param {Http.PageView} now */
function bringBack(table, old, { id, version, hidden, secret }) {
  ask({
    title: `Bring back version ${old.version}?`,
    verb: "Bring it back",
    draft: false,
    fields: () => html`
      <p>
        It becomes the newest version, and the others are kept.
        ${hidden ? "" : "The table sees it at once, all but any secret part."}
      </p>
      ${when(secret && secret !== old.secret, () => warning(old.secret ? "The secret part goes back to that version’s too." : "That version had no secret part, so the page loses this one. Its versions keep it."))}
      ${when(!hidden, () => hiddenTitles(old.hidden_titles))}
    `,
    async send() {
      await table.send({ type: "restore_page", page: id, version, to: old.version });
      dropFromPanel(
        (key) => key.startsWith(`${id} `),
        () => table.views.page(table, id),
      );
    },
  });
}

/** @param {Table} table @param {string} id @param {Version} made @param {() => Http.PageView | undefined} latest */
function showVersion(table, id, made, latest) {
  const page = reading(table, "GET ./pages/{page}", { page: id, version: made.version });
  /** @param {Http.PageView} old */
  function view(old) {
    const now = latest();
    const mayRestore = now?.may_edit && !table.perspective && now.version !== old.version;
    return html`
      ${heading(table, old, hint(html`${whatChanged(made)}, ${date(made.at)}`))}
      ${buttons(
        mayRestore ? button("Bring this back", () => bringBack(table, old, now), "small primary") : "",
        when(!table.perspective, () =>
          button("Correct or retract", () => table.views.words(table, made.action), "small quiet"),
        ),
      )}
      ${words(table, old)}
    `;
  }

  showInPanel({
    key: `${id} ${made.version}`,
    address: { page: id, version: made.version },
    title: () => `Version ${made.version}`,
    body: () => page(view),
  });
}

/** @param {Table} table @param {string} id @param {() => Http.PageView | undefined} latest */
export function showVersions(table, id, latest) {
  const versions = paged(
    async (/** @type {Version | undefined} */ last, limit) =>
      (await table.read("GET ./pages/{page}/versions", { page: id, before: last?.version, limit })).versions,
    table,
    () => table.viewpoint,
  );
  /** @param {Version} made @param {number} index */
  const choice = (made, index) => ({
    label: html`Version ${made.version} ${when(!index, () => tag("Current"))}`,
    hint: html`${whatChanged(made)}, ${date(made.at)}`,
    run: () => showVersion(table, id, made, latest),
  });
  const body = () => html`
    <header class="page-head"><h2 dir="auto">${latest()?.title ?? "Page"}</h2></header>
    ${versions((all) => html`<div class="hits">${choiceList(all.map(choice))}</div>`, "")}
  `;
  showInPanel({ key: `${id} versions`, address: { page: id, show: "versions" }, title: () => "Versions", body });
}
