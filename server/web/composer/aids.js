// Around the text box: a preview, warnings, suggestions, and the tools for a long post.

import { namesAtTable } from "../core/slash.js";
import { bare } from "../core/text.js";
import { titleCompleter } from "../pages/linking.js";
import { pageWithId } from "../pages/lookup.js";
import { boxPreview } from "../pages/previews.js";
import { nameWillBeHeard } from "../pages/warnings.js";
import { toggle } from "../ui/controls.js";
import { keepCaret } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { suggestions } from "../ui/suggestions.js";

const MOST_OFFERED = 6;

/** @param {Table} table @param {Draft} draft @param {string} previewed The words, if they need a preview. @param {string} [npc] Who speaks them. */
export function boxAids(table, draft, previewed, npc) {
  const isUnheard =
    npc && !(npc in table.view.present) && !table.timeline.entries.some(({ speaker }) => speaker === npc);
  return html`
    <div class="box-aids">
      ${when(isUnheard, () => nameWillBeHeard(pageWithId(table, npc ?? "")))} ${boxPreview(table, previewed)}
      ${suggestions(draft, "text", () => [titleCompleter(table), nameCompleter(table)])}
    </div>
  `;
}

/** In a game that is played by post, a long post can be read whole before it is sent. */
let wantsPreview = false;

/** @param {string} text What the box holds. */
export const isPreviewing = (text) => wantsPreview && !!text;

export const postTools = () => html`
  <div class="post-tools" @mousedown=${keepCaret}>
    ${toggle("Preview", wantsPreview, () => (wantsPreview = !wantsPreview))}
    <small>Enter begins a new line, and Ctrl+Enter sends.</small>
  </div>
`;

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

/** @param {Table} table Typing `@` offers the names that call on someone. @returns {import("../ui/suggestions.js").Completer} */
const nameCompleter = (table) => ({
  label: "People to call on",
  opening: /(?<![a-z0-9./@])@([^\s@]{0,40})$/i, // As on the server: not in an email address or a URL.
  offers: (typed) => offersFor(table, typed),
  closing: (after) => ({ replaced: 0, ending: /^\s/.test(after) ? "" : " " }),
});
