// A list that offers to finish what is being typed at a textarea's caret.

import { fieldIn } from "./binding.js";
import { keepCaret, once, redraw, whenDrawn } from "./drawing.js";
import { html, when } from "./html.js";

/** @typedef {{text: string, line: Html}} Offer */

/**
 * @typedef {object} Completer
 * @property {string} label
 * @property {RegExp} opening It matches the text before the caret. Its one group is what an offer will replace.
 * @property {(typed: string) => Offer[] | undefined} offers Undefined while they are being fetched.
 * @property {(after: string) => {replaced: number, ending: string}} closing Given the text after the caret: how much
 *   of it an offer replaces too, and what follows the offer.
 */

/** The list for one textarea. It follows the caret by itself, and leaves the keys alone while it is closed. */
class Suggestions {
  static #count = 0;
  #id = `suggestions-${++Suggestions.#count}`;
  /** @type {Completer | undefined} The one whose opening is at the caret. */
  #completer;
  #typed = "";
  #isDismissed = false;
  #index = 0;
  /** @type {Offer[]} The last that were known. They stay until the next come, so that the list does not flicker. */
  #offers = [];
  #area;
  #completers;

  /** @param {HTMLTextAreaElement} area @param {Completer[]} completers */
  constructor(area, completers) {
    this.#area = area;
    this.#completers = completers;
    for (const type of ["keyup", "click", "focus", "blur"])
      area.addEventListener(type, () => this.#follow() && redraw());
    area.addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** Says whether what is at the caret has changed. */
  #follow() {
    const { value, selectionStart, selectionEnd } = this.#area;
    const hasCaret = document.activeElement === this.#area && selectionStart === selectionEnd;
    const before = hasCaret ? value.slice(0, selectionStart) : "";
    const completer = this.#completers.find(({ opening }) => opening.test(before));
    const typed = (completer && before.match(completer.opening)?.[1]) ?? "";
    if (completer === this.#completer && typed === this.#typed) return false;
    if (completer !== this.#completer) [this.#offers, this.#isDismissed] = [[], false];
    [this.#completer, this.#typed, this.#index] = [completer, typed, 0];
    return true;
  }

  get #current() {
    return this.#completer && !this.#isDismissed ? this.#completer.offers(this.#typed) : [];
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const current = this.#current;
    if (current?.length === 0 || event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
    const { length } = this.#offers;
    if (event.key === "Escape") this.#isDismissed = true;
    else if (event.key === "ArrowDown" && length) this.#index = (this.#index + 1) % length;
    else if (event.key === "ArrowUp" && length) this.#index = (this.#index + length - 1) % length;
    else if (event.key !== "Enter" && (event.key !== "Tab" || !length)) return;
    // An offer for fewer letters than have been typed may be quite wrong.
    else if (current) this.#take(current[this.#index] ?? current[0]);
    event.preventDefault();
    event.stopImmediatePropagation();
    redraw();
  }

  /** @param {Offer} offer */
  #take({ text }) {
    if (!this.#completer) return;
    const { value, selectionStart: caret } = this.#area;
    const { replaced, ending } = this.#completer.closing(value.slice(caret));
    this.#area.setRangeText(text + ending, caret - this.#typed.length, caret + replaced, "end");
    this.#isDismissed = true;
    this.#area.dispatchEvent(new Event("input", { bubbles: true }));
  }

  view() {
    this.#follow();
    this.#offers = this.#current ?? this.#offers;
    const offers = this.#offers;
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
    const option = (offer, index) => html`
      <li
        id="${this.#id}-${index}"
        role="option"
        aria-selected=${index === this.#index}
        @click=${() => this.#take(offer)}
      >
        ${offer.line}
      </li>
    `;
    const label = this.#completer?.label;
    return when(
      offers.length,
      () => html`
        <ul id=${this.#id} class="suggestions" role="listbox" aria-label=${label} @mousedown=${keepCaret}>
          ${offers.map(option)}
        </ul>
      `,
    );
  }
}

/** @param {Draft} draft @param {string} name @param {() => Completer[]} completers They are made once for each field. */
export function suggestions(draft, name, completers) {
  const area = fieldIn(draft, name);
  return area ? once(area, "suggestions", () => new Suggestions(area, completers())).view() : "";
}
