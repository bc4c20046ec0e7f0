// Making a character, who walks into the open scene, or entering a veteran.

import { askForCharacter } from "../../characters/moves.js";
import { coaching, hint } from "../../ui/controls.js";
import { line, optionsFrom, prose, select, tick } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { GOOD_CHARACTER } from "./advice.js";

/** @param {DrivesTable} table */
export const mayCreate = (table) => table.acts && !!table.view.scene;

/** @param {DrivesTable} table */
export function create(table) {
  askForCharacter(table, {
    verb: "Enter the scene",
    fields: () => html`
      ${hint(table.view.hints.create_character)} ${line("drive", "Drive", { example: "Get my sister off that tram" })}
      ${line("ability", "Ability", { example: "Knows every conductor" })}
      <div class="pair">
        ${line("extra", "One more", { optional: true })}
        ${select("extra-kind", "Which is", optionsFrom({ ability: "An ability", drive: "A drive" }))}
      </div>
      ${prose("entrance", "The entrance", { optional: true, hint: "Show the ability, and what you are up against." })}
      ${coaching("What makes a good one", GOOD_CHARACTER)}
    `,
    sheet(answers) {
      /** @param {"drive" | "ability"} kind */
      const all = (kind) =>
        [answers.text(kind), answers.text("extra-kind") === kind ? answers.text("extra") : ""].filter(Boolean);
      return { drives: all("drive"), abilities: all("ability"), entrance: answers.optional("entrance") };
    },
  });
}

const DRIVES = { drive: "Drive", second: "Second drive" };

/** @param {[string, string]} drive @param {number} place */
const driveFields = ([name, label], place) => html`
  <div class="cluster">
    ${line(name, label, { optional: place > 0, hint: "As it is worded today." })}
    ${tick(`${name}-accomplished`, "Accomplished, and yet to be renewed")}
  </div>
`;

/** @param {DrivesTable} table */
export function veteran(table) {
  askForCharacter(table, {
    isVeteran: true,
    fields: () => html`
      ${Object.entries(DRIVES).map(driveFields)} ${prose("abilities", "Abilities", { hint: "One on each line." })}
    `,
    sheet: (answers) => ({
      drives: Object.keys(DRIVES)
        .filter(answers.text)
        .map((name) => ({ text: answers.text(name), accomplished: answers.has(`${name}-accomplished`) })),
      abilities: answers.lines("abilities"),
    }),
  });
}
