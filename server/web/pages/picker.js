// A form's field for choosing a page. It is a plain `select`, with a box to narrow it where there are many.

import { isolated } from "../core/text.js";
import { button, buttons, hint } from "../ui/controls.js";
import { closeAll } from "../ui/dialog.js";
import { changing } from "../ui/drawing.js";
import { html, repeat, when } from "../ui/html.js";
import { fetched, loading } from "../ui/loading.js";
import { pageWithId } from "./lookup.js";
import { nameWillBeHeard } from "./warnings.js";

const MOST_OPTIONS = 40;
const MOST_PREPARED = 6;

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

/** @type {WeakMap<Draft, Map<string, () => Html>>} */
const fields = new WeakMap();

/**
 * A field that fetches is made once for each form.
 * @param {Draft} draft @param {string} name @param {() => () => Html} make
 */
export function once(draft, name, make) {
  const made = fields.get(draft) ?? new Map();
  fields.set(draft, made.set(name, made.get(name) ?? make()));
  return made.get(name)();
}

/** @param {Table} table @param {Draft} draft @param {PickerOptions} options */
export const pagePicker = (table, draft, options) => once(draft, options.name, () => picker(table, draft, options));

/**
 * The page of that kind and name. If there is none it is made, and starts hidden.
 * @param {Table} table @param {"npc" | "place"} kind @param {string} title
 */
export async function foundOrMade(table, kind, title) {
  const { pages } = await table.read("GET ./titles", { q: title, kind });
  const known = pages.find(({ name }) => name.toLowerCase() === title.toLowerCase());
  return known?.id ?? String((await table.send({ type: "write_page", kind, title })).result.id);
}

/**
 * The latest scenes that were prepared as pages. Pressing one opens the form that frames it.
 * @param {Table} table @param {Draft} draft
 */
export const preparedScenes = (table, draft) => once(draft, "prepared", () => prepared(table));

/** @param {Table} table @param {Draft} draft @param {PickerOptions} options */
function picker(table, draft, { name, label, kind, value = "", blank, whenNone, isOutsidePlay }) {
  let q = "";
  /** @type {Http.Listed[] | undefined} */
  let pages;
  const titles = fetched(
    () => table.read("GET ./titles", { q, kind, limit: MOST_OPTIONS }),
    table,
    () => q,
  );
  const narrow = changing((/** @type {{target: HTMLInputElement}} */ { target }) => {
    q = target.value.trim();
  });
  const narrowing = () => html`
    <input
      type="search"
      dir="auto"
      value=${q}
      aria-label="Narrow the list"
      placeholder="Type to narrow the list…"
      @input=${narrow}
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
            ${repeat([...unnamed, ...all], (page) => page.id, option)}
          </select>
        </label>
        ${when(q || all.length >= MOST_OPTIONS, narrowing)} ${when(!isOutsidePlay, () => nameWillBeHeard(chosen))}
      </div>
    `;
  };
}

/** @param {Table} table */
function prepared(table) {
  const scenes = fetched(() => table.read("GET ./titles", { kind: "scene", limit: MOST_PREPARED }), table);
  /** @param {string} page */
  async function use(page) {
    const { framing } = await table.read("GET ./pages/{page}", { page });
    closeAll();
    table.views.frameScene(table, page, framing);
  }
  return () => {
    const all = (scenes.latest()?.pages ?? []).map(({ id, title }) => button(isolated(title), () => use(id), "small"));
    return when(
      all.length,
      () =>
        html`<div class="cluster">
          <p class="label">Prepared</p>
          ${buttons(all)}
        </div>`,
    );
  };
}
