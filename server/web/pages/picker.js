// A form's field for choosing a page. It is a plain `select`, with a box to narrow it where there are many.

import { isolated } from "../core/text.js";
import { hint } from "../ui/controls.js";
import { choosing, once } from "../ui/drawing.js";
import { eachById, html, when } from "../ui/html.js";
import { loading } from "../ui/loading.js";
import { pageWithId } from "./lookup.js";
import { reading } from "./reading.js";
import { nameWillBeHeard } from "./warnings.js";

const MOST_OPTIONS = 40;

/**
 * @typedef {object} PickerOptions
 * @property {string} name
 * @property {string} label
 * @property {import("./kinds.js").Kind} [kind]
 * @property {string} [value] The page that is chosen at first.
 * @property {string} [blank] What it means to choose none, if that is allowed.
 * @property {string} [whenNone] What to say if there is nothing to choose. Without it, the field is left out.
 * @property {boolean} [isOutsidePlay] Otherwise the table will hear the chosen page's title.
 */

/** @param {Table} table @param {Draft} draft @param {PickerOptions} options */
export const pagePicker = (table, draft, options) => once(draft, options.name, () => picker(table, draft, options))();

/**
 * The page of that kind and name. If there is none it is made, and starts hidden.
 * @param {Table} table @param {"npc" | "place"} kind @param {string} title
 */
export async function foundOrMade(table, kind, title) {
  const { pages } = await table.read("GET ./titles", { q: title, kind });
  const known = pages.find(({ name }) => name.toLowerCase() === title.toLowerCase());
  return known?.id ?? String((await table.send({ type: "write_page", kind, title })).result.id);
}

/** @param {Table} table @param {Draft} draft @param {PickerOptions} options */
function picker(table, draft, { name, label, kind, value = "", blank, whenNone, isOutsidePlay }) {
  let q = "";
  /** @type {Http.Listed[] | undefined} */
  let pages;
  const titles = reading(table, "GET ./titles", () => ({ q, kind, limit: MOST_OPTIONS }));

  const narrowing = () => html`
    <input
      type="search"
      dir="auto"
      value=${q}
      aria-label="Narrow the list"
      placeholder="Type to narrow the list…"
      @input=${choosing(({ value }) => (q = value.trim()))}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
    />
  `;
  return () => {
    pages = titles.latest()?.pages ?? pages;
    const id = draft.all(name)[0] ?? value;
    const chosen = pages?.find((page) => page.id === id) ?? (id ? pageWithId(table, id) : null);
    const all = [...new Set([chosen ?? [], pages ?? []].flat())];
    if (!all.length && !q && !id) return when(whenNone, (text) => (pages ? hint(text) : loading()));
    /** @param {Http.Listed} page */
    const option = (page) =>
      html`<option value=${page.id} ?selected=${page.id === value}>${isolated(page.title)}</option>`;
    // Until its title is known, the chosen page must still be an option, or the form would lose it.
    const unnamed = chosen === undefined ? [{ id, title: "…", kind: kind ?? "note" }] : [];
    return html`
      <div class="cluster">
        <label class="field">
          <span><span class="name">${label}</span> ${when(blank, () => html`<i>optional</i>`)}</span>
          <select name=${name} ?required=${!blank}>
            <option value="">${blank ?? "Choose…"}</option>
            ${eachById([...unnamed, ...all], option)}
          </select>
        </label>
        ${when(q || all.length >= MOST_OPTIONS, narrowing)} ${when(!isOutsidePlay, () => nameWillBeHeard(chosen))}
      </div>
    `;
  };
}
