// What pages add to the timeline: Markdown, names that lead somewhere, and the card of a page that is shown.

import { partOf } from "../core/text.js";
import { paragraph, sentence } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { KINDS } from "./kinds.js";
import { pageWithId } from "./lookup.js";
import { inline, markup } from "./markup.js";
import { pageLink, withNames } from "./names.js";
import { picture } from "./pictures.js";

/**
 * A link if the reader may see the page, and otherwise only its words.
 * @param {Table} table @param {string | undefined} id @param {Html} label
 */
export const linked = (table, id, label) => (id && pageWithId(table, id) ? pageLink(table, id, label) : label);

/**
 * For `sentence`: the names in people's own words are links.
 * @param {Table} table @param {Wire.Entry} entry @returns {(piece: string, kind?: string) => Html}
 */
export const spoken =
  (table, { action }) =>
  (piece, kind) =>
    kind === "words" ? withNames(table, action, piece) : piece;

/** @param {Table} table @param {Wire.Entry} entry @param {Wire.Card} card */
const cardView = (table, { page, by }, { title, kind, image, alt, excerpt }) => html`
  <div class="page-card">
    ${when(image, (image) => picture(table, image, alt, { small: true }))}
    <div>
      <p class="label">${KINDS[kind].one}${when(by, () => html` · from <bdi>${by}</bdi>`)}</p>
      <h3 dir="auto">${linked(table, page, title)}</h3>
      ${when(excerpt, paragraph)}
    </div>
  </div>
`;

/** @param {Table} table @param {Wire.Entry} entry */
export function entryText(table, entry) {
  if (entry.card) return cardView(table, entry, entry.card);
  const { text, parts = [], speaker, page, seat } = entry;

  const last = parts.at(-1);
  const npc = speaker && !(speaker in table.view.characters) ? speaker : undefined;
  if (!last?.tree) {
    // An author's name may come first, and otherwise the first name is the page's.
    const title = parts.map((part) => partOf(text, part)).find((name) => name !== entry.by);
    const subject = npc ?? page;
    /** @param {string} piece @param {string} [kind] */
    const view = (piece, kind) =>
      subject && piece === title ? linked(table, subject, piece) : spoken(table, entry)(piece, kind);
    return html`<p class="words" dir="ltr">${sentence(entry, view)}</p>`;
  }
  const options = { isMine: seat === table.me, action: entry.action };
  if (last.start === 0) return markup(table, last.tree, options);
  const before = parts.slice(0, -1);
  const subject = npc ? before[0] : before.at(-1);
  const title = subject && partOf(text, subject);
  const lead = sentence({ text: partOf(text, { end: last.start }), parts: before }, (piece) =>
    piece === title ? linked(table, npc ?? page, piece) : piece,
  );
  const [first, ...rest] = last.tree;
  const opening = typeof first === "object" && first.type === "paragraph" ? first.children : undefined;
  const blocks = opening ? rest : last.tree;
  const words = html`<bdi>${inline(table, opening ?? [], options)}</bdi>`;
  return html`
    <p class="words" dir="ltr">${lead}${words}${partOf(text, { start: last.end })}</p>
    ${when(blocks.length, () => markup(table, blocks, options))}
  `;
}
