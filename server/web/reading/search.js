// Search, as you type.

import { isolated } from "../core/text.js";
import { showMoment } from "../history/moment.js";
import { choiceList, hint, secretTag, sentence } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { redraw } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";

const TYPING_PAUSE_MS = 200;

/** @param {string} text */
const bare = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Only a guide for the eye: what matches is the server's to say.
 * @param {string} text @param {string} query
 */
function marked(text, query) {
  const terms = bare(query).match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return text
    .split(/([\p{L}\p{M}\p{N}]+)/u)
    .map((word) => (terms.some((term) => bare(word).startsWith(term)) ? html`<mark>${word}</mark>` : word));
}

/** @param {Table} table @param {string} query @param {Http.Hit} hit */
const hitChoice = (table, query, hit) => ({
  label: html`${sentence(hit, (text) => marked(text, query))} ${when(hit.secret, secretTag)}`,
  hint: [hit.session ? `Session ${hit.session}` : "Between sessions", isolated(hit.scene ?? "")]
    .filter(Boolean)
    .join(" · "),
  run: () => showMoment(table, hit.action),
});

/** @param {Table} table */
export function showSearch(table) {
  let q = "";
  let timer = 0;
  const hits = paged(
    async (/** @type {Http.Hit | undefined} */ last, limit) =>
      (await table.read("GET ./search", { q, before: last?.action, limit })).hits,
    table,
    () => q,
  );

  /** @param {{target: HTMLInputElement}} event */
  function typed({ target }) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      q = target.value.trim();
      redraw();
    }, TYPING_PAUSE_MS);
  }

  /** @param {Http.Hit[]} all */
  const found = (all) => html`<div class="hits">${choiceList(all.map((hit) => hitChoice(table, q, hit)))}</div>`;
  const body = () => html`
    <input
      type="search"
      dir="auto"
      value=${q}
      aria-label="Words to find"
      placeholder="A name, a place, a phrase…"
      @input=${typed}
    />
    ${q ? hits(found, "Nothing has all of those words.") : hint("Case and accents do not matter.")}
  `;
  open("Search", body, "wide");
}
