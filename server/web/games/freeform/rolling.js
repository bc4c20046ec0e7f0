// Making one of the sheet's rolls: at once, or by putting it on the table.

import { isolated } from "../../core/text.js";
import { facesInLine, facesLine } from "../../dice/real.js";
import { showPane } from "../../table/panes.js";
import { buttons, hint } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { line, select } from "../../ui/fields.js";
import { submitButton } from "../../ui/form.js";
import { html, keyed, when } from "../../ui/html.js";
import { statsOf } from "./fields.js";
import { termFields, termsIn } from "./terms.js";

/**
 * With the design's own terms. A table that throws real dice is asked for their faces.
 * @param {FreeformTable} table @param {string} character @param {string} roll @param {string} stat
 */
export async function rollStat(table, character, roll, stat) {
  if (table.view.options.typed_dice) return makeRoll(table, character, roll, stat);
  await table.send({ type: "make_roll", character, roll, stat });
  showPane("story");
}

/** @param {FreeformTable} table @param {string} character @param {string} [first] A roll. @param {string} [stat] */
export function makeRoll(table, character, first, stat) {
  const rolls = () => table.view.design.rolls;
  /** @param {Answers} answers */
  const chosen = (answers) => rolls().find(({ id }) => id === (answers.text("roll") || first)) ?? rolls().at(0);

  const hasCall = () => Object.values(table.view.calls).some((call) => call.character === character);

  /** @param {Draft} draft */
  function fields(draft) {
    const roll = chosen(draft);
    if (!roll) return hint("The sheet has no rolls now.");
    const options = rolls().map(({ id, name }) => ({ value: id, label: isolated(name) }));
    const calling = html`<button class="button" name="call" value="on">Put it on the table</button>`;
    // Enter presses a form's first button. Dice cannot be taken back, so that one is disabled.
    return html`
      ${line("goal", `${table.name(character)} tries to…`, { optional: true, example: "cross the roofs unseen" })}
      ${select("roll", "Roll", options, first)}
      ${hint([roll.formula, ...roll.bands.map(({ totals, name }) => `${totals}: ${name}`)].map(isolated).join(" · "))}
      ${keyed(roll.id, termFields(table, draft, character, roll, { stat: offers(roll) }))} ${facesLine(table)}
      <button disabled hidden></button>
      ${buttons(
        submitButton("Roll the dice"),
        when(!hasCall(), () => calling),
      )}
      ${hint("On the table, the GM can set its terms, others can help, and you see the odds.")}
    `;
  }

  /** @param {Wire.NamedRollView} roll */
  const offers = (roll) => (stat && statsOf(table, roll).includes(stat) ? stat : undefined);

  ask({
    title: "Make a roll",
    draft: `roll ${character} ${stat ?? ""}`,
    fields,
    async send(answers) {
      const roll = /** @type {Wire.NamedRollView} */ (chosen(answers));
      const attempt = { character, roll: roll.id, goal: answers.optional("goal"), ...termsIn(answers, roll) };
      await table.send(
        answers.has("call")
          ? { type: "call_roll", ...attempt }
          : { type: "make_roll", ...attempt, faces: facesInLine(answers) },
      );
      showPane("story");
    },
  });
}
