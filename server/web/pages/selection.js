// The pages that a GM has selected. They stay selected from one list to the next.

import { button, iconButton, rows } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { html, live, when } from "../ui/html.js";
import { counted } from "../ui/words.js";
import { pageLine, pageRows } from "./rows.js";

/** @type {Set<string> | undefined} Lists have tick boxes while there is one. */
let selected;

/** @param {Table} table */
const maySelect = (table) => table.isGm && table.writes;

export const selection = () => [...(selected ?? [])];

export const select = changing((/** @type {string[] | undefined} */ ids) => {
  selected = ids && new Set(ids);
});

/** @param {Table} table @param {() => Promise<string[]>} all The list's ids, with any that it has yet to show. */
export const selectButton = (table, all) =>
  when(maySelect(table), () =>
    button(
      selected ? "Select all" : "Select",
      async () => {
        const ids = selected ? await all() : [];
        select([...selection(), ...ids]);
      },
      "small quiet",
    ),
  );

/**
 * @template {Http.Listed} Page
 * @param {Table} table @param {Page[]} pages @param {(page: Page) => Html} [line]
 */
export function selectableRows(table, pages, line = (page) => pageLine(table, page)) {
  const ticked = selected;
  if (!ticked || !maySelect(table)) return pageRows(table, pages, line);
  const flip = (/** @type {string} */ id) => changing(() => ticked.delete(id) || ticked.add(id));
  /** @param {Page} page */
  const row = (page) => html`
    <li>
      <label class="tick">
        <input type="checkbox" .checked=${live(ticked.has(page.id))} @change=${flip(page.id)} /> ${line(page)}
      </label>
    </li>
  `;
  return rows(pages.map(row), "selectable");
}

/** @param {Table} table */
export const selectionBar = (table) =>
  when(
    maySelect(table) ? selected : undefined,
    ({ size }) => html`
      <div class="selection" role="group" aria-label="Selection" tabindex="-1">
        <p role="status">${counted(size, "page")} selected</p>
        ${when(size, () => button("Change them", () => table.views.changePages(table), "small primary"))}
        ${iconButton("close", "Stop selecting", () => select(undefined))}
      </div>
    `,
  );
