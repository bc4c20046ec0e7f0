// Threads as lines in a list.

import { phrase } from "../pages/markup.js";
import { disclosure, iconButton, row, rows, secretTag } from "../ui/controls.js";
import { menu } from "../ui/dialog.js";
import { eachById, html, when } from "../ui/html.js";
import { counted, sessionsAgo } from "../ui/words.js";
import { threadMoves } from "./moves.js";

/** @import { Thread } from "./moves.js" */

/** @param {Thread} thread */
export const ageOf = ({ age, action, came_up }) =>
  age === undefined
    ? ""
    : `Opened ${sessionsAgo(age)}${came_up && came_up.action !== action ? ` · last came up ${sessionsAgo(came_up.ago)}` : ""}`;

/** @param {Table} table @param {Thread} thread */
function threadRow(table, thread) {
  const { id, text, tree, secret } = thread;
  const history = { label: "History", hint: "Each time that it came up.", run: () => table.views.thread(table, id) };
  return row(
    html`<i>${phrase(table, tree ?? [text])}</i> ${when(secret, secretTag)}`,
    ageOf(thread),
    iconButton("more", `Options for ${text}`, () => menu(text, [history], threadMoves(table, thread))),
  );
}

/** @param {Table} table @param {Thread[]} threads Those that are asleep are folded away. */
export function threadRows(table, threads) {
  const { awake = [], asleep = [] } = Object.groupBy(threads, (thread) => (thread.asleep ? "asleep" : "awake"));
  const list = (/** @type {Thread[]} */ some) =>
    rows(
      eachById(some, (thread) => threadRow(table, thread)),
      "threads",
    );
  return [
    when(awake.length, () => list(awake)),
    when(asleep.length, () => disclosure(`${counted(asleep.length, "thread")} asleep`, list(asleep))),
  ];
}
