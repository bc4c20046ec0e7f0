// The pages by kind, folder or tag, and what a search finds: in the panel, or in the world.

import { currentPlace, go, here } from "../table/places.js";
import { button, choiceList, disclosure, hint, iconButton, section } from "../ui/controls.js";
import { ask, menu } from "../ui/dialog.js";
import { choosing, once } from "../ui/drawing.js";
import { tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { paged } from "../ui/loading.js";
import { counted, plain } from "../ui/words.js";
import { pathLinks, shelves, tree } from "./filing.js";
import { KINDS } from "./kinds.js";
import { MOST_AT_ONCE } from "./lookup.js";
import { isInPanel, showInPanel } from "./panel.js";
import { atHand, pageRows } from "./rows.js";
import { results } from "./search.js";
import { selectableRows, selectButton } from "./selection.js";

/** @param {Table} table @returns {Choices} */
const inAndOut = (table) => [
  table.isGm && {
    label: "Import notes",
    hint: "A zip or a folder of Markdown, from Obsidian or Notion.",
    run: () => table.views.importNotes(table),
  },
  { label: "Download as a vault", hint: "Linked Markdown, with its pictures.", run: () => downloadVault(table) },
];

/** @param {Table} table The characters in play. The list of all pages leaves them out. */
function party(table) {
  const { characters, portraits } = table.view;
  const kind = /** @type {const} */ ("character");
  const playing = Object.entries(characters).filter(([, { status }]) => status === "active");
  const pages = playing.map(([id, { name }]) => ({ ...portraits[id], id, title: name, kind }));
  return when(pages.length, () => section("The party", pageRows(table, pages)));
}

/** @param {Table} table @param {() => import("../core/api.js").Params} filter */
function listing(table, filter) {
  /** @param {Http.Listed | undefined} last @param {number} limit */
  const after = async (last, limit) =>
    (await table.read("GET ./pages", { ...filter(), order: "title", after: last?.id, limit })).pages;
  const pages = paged(after, table.pageListing, () => [filter(), table.viewpoint]);
  /** @param {Http.Listed} [last] @returns {Promise<string[]>} */
  async function allIds(last) {
    const some = await after(last, MOST_AT_ONCE);
    return some.length ? [...some.map(({ id }) => id), ...(await allIds(some.at(-1)))] : [];
  }
  /** @param {string} title @param {string} whenEmpty */
  const view = (title, whenEmpty) =>
    section(
      title,
      pages((all) => selectableRows(table, all), whenEmpty),
      when(pages.latest()?.length, () => selectButton(table, allIds)),
    );
  return Object.assign(view, { latest: pages.latest });
}

/** @param {Table} table */
function browser(table) {
  /** @type {import("./kinds.js").Kind | undefined} */
  let kind;
  const pages = listing(table, () => ({ kind }));
  const [folders, tags] = [tree(table, "folder"), tree(table, "tag")];
  const chosen = choosing(({ value }) => (kind = /** @type {typeof kind} */ (value || undefined)));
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
        ${when(table.writes && kind !== "character", () => button(html`${icon("plus")} New page`, () => table.views.newPage(table, { kind }), "small primary"))}
        ${when(!table.perspective, () => iconButton("more", "Import and download", () => menu("Pages", inAndOut(table))))}
      </div>
      ${when(!kind, () => atHand(table))}
      ${when(!kind && shelves(table, "folder").length, () => section("Folders", folders()))}
      ${when(kind ? 0 : shelves(table, "tag").length, (count) => disclosure(counted(count, "tag"), tags()))}
      ${pages(kind ? KINDS[kind].many : "All pages", none())} ${when(!kind, () => party(table))}
      ${when(isBare && table.isGm, () => choiceList(inAndOut(table).slice(0, 1)))}
    `;
  };
}

/** @param {Table} table */
export function showPages(table) {
  if (currentPlace() !== "table") return showWorld();

  return showInPanel({ key: "list", address: {}, title: () => "Pages", body: browser(table) });
}

/**
 * The pages in a folder or with a tag, and in those under it.
 * @param {Table} table @param {import("./filing.js").Way} way @param {string} name
 */
export function showShelf(table, way, name) {
  const [pages, inside] = [listing(table, () => ({ [way]: name })), tree(table, way, name)];
  const [above, title] = [name.split("/").slice(0, -1).join("/"), name.split("/").at(-1) ?? ""];
  const count = () => shelves(table, way).find((each) => each.name === name)?.pages;
  const body = () => html`
    <header class="page-head">
      <div>
        <h2 dir="auto">${title}</h2>
        ${when(above, () => html`<p class="filed">${pathLinks(table, way, above)}</p>`)}
      </div>
    </header>
    ${inside()} ${pages(count() ? counted(count() ?? 0, "page") : "Pages", "There are none here.")}
  `;
  showInPanel({ key: `${way} ${name}`, address: { [way]: name }, label: () => plain(way), title: () => title, body });
}

/** @param {Table} table It stays beside whichever page is being read. */
export function pageList(table) {
  const list = once(table, "pages", () => browser(table));
  return html`<nav class="page-list" aria-label="Pages" tabindex="0">${list()}</nav>`;
}

export function showWorld() {
  const body = () => hint("Choose a page to read it. Its links, and every scene that it was in, are at its foot.");
  go({ place: "world" }, { title: () => "The world", body, isRoot: true });
}

/** @param {Table} table @param {string} query @param {boolean} [isTyping] */
export function showSearch(table, query, isTyping = false) {
  const found = results(table, query);
  const body = () => [html`<h2 class="question" dir="auto">${query}</h2>`, found()];
  const replace = currentPlace() === "table" ? isInPanel("search ") : here().has("q");

  const item = { key: `search ${query}`, address: { q: query }, title: () => "Search", body };
  showInPanel(item, { ...(replace && { replace }), keepFocus: isTyping });
}

/** @param {Table} table */
const downloadVault = (table) =>
  ask({
    title: "Download as a vault",
    verb: "Download",
    draft: false,
    fields: () => html`
      <p>The pages, sheets and recaps as linked Markdown, with their pictures. Unzip it, and open it in Obsidian.</p>
      ${hint("It has what the whole table may see.")}
      ${when(table.isGm, () => tick("gm", "Add hidden pages and secrets", { hint: "Keep that copy to yourself." }))}
    `,
    send: (answers) => table.api.download("GET ./vault", { edition: answers.has("gm") ? "gm" : "table" }),
  });
