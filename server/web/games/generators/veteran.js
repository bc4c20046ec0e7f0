// Entering a character who was played before the campaign moved here.

import { seatField } from "../../characters/moves.js";
import { button, buttons } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { changing } from "../../ui/drawing.js";
import { line, number, prose, select } from "../../ui/fields.js";
import { html } from "../../ui/html.js";

/** @import { GeneratorsTable } from "./index.js" */

const STATES = [
  { value: "active", label: "As strong as ever" },
  { value: "disabled", label: "Betrayed: silent until the session ends" },
  { value: "deleted", label: "Betrayed: to be replaced" },
];

/** @param {Answers} answers The names of the traits' fields: three, and one for each that was added. */
const traits = (answers) => Array.from({ length: 3 + answers.number("more") }, (_, index) => `trait-${index + 1}`);

/** @param {GeneratorsTable} table */
export function veteran(table) {
  ask({
    title: "A veteran",
    verb: "Enter the veteran",
    fields: (draft) => html`
      ${line("name", "Name")} ${seatField(table)} ${line("generator", "Generator")} ${select("state", "It is", STATES)}
      ${number("supply", "Dice in the supply", { value: "1", min: 0 })}
      ${traits(draft).map((name, index) => line(name, `Trait ${index + 1}`, { optional: true }))}
      <input type="hidden" name="more" />
      ${buttons(
        button(
          "Add a trait",
          changing(() => draft.set("more", String(draft.number("more") + 1))),
          "small",
        ),
      )}
      ${prose("injuries", "Injuries", { optional: true, hint: "One on each line." })}
    `,
    send: (answers) =>
      table.send({
        type: "enter_veteran",
        name: answers.text("name"),
        generator: answers.text("generator"),
        generator_state: /** @type {Wire.GeneratorView["state"]} */ (answers.text("state")),
        supply: answers.number("supply"),
        traits: traits(answers)
          .filter(answers.text)
          .map((name) => ({ name: answers.text(name) })),
        injuries: answers.lines("injuries"),
        seat: answers.optional("seat"),
      }),
  });
}
