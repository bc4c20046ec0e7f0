// Pages as lines in a list.

import { choiceList, section, tag } from "../ui/controls.js";
import { once } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { icon, outline } from "../ui/icons.js";
import { fetched } from "../ui/loading.js";
import { KINDS } from "./kinds.js";
import { picture } from "./pictures.js";

export const hiddenTag = (label = "Hidden") => tag(html`${icon("lock")} ${label}`, "secret");

/** @param {Table} table @param {Http.Listed} page */
const thumbnail = (table, { kind, image }) =>
  html`<span class="thumbnail"
    >${image ? picture(table, image, "", { small: true }) : outline(KINDS[kind].outline)}</span
  >`;

/** @param {Table} table @param {Http.Listed} page @param {Html} [title] @param {Html} [note] */
export const pageLine = (table, page, title = page.title, note = undefined) => html`
  <span class="page-line">
    ${thumbnail(table, page)}
    <span><bdi>${title}</bdi> <small>${KINDS[page.kind].one}${when(note, () => html` · ${note}`)}</small></span>
    ${when(page.hidden, () => hiddenTag(table.isGm ? "Hidden" : "Private"))}
  </span>
`;

/**
 * @template {Http.Listed} Page
 * @param {Table} table @param {Page[]} pages @param {(page: Page) => Html} [line]
 */
export const pageRows = (table, pages, line = (page) => pageLine(table, page)) =>
  choiceList(pages.map((page) => ({ label: line(page), run: () => table.views.page(table, page.id) })));

/** @param {Table} table The GMs' short list of pages for tonight. */
export function atHand(table) {
  const list = once(table, "at hand", () => fetched(() => table.api.json("GET ./at-hand"), table.pageListing));
  const pages = (table.isGm && list.latest()?.pages) || [];
  return when(pages.length, () => section("At hand", pageRows(table, pages)));
}
