// Telling the table what came up on a hidden random table: all of it, or a part.

import { hint } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { prose } from "../ui/fields.js";

/** @param {Table} table @param {Wire.Entry} entry */
export function tellResult(table, { action, text, parts = [] }) {
  const { start, end } = parts[parts.length - 1];
  ask({
    title: "Tell the table",
    verb: "Narrate it",
    draft: `telling ${action}`,
    fields: () => [
      prose("text", "What the table is told", { value: Array.from(text).slice(start, end).join("") }),
      hint("Take out whatever is for you alone. The table gets only these words."),
    ],
    send: (answers) => table.send({ type: "narrate", text: answers.text("text") }),
  });
}
