// The GM's prep: what the record says has waited longest, on one screen that also prints.

import { allClocks, clockRows } from "../desk/clocks.js";
import { sourceButton } from "../history/moment.js";
import { untoldRows } from "../pages/clues.js";
import { pageLink } from "../pages/names.js";
import { reading } from "../pages/reading.js";
import { go } from "../table/places.js";
import { threadRows } from "../threads/rows.js";
import { threadOpener } from "../threads/threads.js";
import { button, buttons, hint, paragraph, row, rows, section, sentence } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { counted, sessionsAgo, whereabouts } from "../ui/words.js";

const MOST_THREADS = 5;

/** @param {Table} table @param {{id: string, title: string}} page */
const link = (table, { id, title }) => html`<bdi>${pageLink(table, id, title)}</bdi>`;

/** @template T @param {string} title @param {T[]} items @param {(item: T) => Html} line */
const part = (title, items, line) => when(items.length, () => section(title, rows(items.map(line))));

/** @param {Table} table @param {Http.Stopped} stopped */
const ending = (table, { session, scene, lines }) =>
  section("Where things stopped", [
    hint(whereabouts(table.view, session, scene.title)),
    when(scene.summary, paragraph),
    rows(lines.map((line) => row(sentence(line), "", sourceButton(table, line.action)))),
  ]);

/** @param {Table} table @param {Http.PrepCharacter} character */
const spotlightRow = (table, { id, name, quiet_for, action }) =>
  row(
    link(table, { id, title: name }),
    quiet_for ? `Quiet for ${counted(quiet_for, "session")}` : "Active in the latest session",
    when(action, () => sourceButton(table, action)),
  );

/** @param {Table} table @param {Http.Prep} prep The oldest, and of the rest those that have gone longest unmentioned. */
function threadParts(table, { threads, asleep }) {
  const rest = threads.slice(MOST_THREADS).sort((a, b) => a.came_up.action - b.came_up.action);
  const count = threads.length + asleep;
  const all = () => buttons(button(`All open threads (${count})`, () => table.views.threads(table), "small quiet"));
  const oldest = count ? [threadRows(table, threads.slice(0, MOST_THREADS)), all()] : hint("No thread is open.");
  return [
    section("Oldest threads", oldest, threadOpener(table)),
    when(rest.length, () => section("Stalest of the rest", threadRows(table, rest.slice(0, MOST_THREADS)))),
  ];
}

/** @param {Table} table @param {Http.Keeping} page */
const secretsOf = (table, page) => html`
  <h3>${link(table, page)}</h3>
  ${untoldRows(table, page, page.untold)}
  ${when(page.count > page.untold.length, () => hint(`And ${page.count - page.untold.length} more on its page.`))}
`;

/** @param {Table} table @param {Http.PrepLine} line */
const gameRow = (table, { lead, text, quote, action }) =>
  row(
    html`<b><bdi>${lead}</bdi>:</b> ${text}`,
    when(quote, () => html`<bdi>${quote}</bdi>`),
    when(action, (action) => sourceButton(table, action)),
  );

/** @param {Table} table @param {Http.Prep} prep */
function prepView(table, prep) {
  const { stopped, characters, unmet, secrets, at_hand, scenes, parts } = prep;
  const clocks = allClocks(table).sort((a, b) => a.segments - a.filled - (b.segments - b.filled));
  const pageRow = (/** @type {Http.Listed} */ page) => row(link(table, page), "");
  return html`
    ${buttons(
      button("Prepare a scene", () => table.views.newPage(table, { kind: "scene" }), "small"),
      button("Start a clock", () => table.views.startClock(table), "small"),
      button("Print", () => print(), "small"),
    )}
    <div class="prep">
      ${when(stopped, (stopped) => ending(table, stopped))}
      ${part("Spotlight", characters, (character) => spotlightRow(table, character))} ${threadParts(table, prep)}
      ${when(clocks.length, () => section("Clocks", clockRows(table, clocks)))}
      ${part("Not met lately", unmet, (page) => row(link(table, page), `Last met ${sessionsAgo(page.met.ago)}`, sourceButton(table, page.met.action)))}
      ${when(secrets.length, () =>
        section(
          "Untold secrets",
          secrets.map((page) => secretsOf(table, page)),
        ),
      )}
      ${parts.map(({ heading, lines }) => part(heading, lines, (line) => gameRow(table, line)))}
      ${table.game.prep?.(table, prep)} ${part("Prepared scenes", scenes, pageRow)} ${part("At hand", at_hand, pageRow)}
    </div>
  `;
}

/** @param {Table} table */
export function showPrep(table) {
  const prep = reading(table, "GET ./prep");
  const body = () =>
    table.isGm ? prep((now) => prepView(table, now)) : hint("Prep is for a GM, at the table as it is now.");
  go({ place: "prep" }, { title: () => "Prep", body, isRoot: true });
}
