// What can be done about one entry. The server says what this seat may undo, redo and change.

import { isolated } from "../core/text.js";
import { menu } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { counted, date } from "../ui/words.js";
import { retelling } from "../wrap_up/narration.js";
import { revise } from "./revise.js";
import { showWords } from "./wording.js";

const TITLE_LENGTH = 80;

/** @param {Wire.Entry} entry */
function titleOf({ text, parts = [] }) {
  const points = Array.from(text).slice(0, TITLE_LENGTH + 1);
  if (points.length > TITLE_LENGTH) points[TITLE_LENGTH] = "…";
  for (const { start, end } of parts.filter(({ start }) => start < points.length).toReversed()) {
    points.splice(start, end - start, isolated(points.slice(start, end).join("")));
  }
  return points.join("");
}

/** @param {Choice} choice @param {"undo" | "redo"} command @param {Http.Permission} [permission] @returns {Choice} */
const ifPermitted = (choice, command, permission) =>
  permission?.allowed ? choice : { ...choice, barred: command, hint: permission?.reason ?? "…" };

/** @param {Table} table @param {number} action @param {Http.Inversion} inversion What a redo of it would do now. */
function inverting(table, action, inversion) {
  const { struck, restored } = inversion;
  const effects = [
    restored && `bring back ${counted(restored, "action")}`,
    struck && `undo ${counted(struck, "action")}`,
  ];
  const label = restored ? "Redo" : "Undo again";
  const hint = `This will ${effects.filter(Boolean).join(", and ")}.`;
  return ifPermitted({ label, hint, run: () => revise(table, { type: "redo", action }, label) }, "redo", inversion);
}

/** @param {Table} table @param {Wire.Entry} first The entry as it was when the menu was opened. */
export function showEntryMenu(table, first) {
  const { action } = first;
  const entry = () => table.shown.entries.find((entry) => entry.action === action) ?? first;
  const rights = fetched(() => table.api.json("GET ./actions/{action}/words", { action }), table);
  const markAs = (/** @type {Wire.Entry["mark"]} */ mark) => () => table.send({ type: "mark_moment", action, mark });

  /** @returns {Choices} */
  function changes() {
    if (table.role === "spectator") return [];
    const { story, undone, mark, seat } = entry();
    const { undo, redo, quoted = [] } = rights.latest() ?? {};
    const isMine = table.isGm || seat === table.me;
    const stands = story && !undone;
    const undoing = {
      label: "Undo this",
      hint: "You will see what depends on it first.",
      run: () => revise(table, { type: "undo", action }),
    };
    return [
      isMine && stands && ifPermitted(undoing, "undo", undo),
      isMine && redo && inverting(table, action, redo),
      table.isGm &&
        action < table.timeline.latest && {
          label: "Rewind to here",
          hint: "Undo all the play after this.",
          run: () => revise(table, { type: "rewind", to: action }),
        },
      (isMine || quoted.length > 0) && { label: "Correct or retract words", run: () => showWords(table, action) },
      stands && { label: "Add to a page’s mentions", run: () => table.views.addMention(table, action) },
      table.isGm && stands && mark !== "pinned" && { label: "Pin to the recap", run: markAs("pinned") },
      table.isGm && stands && mark !== "left_out" && { label: "Leave out of the recap", run: markAs("left_out") },
      table.isGm && !!mark && { label: "Treat as ordinary in the recap", run: markAs(undefined) },
    ];
  }

  const hint = html`${date(first.at)}${first.by && `, by ${isolated(first.by)}`}`;
  menu(() => titleOf(entry()), changes, retelling(table, entry), [
    { label: "See the table as it was then", hint, run: () => table.views.travel(table, action) },
  ]);
}
