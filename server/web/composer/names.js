// Typing `@` in the text box offers the names that call on someone.

import { namesAtTable } from "../core/slash.js";
import { bare } from "../core/text.js";
import { html, when } from "../ui/html.js";

const MOST_OFFERED = 6;

/** @param {Table} table @param {string} typed */
function offersFor(table, typed) {
  const all = namesAtTable(table.view).filter(({ seat }) => (seat ? seat !== table.me : !table.isGm));
  // A name that is whole needs no help, and Enter must then send the words.
  if (all.some(({ name }) => [name, name.split(/\s/)[0]].map(bare).includes(bare(typed)))) return [];
  return all
    .filter(({ name }) => bare(name).startsWith(bare(typed)))
    .slice(0, MOST_OFFERED)
    .map(({ name, seat }) => {
      const player = table.view.seats[seat]?.name ?? name;
      const note = when(player !== name, () => html`<small>played by <bdi>${player}</bdi></small>`);
      return { text: name, line: html`<bdi>${name}</bdi> ${note}` };
    });
}

/** @param {Table} table @returns {import("../ui/suggestions.js").Completer} */
export const nameCompleter = (table) => ({
  label: "People to call on",
  opening: /(?<![a-z0-9./@])@([^\s@]{0,40})$/i, // As on the server: not in an email address or a URL.
  offers: (typed) => offersFor(table, typed),
  closing: (after) => ({ replaced: 0, ending: /^\s/.test(after) ? "" : " " }),
});
