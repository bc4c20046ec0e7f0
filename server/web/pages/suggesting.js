// Typing `[[` in a Markdown text offers titles.

import { redraw, whenDrawn } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { pageLine } from "./rows.js";

const MOST_OFFERED = 5;
const OPEN_LINK = /\[\[([^[\]|#\n]{0,80})$/;

/** @typedef {{link: string, line: Html}} Offer */

/** The list for one textarea. It follows the caret by itself, and leaves the keys alone while it is closed. */
class Suggestions {
  static #count = 0;
  #id = `titles-${++Suggestions.#count}`;
  /** @type {string | undefined} What has been typed of the link at the caret. */
  #query;
  #isDismissed = false;
  #index = 0;
  /** @type {Offer[]} */
  #offers = [];
  #area;
  #table;
  #titles;

  /** @param {Table} table @param {HTMLTextAreaElement} area */
  constructor(table, area) {
    this.#table = table;
    this.#area = area;
    const read = () => table.read("GET ./titles", { q: this.#query?.trim(), limit: MOST_OFFERED });
    this.#titles = fetched(read, table, () => this.#query);
    for (const type of ["keyup", "click", "focus", "blur"])
      area.addEventListener(type, () => this.#follow() && redraw());
    area.addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** Says whether the link at the caret has changed. */
  #follow() {
    const { value, selectionStart, selectionEnd } = this.#area;
    const hasCaret = document.activeElement === this.#area && selectionStart === selectionEnd;
    const query = hasCaret ? value.slice(0, selectionStart).match(OPEN_LINK)?.[1] : undefined;
    if (query === this.#query) return false;
    if (query === undefined) [this.#offers, this.#isDismissed] = [[], false];
    [this.#query, this.#index] = [query, 0];
    return true;
  }

  get #isOpen() {
    return this.#query !== undefined && !this.#isDismissed;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#isOpen || event.isComposing || event.shiftKey) return;
    const { length } = this.#offers;
    const isCurrent = !!this.#titles.latest();
    if (event.key === "Escape") this.#isDismissed = true;
    else if (event.key === "ArrowDown" && length) this.#index = (this.#index + 1) % length;
    else if (event.key === "ArrowUp" && length) this.#index = (this.#index + length - 1) % length;
    else if (event.key !== "Enter" && (event.key !== "Tab" || !length)) return;
    // An offer for fewer letters than have been typed may be quite another page.
    else if (isCurrent && length) this.#take(this.#offers[this.#index].link);
    event.preventDefault();
    event.stopImmediatePropagation();
    redraw();
  }

  /** @param {string} link */
  #take(link) {
    const area = this.#area;
    const rest = area.value.slice(area.selectionStart).match(/^[^[\]|#\n]*(\]\]|(?=[|#][^[\n]*\]\]))/);
    const ending = rest && !rest[1] ? "" : "]]";
    const start = area.selectionStart - (this.#query?.length ?? 0);
    area.setRangeText(link + ending, start, area.selectionStart + (rest?.[0].length ?? 0), "end");
    this.#isDismissed = true;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {Http.Answers["GET ./titles"]["pages"]} pages @returns {Offer[]} */
  #offersOf(pages) {
    const typed = this.#query?.trim() ?? "";
    const offers = pages.map((page) => ({
      link: page.link,
      line: pageLine(this.#table, page, page.name, page.name !== page.title && html`<bdi>${page.title}</bdi>`),
    }));
    const isNew = typed && !pages.some(({ name }) => name.toLowerCase() === typed.toLowerCase());
    const line = html`<span><bdi>${typed}</bdi> <small>A page to make later</small></span>`;
    return isNew ? [...offers, { link: typed, line }] : offers;
  }

  view() {
    this.#follow();
    const pages = this.#isOpen ? this.#titles.latest()?.pages : undefined;
    if (pages) this.#offers = this.#offersOf(pages);
    const offers = this.#isOpen ? this.#offers : [];
    const active = `${this.#id}-${this.#index}`;
    whenDrawn(() => {
      const states = { "aria-autocomplete": "list", "aria-controls": this.#id, "aria-activedescendant": active };
      for (const [name, value] of Object.entries(states)) {
        if (offers.length) this.#area.setAttribute(name, value);
        else this.#area.removeAttribute(name);
      }
      document.getElementById(this.#id)?.scrollIntoView({ block: "nearest" });
    });
    /** @param {Offer} offer @param {number} index */
    const option = ({ link, line }, index) => html`
      <li
        id="${this.#id}-${index}"
        role="option"
        aria-selected=${index === this.#index}
        @click=${() => this.#take(link)}
      >
        ${line}
      </li>
    `;
    const keepCaret = (/** @type {Event} */ event) => event.preventDefault();
    return when(
      offers.length,
      () => html`
        <ul id=${this.#id} class="suggestions" role="listbox" aria-label="Pages to link to" @mousedown=${keepCaret}>
          ${offers.map(option)}
        </ul>
      `,
    );
  }
}

/** @type {WeakMap<Element, Suggestions>} */
const lists = new WeakMap();

/** @param {Table} table @param {HTMLTextAreaElement | null} area */
export function suggestions(table, area) {
  if (!area) return "";
  const list = lists.get(area) ?? new Suggestions(table, area);
  lists.set(area, list);
  return list.view();
}
