// The panel's first view: the pages by kind, under the one box that searches them and the history.

import { button, choiceList, iconButton, section } from "../ui/controls.js";
import { menu } from "../ui/dialog.js";
import { changing, redraw } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { paged } from "../ui/paging.js";
import { atHand } from "./at_hand.js";
import { KINDS } from "./kinds.js";
import { showInPanel } from "./panel.js";
import { pageRows } from "./rows.js";
import { results } from "./search.js";

const TYPING_PAUSE_MS = 200;

/** @param {Table} table @returns {Choices} */
const inAndOut = (table) => [
  table.isGm && {
    label: "Import notes",
    hint: "A zip or a folder of Markdown, from Obsidian or Notion.",
    run: () => table.views.importNotes(table),
  },
  { label: "Download as a vault", hint: "Linked Markdown, with its pictures.", run: () => table.views.vault(table) },
];

/** @param {Table} table */
function browser(table) {
  /** @type {import("./kinds.js").Kind | undefined} */
  let kind;
  const pages = paged(
    async (/** @type {Http.Listed | undefined} */ last, limit) =>
      (await table.read("GET ./pages", { kind, order: "title", after: last?.id, limit })).pages,
    table.pageListing,
    () => [kind, table.viewpoint],
  );
  const chosen = changing((/** @type {{target: {value: typeof kind}}} */ { target }) => {
    kind = target.value || undefined;
  });
  const none = () =>
    kind
      ? "There are none of that kind."
      : table.isGm
        ? "NPCs, places, handouts and notes live here. Yours are hidden until you show them."
        : "The people and places that you meet will gather here.";
  return () => {
    const isBare = !kind && pages.latest()?.length === 0;
    return html`
      <div class="list-tools">
        <select aria-label="Kind of page" @input=${chosen}>
          <option value="">All pages</option>
          ${Object.entries(KINDS).map(([value, { many }]) => html`<option value=${value} ?selected=${value === kind}>${many}</option>`)}
        </select>
        ${when(table.writes, () => button(html`${icon("plus")} New page`, () => table.views.newPage(table, { kind }), "small primary"))}
        ${when(!table.perspective, () => iconButton("more", "Import and download", () => menu("Pages", inAndOut(table))))}
      </div>
      ${when(!kind, () => atHand(table))}
      ${section(
        kind ? KINDS[kind].many : "All pages",
        pages((all) => pageRows(table, all), none()),
      )}
      ${when(isBare && table.isGm, () => choiceList(inAndOut(table).slice(0, 1)))}
    `;
  };
}

/** @param {Table} table @param {boolean} [isSearching] Whether the search box takes the focus. */
export function showPages(table, isSearching) {
  let [typed, query, timer] = ["", "", 0];
  /** @param {string} text @param {number} delay */
  function search(text, delay = 0) {
    typed = text;
    clearTimeout(timer);
    timer = setTimeout(() => {
      query = text.trim();
      redraw();
    }, delay);
  }
  const [browsing, found] = [browser(table), results(table, () => query, search)];
  const body = () => html`
    <input
      type="search"
      dir="auto"
      .value=${typed}
      aria-label="Words to find"
      placeholder="Search pages and history…"
      @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => search(target.value, TYPING_PAUSE_MS)}
    />
    ${query ? found() : browsing()}
  `;
  const title = () => (query ? "Search" : "Pages");
  showInPanel({ key: "list", label: title, title, body }, isSearching ? "[type=search]" : undefined);
}
