// Reading a document, and taking it away.

import { go } from "../table/places.js";
import { button, buttons, choiceList, hint, paragraph, tile, tiles, toggle } from "../ui/controls.js";
import { menu, open } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { copy } from "../ui/notices.js";
import { counted, plain } from "../ui/words.js";
import { documentView } from "./document.js";

const LENGTHS = ["brief", "summary", "full"];

/** @typedef {{route: keyof Http.Answers, params: import("../core/api.js").Params}} Source */

/** @param {Table} table @param {Source} source */
const partsOf = (table, { route, params }) =>
  /** @type {Promise<Http.Parts>} */ (table.read(route, { ...params, format: "discord" }));

/** @param {Table} table @param {Source} source */
function showParts(table, { route, params: given }) {
  const params = { ...given };
  const message = fetched(
    () => partsOf(table, { route, params }),
    table,
    () => params.length,
  );
  /** @param {string} part @param {number} index @param {string[]} all */
  function partView(part, index, { length }) {
    const label = length > 1 ? `Copy part ${index + 1} of ${length}` : "Copy the message";
    return tile(
      paragraph(part, "excerpt"),
      button(label, () => copy(part), "small"),
    );
  }
  /** @param {Http.Parts} answer */
  const partsView = ({ parts }) => [
    hint(`It takes ${counted(parts.length, "message")}, and pings nobody.`),
    tiles(parts.map(partView)),
  ];
  open("For Discord", () => [lengthChoice(params), message(partsView)]);
}

/** @param {Table} table @param {Source} source @returns {Choices} */
function formats(table, { route, params }) {
  const as = (/** @type {string} */ format) => () =>
    table.api.download(route, { ...table.viewpoint, ...params, format, download: true });
  return [
    { label: "HTML", hint: "One file that reads offline, and prints well.", run: as("html") },
    { label: "Markdown", run: as("md") },
  ];
}

/** @param {Table} table @param {Source["params"]} params */
export function offerBook(table, params) {
  const body = () => [
    hint("Every session, at the length that you choose, with the cast, the pages shown and each character’s arc."),
    lengthChoice(params),
    choiceList(formats(table, { route: "GET ./book", params })),
  ];
  open(params.edition === "gm" ? "The book, with your secrets" : "The whole book", body, "menu");
}

/**
 * The text to copy is fetched with the document, because a browser lets a page copy only straight after a click.
 * @param {Table} table @param {() => Source} source @param {(document: Http.Recap) => Html} [extra] More buttons.
 */
export function reader(table, source, extra) {
  async function fetchBoth() {
    const asked = source();
    const [document, { parts }] = await Promise.all([
      table.read(asked.route, { ...asked.params, format: "json" }),
      partsOf(table, asked),
    ]);
    return { asked, document: /** @type {Http.Recap} */ (document), forChat: parts.join("\n\n") };
  }

  /** @param {Awaited<ReturnType<fetchBoth>>} loaded */
  function view({ asked, document, forChat }) {
    const uses = buttons(
      button("Copy", () => copy(forChat), "small primary"),
      button("For Discord", () => showParts(table, asked), "small"),
      button("Download", () => menu("Download", formats(table, asked)), "small"),
      extra?.(document),
    );
    return [uses, documentView(table, document)];
  }

  const both = fetched(fetchBoth, table, source);
  return () => both(view);
}

/** @param {Table} table @param {string} title @param {Source["route"]} route @param {Source["params"]} params */
export function showDocument(table, title, route, params) {
  go(
    { place: "story", show: "document", of: title },
    { title: () => title, body: reader(table, () => ({ route, params })) },
  );
}

/**
 * It changes the length in the parameters that it is given. If they have none, there is no choice.
 * @param {Source["params"]} params
 */
export function lengthChoice(params) {
  const chips = LENGTHS.map((length) =>
    toggle(plain(length), length === params.length, () => (params.length = length)),
  );
  return params.length ? html`<div class="segments" role="group" aria-label="Length">${chips}</div>` : "";
}
