// Typing `[[` in a Markdown text offers titles.

import { html } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { pageLine } from "./rows.js";

/** @import { Completer, Offer } from "../ui/suggestions.js" */

const MOST_OFFERED = 5;

/** @param {Table} table @param {string} typed @param {Http.Answers["GET ./titles"]["pages"]} pages @returns {Offer[]} */
function offersOf(table, typed, pages) {
  const offers = pages.map((page) => ({
    text: page.link,
    line: pageLine(table, page, page.name, page.name !== page.title && html`<bdi>${page.title}</bdi>`),
  }));
  const isNew = typed && !pages.some(({ name }) => name.toLowerCase() === typed.toLowerCase());
  const line = html`<span><bdi>${typed}</bdi> <small>A page to make later</small></span>`;
  return isNew ? [...offers, { text: typed, line }] : offers;
}

/** @param {Table} table @returns {Completer} */
export function titleCompleter(table) {
  let q = "";
  const read = () => table.read("GET ./titles", { q, limit: MOST_OFFERED });
  const titles = fetched(read, table.pageListing, () => q);
  return {
    label: "Pages to link to",
    opening: /\[\[([^[\]|#\n]{0,80})$/,
    offers(typed) {
      q = typed.trim();
      const pages = titles.latest()?.pages;
      return pages && offersOf(table, q, pages);
    },
    closing(after) {
      const rest = after.match(/^[^[\]|#\n]*(\]\]|(?=[|#][^[\n]*\]\]))/);
      return { replaced: rest?.[0].length ?? 0, ending: rest && !rest[1] ? "" : "]]" };
    },
  };
}
