// The story's open questions: beside the story, as a whole list, and each with its history.

import { phrase } from "../pages/markup.js";
import { mentionRows, momentRow } from "../pages/mentions.js";
import { showInPanel } from "../pages/panel.js";
import { reading } from "../pages/reading.js";
import { button, buttons, hint, iconButton, offered, secretTag, section, tag } from "../ui/controls.js";
import { once } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { openThread, threadMoves } from "./moves.js";
import { ageOf, threadRows } from "./rows.js";

const NONE = "Questions that every recap will list, until they are settled.";

/** What the view leaves out of threads and clocks. @param {Table} table */
export function beyondTheView(table) {
  const source = table.following(() => [
    table.view.threads,
    Object.keys(table.view.clocks),
    table.view.sessions,
    table.pageChanges,
    table.secretChanges,
  ]);
  return once(table, "threads", () => reading(table, "GET ./threads", {}, source)).latest();
}

/**
 * The view has the table's threads at once. Their links and ages, and the secret ones, follow.
 * @param {Table} table @returns {import("./moves.js").Thread[]}
 */
function openThreads(table) {
  const shown = Object.entries(table.view.threads);
  const known = ((table.isGm || shown.length > 0) && beyondTheView(table)?.threads) || [];
  return [
    ...shown.map(([id, { text, asleep }]) => {
      const { tree, age } = known.find((thread) => thread.id === id) ?? {};
      return { id, text, asleep, tree, age };
    }),
    ...known
      .filter(({ id, secret }) => secret && table.isGm && !(id in table.view.threads))
      .map((thread) => ({ ...thread, came_up: undefined })),
  ];
}

/** @param {Table} table */
export const threadOpener = (table) =>
  when(table.acts, () => iconButton("plus", "Open a thread", () => openThread(table)));

/** @param {Table} table */
export function threads(table) {
  const all = openThreads(table);
  return when(all.length || table.isGm || (table.acts && table.view.sessions), () =>
    section("Open threads", all.length ? threadRows(table, all) : hint(NONE), threadOpener(table)),
  );
}

/** @param {Table} table */
export function showThreads(table) {
  const all = reading(table, "GET ./threads");
  const view = (/** @type {Http.Threads} */ { threads }) =>
    section("The oldest first", threads.length ? threadRows(table, threads) : hint(NONE), threadOpener(table));

  showInPanel({ key: "threads", address: { show: "threads" }, title: () => "Open threads", body: () => all(view) });
}

/** @param {Table} table @param {string} id */
export function showThread(table, id) {
  const thread = reading(table, "GET ./threads/{thread}", { thread: id });
  /** @param {Http.ThreadHistory} now */
  const view = (now) => html`
    <header class="page-head thread">
      <div>
        <h2>${phrase(table, now.tree)}</h2>
        ${hint([ageOf(now), " ", when(now.secret, secretTag), when(now.asleep, () => tag("Asleep"))])}
      </div>
    </header>
    ${buttons(offered(threadMoves(table, now)).map(({ label, run }) => button(label, run, "small")))}
    ${section(
      "History",
      mentionRows(now.history, (mention) => momentRow(table, mention)),
    )}
  `;
  const isOpen = () => openThreads(table).some((each) => each.id === id) || (table.isGm && !beyondTheView(table));

  const body = () => (isOpen() ? thread(view) : hint("This thread is not open now."));
  showInPanel({ key: id, address: { thread: id }, title: () => "Thread", body });
}
