// One answer to "is anything waiting on me?": the rules' waits, a turn, and whispers and @names.

import { button, unseen } from "../ui/controls.js";
import { redraw } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { showBox, showCard } from "./panes.js";

/** @typedef {{text: string, run: () => unknown, other?: Html}} Wait */

/** @param {Table} table @param {Wire.Waiting} waiting */
export function answer(table, waiting) {
  const dialog = table.game.answers[waiting.command];
  return dialog ? dialog(table, waiting) : showCard(table, waiting.subject);
}

/** @param {Table} table @param {Wire.Waiting} waiting @returns {Wait} */
function byTheRules(table, waiting) {
  const { text, decline } = waiting;
  const refuse = () => table.send(/** @type {Command} */ (/** @type {unknown} */ (decline)));
  const other = when(decline, () => button(["No, thanks", unseen(text)], refuse, "small"));
  return { text, run: () => answer(table, waiting), other };
}

/**
 * They are offered one at a time, oldest first. Going to one dismisses it.
 * @param {Table} table @returns {Wait[]}
 */
function inWords(table) {
  const [first, ...more] = table.perspective ? [] : table.inbox.calls;
  if (!first) return [];
  async function run() {
    await table.views.moment(table, first.action);
    table.inbox.dismiss(first.action);
    redraw();
  }
  return [{ text: more.length ? `${first.text} (1 of ${more.length + 1})` : first.text, run }];
}

/** @param {Table} table @returns {Wait[]} */
export const waitsOn = (table) => [
  ...table.waits.map((waiting) => byTheRules(table, waiting)),
  ...(table.hasTurn ? [{ text: "It is your turn.", run: showBox }] : []),
  ...inWords(table),
];

/** @param {Table} table */
export function waitingBanner(table) {
  const waits = waitsOn(table).map(({ text, run, other }) => [button(text, run, "small"), other]);
  return when(
    waits.length,
    () => html`
      <div class="banner urgent">
        <strong class="label">Waiting on you</strong>
        <div class="waits">${waits}</div>
      </div>
    `,
  );
}

/** @param {Table} table */
export function showTitle(table) {
  const { inbox, timeline, live } = table;
  const { length } = inbox.read ? inbox.unread : [];
  const isMore = timeline.hasEarlier && timeline.entries[0]?.action > inbox.read;
  const news = length ? `(${length}${isMore ? "+" : ""}) ` : "";
  const title = `${waitsOn(table).length ? "● Waiting on you · " : ""}${news}${live.campaign.name} · Storyfold`;
  if (title !== document.title) document.title = title;
}
