// Links in what is being typed: the titles that `[[` offers, and what a link would give away.

import { once } from "../ui/drawing.js";
import { html } from "../ui/html.js";
import { suggestions } from "../ui/suggestions.js";
import { pageCalled } from "./lookup.js";
import { pageLink } from "./names.js";
import { parsing } from "./previews.js";
import { reading } from "./reading.js";
import { pageLine } from "./rows.js";
import { hiddenTitles } from "./warnings.js";

/** @import { Completer, Offer } from "../ui/suggestions.js" */

const MOST_OFFERED = 5;

/** @param {Table} table @param {string} text As it was typed, where the server sends no tree. */
export const withLinks = (table, text) =>
  text.split(/\[\[([^[\]\n]+)\]\]/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [target, label = target] = piece.split("|");
    const page = pageCalled(table, target.split("#")[0].trim() || target);
    return page ? pageLink(table, page.id, label) : label;
  });

/**
 * Under the field: the titles that `[[` offers, and what a link would give away.
 * @param {Table} table @param {Draft} draft Its field is named `text`.
 */
export function linkAids(table, draft, isPublic = true) {
  const text = isPublic && draft.held("text").includes("[[") ? draft.held("text") : "";
  const parse = once(draft, "links", () => parsing(table, true));
  return [suggestions(draft, "text", () => [titleCompleter(table)]), hiddenTitles(parse(text)?.hidden_titles)];
}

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
  const titles = reading(table, "GET ./titles", () => ({ q, limit: MOST_OFFERED }), table.pageListing);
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
