// Reading a document, and taking it away.

import { button, buttons, hint, paragraph, tiles } from "../ui/controls.js";
import { menu, open } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { copy } from "../ui/notices.js";
import { documentView } from "./document.js";

/** @typedef {{route: keyof Http.Answers, params: import("../core/api.js").Params}} Source */

/** @param {Table} table @param {Source} source @param {"md" | "json" | "discord"} format */
const fetchAs = (table, { route, params }, format) => table.api.fetch(route, { ...table.viewpoint, ...params, format });

/** @param {Table} table @param {Source} source */
function showParts(table, source) {
  const message = fetched(
    async () => /** @type {{parts: string[]}} */ (await (await fetchAs(table, source, "discord")).json()),
    table,
  );
  /** @param {string} part @param {number} index @param {string[]} all */
  const partView = (part, index, all) => html`
    <li class="tile">
      ${paragraph(part, "excerpt")}
      <div class="buttons end">${button(`Copy part ${index + 1} of ${all.length}`, () => copy(part), "small")}</div>
    </li>
  `;
  open(
    "For Discord",
    () => html`
      ${hint("Each part fits in one message, and pings nobody.")} ${message(({ parts }) => tiles(parts.map(partView)))}
    `,
  );
}

/** @param {Table} table @param {Source} source */
export function download(table, { route, params }) {
  const as = (/** @type {string} */ format) => () =>
    table.api.download(route, { ...table.viewpoint, ...params, format, download: true });
  menu("Download", [
    { label: "A page", hint: "One HTML file that reads offline, and prints well.", run: as("html") },
    { label: "Markdown", run: as("md") },
  ]);
}

/**
 * The text to copy is fetched with the document, because a browser lets a page copy only straight after a click.
 * @param {Table} table @param {() => Source} source @param {(document: Http.Recap) => Html} [extra] More buttons.
 */
export function reader(table, source, extra) {
  async function fetchBoth() {
    const asked = source();
    const [json, markdown] = await Promise.all([fetchAs(table, asked, "json"), fetchAs(table, asked, "md")]);
    return { asked, document: /** @type {Http.Recap} */ (await json.json()), markdown: await markdown.text() };
  }

  /** @param {Awaited<ReturnType<fetchBoth>>} loaded */
  function view({ asked, document, markdown }) {
    const uses = buttons(
      button("Copy", () => copy(markdown), "small primary"),
      button("For Discord", () => showParts(table, asked), "small"),
      button("Download", () => download(table, asked), "small"),
      extra?.(document),
    );
    return [uses, documentView(table, document)];
  }

  const both = fetched(fetchBoth, table, source);
  return () => both(view);
}

/** @param {Table} table @param {string} title @param {Source["route"]} route @param {Source["params"]} params */
export function showDocument(table, title, route, params) {
  open(
    title,
    reader(table, () => ({ route, params })),
    "wide",
  );
}
