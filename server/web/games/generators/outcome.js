// The rest of a roll's card once the dice have fallen: what it cost, and its narration.

import { buttons, disclosure, hint, warning } from "../../ui/controls.js";
import { line, oneOf, prose } from "../../ui/fields.js";
import { form, submitButton } from "../../ui/form.js";
import { when } from "../../ui/html.js";

/** @import { GeneratorsTable } from "./index.js" */

/** @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll */
export function outcome(table, id, roll) {
  const name = table.name(roll.character);
  const waiting = table.view.waiting[id];
  const harm = roll.life_at_stake ? `${name} is hurt with no dice left. A life is at stake.` : `${name} is hurt.`;
  const isMine = waiting && table.acts && table.isAwaited(waiting);
  return [
    when(roll.hurt, () => warning(harm)),
    when(isMine, () => narration(table, id, roll)),
    when(!isMine && table.directs, () => disclosure("Narrate for the player", narration(table, id, roll))),
  ];
}

/** @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll */
function narration(table, id, roll) {
  const name = table.name(roll.character);
  const fates = [
    { value: "life", label: `${name} survives` },
    { value: "death", label: `${name} dies` },
  ];

  /** @param {Answers} answers */
  const send = (answers) =>
    table.send({
      type: "narrate_roll",
      roll: id,
      text: answers.optional("text"),
      injury: answers.optional("injury"),
      death: answers.text("fate") === "death",
    });

  return form({ title: `Narrate ${name}’s roll`, draft: `narration ${id}`, rescue: true, send }, [
    prose("text", "What happens?", { optional: true, hint: roll.hint }),
    when(roll.hurt, () => line("injury", "The injury", { optional: true, example: "A wrenched shoulder" })),
    when(roll.life_at_stake, () => oneOf("fate", `${name}’s fate`, fates)),
    buttons(submitButton("Narrate"), hint("Told it aloud? Leave it empty.")),
  ]);
}
