// Undo, rewind and redo. Each shows what it would do before it does it.

import { currentPane } from "../table/panes.js";
import { endButtons, hint, row, rows, section, sentence, warning } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { line } from "../ui/fields.js";
import { cancelButton, form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { counted, plain } from "../ui/words.js";
import { changeView } from "./ledger.js";

/** @param {string} title @param {Wire.Preview} preview @param {Wire.Affected["fate"]} fate @param {number[]} all */
function affected(title, preview, fate, all) {
  const told = preview.actions.filter((action) => action.fate === fate);
  const lines = told.map((action) => row(sentence(action), action.why));
  const untold = when(all.length > told.length, () => hint(`And ${counted(all.length - told.length, "more action")}.`));
  return when(all.length, () => section(title, [rows(lines, `fate ${fate}`), untold]));
}

/** @param {Wire.Change} change */
const changeRow = (change) => row(html`<b dir="auto">${change.name}</b> · ${changeView(change)}`, "");

/** @param {Wire.Preview} preview */
const consequences = (preview) => html`
  ${affected("Would be undone", preview, "struck", preview.struck)}
  ${affected("Would come back", preview, "restored", preview.restored)}
  ${affected("Depends on it, and would be undone too", preview, "dependent", preview.dependents)}
  ${section(
    "The sheets",
    preview.changes.length ? rows(preview.changes.map(changeRow), "changes") : hint("No sheet would change."),
  )}
`;

/** @param {Table} table @param {Revision} command @param {string} [verb] What it will do, in a word or two. */
export function revise(table, command, verb = plain(command.type)) {
  // It is not fetched again as play goes on: what is confirmed must be what was read, and the server checks that.
  const unmoved = table.following(() => 0);
  const preview = fetched(() => table.preview(command), unmoved);

  /** @param {Wire.Preview} shown @param {() => void} close */
  function decision(shown, close) {
    const { seq: seen, dependents, struck, restored } = shown;
    const count = counted(struck.length + restored.length + dependents.length, "action");
    const label = `${command.type === "redo" && !restored.length ? "Undo" : plain(command.type)} ${count}`;
    const isBlocked = dependents.length > 0 && !table.isGm;

    /** @param {Answers} answers */
    async function send(answers) {
      const reason = command.type === "redo" ? {} : { reason: answers.optional("reason") };
      const named = command.type === "rewind" ? {} : { dependents };
      await table.send({ ...command, ...reason, ...named, seen }).catch((refusal) => {
        if (refusal.code === "stale") preview.refresh();
        throw refusal;
      });
      close();
      if (currentPane() !== "story") toast("Done. The timeline shows it.");
    }

    const question = (/** @type {Draft} */ draft) => html`
      ${when(command.type !== "redo", () => line("reason", "Reason", { optional: true }))}
      ${hint("Everything else stands. The audit keeps what is undone, and a redo can bring it back.")}
      ${endButtons(cancelButton(draft, close), submitButton(label))}
    `;
    const blocked = warning("Other play depends on this, so only a GM can undo it. Ask them.");
    return form({ title: verb, draft: JSON.stringify(command), send }, (/** @type {Draft} */ draft) => [
      consequences(shown),
      isBlocked ? blocked : question(draft),
    ]);
  }

  open(verb, (close) => preview((shown) => decision(shown, close)));
}
