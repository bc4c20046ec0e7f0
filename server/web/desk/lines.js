// Lines and veils: what this table keeps out of the story, or off screen.

import { isolated } from "../core/text.js";
import { endButtons, hint, iconButton, row, rows, section } from "../ui/controls.js";
import { confirm, open } from "../ui/dialog.js";
import { line, oneOf } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { byId, when } from "../ui/html.js";

/** @param {Table} table @param {"line" | "veil"} kind @param {string} title */
function list(table, kind, title) {
  const { lines } = table.live;
  const ids = Object.keys(lines).filter((id) => lines[id].kind === kind);
  /** @param {string} id */
  function item(id) {
    const { text } = lines[id];
    const remove = () =>
      confirm(`Remove this ${kind}?`, `Someone here asked for it: ${isolated(text)}`, "Remove it", () =>
        table.send({ type: "remove_line", line: id }),
      );
    return row(text, "", table.isGm ? iconButton("close", `Remove ${text}`, remove) : "");
  }
  return section(title, ids.length ? rows(byId(ids, item)) : hint("None so far."));
}

/** @param {Table} table */
function adding(table) {
  /** @param {Answers} answers */
  const send = (answers) =>
    table.send({
      type: "add_line",
      text: answers.text("text"),
      kind: answers.text("kind") === "veil" ? "veil" : "line",
    });
  return form({ title: "A line or a veil", draft: false, send }, [
    line("text", "Add to the list", { hint: "You need no reason. Nobody, not even the GM, is told who asked." }),
    oneOf("kind", "It is", [
      { value: "line", label: "A line", hint: "It never happens in this story." },
      { value: "veil", label: "A veil", hint: "It may happen, but off screen." },
    ]),
    endButtons(submitButton("Add it")),
  ]);
}

/** @param {Table} table */
export function showLines(table) {
  open("Lines and veils", () => [
    list(table, "line", "Lines: kept out of the story"),
    list(table, "veil", "Veils: kept off screen"),
    when(!table.perspective, () => adding(table)),
  ]);
}
