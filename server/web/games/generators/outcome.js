// The rest of a roll's card once the dice have fallen: what it cost, and its narration.

import { disclosure, warning } from "../../ui/controls.js";
import { line, oneOf, prose } from "../../ui/fields.js";
import { form, submitButton } from "../../ui/form.js";
import { html, when } from "../../ui/html.js";

/** @import { GeneratorsTable } from "./index.js" */

/** @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll */
export function outcome(table, id, roll) {
  const name = table.name(roll.character);
  const waiting = table.view.waiting[id];

  /** @param {Answers} answers */
  const send = (answers) =>
    table.send({
      type: "narrate_roll",
      roll: id,
      text: answers.optional("text"),
      injury: answers.optional("injury"),
      death: answers.text("fate") === "death",
    });

  const narration = () =>
    form(
      { draft: table.kept("narration", id), send },
      html`
        ${prose("text", "What happens?", { optional: true, hint: roll.hint })}
        ${when(roll.hurt, () => line("injury", "The injury", { optional: true, example: "A wrenched shoulder" }))}
        ${when(roll.life_at_stake, () =>
          oneOf("fate", `${name}’s fate`, [
            { value: "life", label: `${name} survives` },
            { value: "death", label: `${name} dies` },
          ]),
        )}
        <div class="buttons">${submitButton("Narrate")} <span class="hint">Told it aloud? Leave it empty.</span></div>
      `,
    );

  return html`
    ${when(roll.hurt, () => warning(roll.life_at_stake ? `${name} is hurt with no dice left. A life is at stake.` : `${name} is hurt.`))}
    ${when(waiting && table.acts, () =>
      table.isAwaited(waiting)
        ? narration()
        : when(table.isGm, () => disclosure("Narrate for the player", narration())),
    )}
  `;
}
