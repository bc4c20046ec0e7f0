// Making a character, who walks into the open scene.

import { seatField } from "../../characters/moves.js";
import { coaching, hint } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { line, prose, select } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { GOOD_CHARACTER } from "./advice.js";

/** @import { DrivesTable } from "./index.js" */

/** @param {DrivesTable} table */
export const mayCreate = (table) => table.acts && !!table.view.scene;

/** @param {DrivesTable} table */
export function create(table) {
  ask({
    title: "A new character",
    verb: "Enter the scene",
    fields: () => html`
      ${hint(table.view.hints.create_character)} ${line("name", "Name")} ${seatField(table)}
      ${line("drive", "Drive", { example: "Get my sister off that tram" })}
      ${line("ability", "Ability", { example: "Knows every conductor" })}
      <div class="pair">
        ${line("extra", "One more", { optional: true })}
        ${select("extra-kind", "Which is", [
          { value: "ability", label: "An ability" },
          { value: "drive", label: "A drive" },
        ])}
      </div>
      ${prose("entrance", "The entrance", { optional: true, hint: "Show the ability, and what you are up against." })}
      ${coaching("What makes a good one", GOOD_CHARACTER)}
    `,
    send(answers) {
      /** @param {"drive" | "ability"} kind */
      const all = (kind) =>
        [answers.text(kind), answers.text("extra-kind") === kind ? answers.text("extra") : ""].filter(Boolean);
      return table.send({
        type: "create_character",
        name: answers.text("name"),
        drives: all("drive"),
        abilities: all("ability"),
        entrance: answers.optional("entrance"),
        seat: answers.optional("seat"),
      });
    },
  });
}
