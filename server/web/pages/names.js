// A page's name is a link wherever it is written. The server says which words are names, and whose.

import { fragment } from "../core/storage.js";
import { instead } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { namesAt } from "./lookup.js";

/**
 * @param {Table} table @param {string} page @param {Html} label @param {"quiet" | ""} [look]
 * @param {string} [section] The heading or the block to land on.
 */
export function pageLink(table, page, label, look = "", section = undefined) {
  const address = fragment({ campaign: table.id, seat: table.seat, page, ...(section && { place: "world", section }) });
  return html`<a class="to-page ${look}" href=${address} @click=${instead(() => table.views.page(table, page, section))}
    >${label}</a
  >`;
}

/**
 * Some of an action's words, with the names in them linked.
 * @param {Table} table @param {number | undefined} action @param {string} text @returns {Html}
 */
export function withNames(table, action, text) {
  const names = action && namesAt(table, action);
  if (!names) return text;
  const longestFirst = Object.keys(names).sort((a, b) => b.length - a.length);
  const any = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  // Scripts without capitals may have no spaces between words either.
  const pieces = text.split(new RegExp(`(?<!\\p{LC})(${any})(?!\\p{LC})`, "u"));
  return pieces.map((piece, index) => (index % 2 ? pageLink(table, names[piece], piece, "quiet") : piece));
}
