// The rest of a roll's card once the dice have fallen: what it cost, and its narration.

import { objection } from "../../core/api.js";
import { aboutRoll } from "../../table/card.js";
import { buttons, disclosure, hint, warning } from "../../ui/controls.js";
import { line, oneOf, prose } from "../../ui/fields.js";
import { form, submitButton } from "../../ui/form.js";
import { when } from "../../ui/html.js";

/** @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll */
export function outcome(table, id, roll) {
  const waiting = table.view.waiting[id];
  const isMine = waiting && table.acts && table.isAwaited(waiting);
  return [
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

  const hurt = roll.hurt ? undescribed(table, roll.character).at(-1) : undefined;
  const about = { ...aboutRoll(table, id), character: roll.character, hurt };
  return form({ title: `Narrate ${name}’s roll`, draft: `narration ${id}`, rescue: true, about, send }, [
    prose("text", "What happens?", { optional: true, hint: roll.hint }),
    when(roll.hurt, () => line("injury", "The injury", { optional: true, example: "A wrenched shoulder" })),
    when(roll.life_at_stake, () => oneOf("fate", `${name}’s fate`, fates)),
    buttons(submitButton("Narrate"), hint("Told it aloud? Leave it empty.")),
  ]);
}

/** @param {GeneratorsTable} table @param {Wire.RollView} roll */
export function harm(table, { character, hurt, life_at_stake }) {
  const name = table.name(character);
  return when(hurt, () =>
    warning(life_at_stake ? `${name} is hurt with no dice left. A life is at stake.` : `${name} is hurt.`),
  );
}

/** @param {GeneratorsTable} table @param {string} character */
function undescribed(table, character) {
  const injuries = table.view.characters[character]?.injuries ?? {};
  return Object.keys(injuries).filter((id) => !injuries[id].text);
}

/**
 * The injury of a roll that ended, with its scene, before it was narrated.
 * @param {GeneratorsTable} table @param {Answers} answers @returns {Command[]}
 */
export function lateInjury(table, answers) {
  const [character, injury, text] = ["character", "hurt", "injury"].map(answers.text);
  if (!text) return [];
  if (undescribed(table, character).includes(injury)) return [{ type: "describe_injury", character, injury, text }];
  throw objection("That injury is no longer waiting to be described. Clear it to send the rest.");
}
