// The story's open questions.

import { button, hint, iconButton, row, rows, section } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { line } from "../ui/fields.js";
import { html, when } from "../ui/html.js";

/** @param {Table} table */
function openThread(table) {
  ask({
    title: "Open a thread",
    verb: "Open it",
    fields: () => line("text", "The question", { hint: "Everyone sees it.", example: "Who cut the ferry’s rope?" }),
    send: (answers) => table.send({ type: "open_thread", text: answers.text("text") }),
  });
}

/** @param {Table} table @param {string} thread @param {string} text */
function closeThread(table, thread, text) {
  ask({
    title: text,
    verb: "Settle it",
    draft: `thread ${thread}`,
    fields: () => line("how", "How it was settled", { optional: true }),
    send: (answers) => table.send({ type: "close_thread", thread, how: answers.optional("how") }),
  });
}

/** @param {Table} table */
export function threads(table) {
  const lines = Object.entries(table.view.threads).map(([thread, { text }]) => {
    const settle = button("Settle", () => closeThread(table, thread, text), "small quiet");
    return row(html`<i>${text}</i>`, "", table.directs ? settle : "");
  });
  return when(lines.length || table.isGm || (table.acts && table.view.sessions), () =>
    section(
      "Open threads",
      lines.length ? rows(lines) : hint("Questions that every recap will list, until they are settled."),
      when(table.acts, () => iconButton("plus", "Open a thread", () => openThread(table))),
    ),
  );
}
