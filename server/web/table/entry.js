// One passage of the timeline.

import { avatar, hueOf } from "../characters/avatars.js";
import { whisperTags } from "../composer/whispers.js";
import { isolated, partOf } from "../core/text.js";
import { dial } from "../desk/clocks.js";
import { thrown } from "../dice/die.js";
import { thrownView } from "../dice/thrown.js";
import { entryText, linked, spoken } from "../pages/entries.js";
import { lookupVersion, namesAt } from "../pages/lookup.js";
import { markup } from "../pages/markup.js";
import { withNames } from "../pages/names.js";
import { tellResult, throwButtons } from "../pages/tables.js";
import { button, disclosure, iconButton, paragraph, row, rows, secretTag, sentence, tag } from "../ui/controls.js";
import { html, nothing, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { counted, listed, timeOfDay } from "../ui/words.js";

const CHAPTERS = ["start_session", "end_session", "begin_story", "end_story", "end_scene", "create_campaign"];

/** @param {Markup} node */
const isPlain = (node) =>
  typeof node === "string" || (node.type === "paragraph" && node.children.every((child) => typeof child === "string"));

/** @param {Table} table @param {Wire.Entry} entry */
const isRich = ({ view }, { page, speaker, parts = [] }) =>
  !!page ||
  (!!speaker && !(speaker in view.characters)) ||
  parts.some(({ tree = [] }) => tree.length > 1 || !tree.every(isPlain));

/**
 * Besides the entry itself, what its view depends on.
 * @param {Table} table @param {Wire.Entry} entry
 */
export function dependencies(table, entry) {
  const portrait = table.view.portraits[entry.speaker ?? ""]?.image;
  const names = entry.parts?.some(({ kind }) => kind === "words") && namesAt(table, entry.action);
  return [portrait, names, isBeforeAnUndo(table, entry), (portrait || isRich(table, entry)) && lookupVersion(table)];
}

/**
 * How an entry is set on the page.
 * @param {Table} table @param {Wire.Entry} entry
 */
function lookOf({ game }, { kind, story, dice, thrown, secret, card, withdrawn }) {
  if (dice || thrown) return secret ? "throw secret" : "throw";
  if (card) return "shown";
  if (withdrawn) return "aside";
  if (kind === "whisper") return kind;
  if (secret) return kind.endsWith("_page") ? "aside" : "secret";
  if (kind === "frame_scene") return "scene";
  if (kind === "chat" || kind === "narrate" || kind === "reveal_note") return kind;
  if (CHAPTERS.includes(kind)) return "chapter";
  if (game.afterDice.includes(kind)) return "sequel";
  if (game.beforeDice.includes(kind)) return "step";
  return story ? "deed" : "aside";
}

/** @param {Table} table @param {Wire.Entry} entry */
function sceneHeading(table, { action, text, page, parts = [] }) {
  const [, opening, ended = "", situation] = text.match(/^([^:]*): (.*?)(?:\n(.*))?$/s) ?? [];
  const isAllTheirs = parts.some(({ end }) => end === Array.from(`${opening}: ${ended}`).length);
  const title = isAllTheirs ? ended : ended.replace(/\.$/, "");
  return html`
    <p class="label">${opening}</p>
    <h2 dir="auto">${linked(table, page, title)}</h2>
    ${when(situation, () => paragraph(withNames(table, action, situation)))}
  `;
}

/** @param {Table} table @param {Wire.Entry} entry */
function textView(table, entry) {
  const { kind, text, parts = [] } = entry;
  if (kind === "frame_scene") return sceneHeading(table, entry);
  if (isRich(table, entry)) return entryText(table, entry);
  const isAllTheirs = parts[0]?.start === 0 && parts[0].end === Array.from(text).length;
  return isAllTheirs
    ? paragraph(withNames(table, entry.action, text))
    : html`<p class="words" dir="ltr">${sentence(entry, spoken(table, entry))}</p>`;
}

/** @param {Wire.Throw} dice @param {number} _ @param {Wire.Throw[]} all */
const throwView = ({ label, sides, faces, hits, typed }, _, all) => html`
  <div class="dice">
    ${when(all.length > 1, () => html`<span class="label">${label}</span>`)} ${thrown(sides, faces, hits)}
    ${when(typed, () => tag("Real dice"))}
  </div>
`;

/**
 * A clock's entry shows how full it was then, which an undo of something earlier may have made untrue.
 * @param {Table} table @param {Wire.Entry} entry
 */
const isBeforeAnUndo = ({ shown }, { clock, action }) =>
  !!clock &&
  shown.entries.some(
    (later) =>
      later.action > action &&
      [...(later.struck ?? []), ...(later.restored ?? [])].some(
        (other) => other < action && (shown.entries.find((each) => each.action === other) ?? { clock }).clock,
      ),
  );

/** @param {Table} table @param {Wire.Entry} entry */
function tags(table, entry) {
  const { kind, secret, to, calls, edited, retracted, mark, card, withdrawn } = entry;
  const called = to ? [] : (calls ?? []).map((seat) => (seat === table.me ? "you" : table.name(seat)));
  const marks = [
    called.length > 0 && `Calls on ${listed(called)}`,
    card && withdrawn && "Taken back",
    isBeforeAnUndo(table, entry) && "As it stood before an undo",
    edited && "Edited",
    retracted && "Retracted",
    mark && (mark === "pinned" ? "Pinned" : "Not in the recap"),
  ];
  const all = [
    (to && whisperTags(table, entry)) || (secret && secretTag()),
    secret &&
      kind === "roll_on_table" &&
      !retracted &&
      table.acts &&
      button("Tell the table", () => tellResult(table, entry), "small quiet"),
    ...throwButtons(table, entry),
    ...marks.map((text) => text && tag(text)),
  ].filter(Boolean);
  return when(all.length, () => html`<p class="tags">${all}</p>`);
}

/** @param {Table} table @param {Wire.Entry} entry */
const menuButton = (table, entry) =>
  when(!table.perspective?.seat, () =>
    iconButton("more", "Options for this entry", () => table.views.entryMenu(table, entry)),
  );

/** @param {Table} table @param {Wire.Entry} entry */
function entryView(table, entry) {
  const { kind, speaker, seat, text } = entry;
  const voice = kind === "chat" || kind === "whisper" ? seat : speaker;
  return html`
    <div
      class="entry ${lookOf(table, entry)}"
      data-hue=${voice ? hueOf(table, voice) : nothing}
      ?data-calls-me=${entry.calls?.includes(table.me)}
    >
      ${when(voice, (id) => avatar(table, id, text))}
      <div class="body" data-by=${entry.by ? isolated(entry.by) : nothing}>
        ${when(entry.thrown, (thrown) => thrownView(thrown))} ${when(entry.clock, (clock) => dial(clock))}
        ${entry.dice?.map(throwView)} ${textView(table, entry)} ${tags(table, entry)}
      </div>
      <div class="margin"><span dir="auto">${entry.by}</span> ${timeOfDay(entry.at)} ${menuButton(table, entry)}</div>
    </div>
  `;
}

/** @param {Table} table @param {Wire.Entry[]} folded */
const holdsSought = (table, folded) => folded.some(({ action }) => action === table.shown.sought);

/** @param {Table} table @param {Wire.Entry[]} folded */
function undoneView(table, folded) {
  const struck = folded.filter(({ undone }) => undone).length;
  /** @param {Wire.Entry} entry */
  const line = (entry) =>
    row(
      entry.undone ? html`<del>${sentence(entry)}</del>` : sentence(entry),
      html`${when(entry.undone && entry.by, (by) => html`<bdi>${by}</bdi>`)} ${timeOfDay(entry.at)}`,
      menuButton(table, entry),
    );
  return html`
    <details class="fold undone" ?open=${holdsSought(table, folded)}>
      <summary>
        ${icon("undo")}
        ${struck ? `${counted(struck, "action")} undone` : html`<span>${sentence(folded[folded.length - 1])}</span>`}
      </summary>
      ${rows(folded.map(line))}
    </details>
  `;
}

/** @param {Table} table @param {Wire.Entry} last @param {Wire.Entry[]} all */
const bookkeepingView = (table, last, all) => html`
  <details class="fold bookkeeping" ?open=${holdsSought(table, all)}>
    <summary>${all.length} small changes, the last at ${timeOfDay(last.at)}</summary>
    ${all.map((entry) => entryView(table, entry))}
  </details>
`;

/** @param {Table} table @param {Wire.Entry} entry */
function summaryView(table, entry) {
  const { action, text, parts = [], by } = entry;
  const tree = parts.at(-1)?.tree;
  const words = () => paragraph(withNames(table, action, partOf(text, parts.at(-1))));
  return html`
    <div class="entry summary">
      <div class="body">
        <p class="label">In short${when(by, () => html`, by <bdi>${by}</bdi>`)}</p>
        ${tree ? markup(table, tree, { action }) : words()} ${tags(table, entry)}
      </div>
      <div class="margin">${menuButton(table, entry)}</div>
    </div>
  `;
}

/** @param {Table} table @param {import("./folding.js").Passage} passage */
export function passageView(table, { kind, entry, folded }) {
  if (kind === "undone") return undoneView(table, folded);
  if (kind === "summary") return summaryView(table, entry);
  if (kind === "bookkeeping")
    return folded.length > 1 ? bookkeepingView(table, entry, folded) : entryView(table, entry);
  const steps = folded.map((step) => entryView(table, step));
  return html`
    ${when(folded.length, () => disclosure(`${counted(folded.length, "step")} before the dice`, steps, holdsSought(table, folded)))}
    ${entryView(table, entry)}
  `;
}
