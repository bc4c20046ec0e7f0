// Making a character, or entering a veteran.

import { askForCharacter } from "../../characters/moves.js";
import { button, buttons, coaching } from "../../ui/controls.js";
import { line, number, optionsFrom, prose, select } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { plain } from "../../ui/words.js";
import { GOOD_GENERATOR, GOOD_TRAITS } from "./advice.js";

const KINDS = optionsFrom({
  "": "Not said",
  style: "Style",
  skill: "Skill",
  tool: "Tool",
  relationship: "Relationship",
});
const EXAMPLES = { first: "Ferry pilot", second: "Tar-stained and unhurried", third: "My mother’s boathook" };

/** @param {string} name @param {string} example */
export const traitFields = (name, example) => html`
  <div class="cluster">
    ${line(name, `${plain(name)} trait`, { example })}
    <details class="fold">
      <summary>Its kind, and when it applies</summary>
      <div class="pair">
        ${select(`${name}-kind`, "Kind", KINDS)}
        ${line(`${name}-when`, "When", { optional: true, example: "when out on the water" })}
      </div>
    </details>
  </div>
`;

/** @param {Answers} answers @param {string} name @returns {Wire.NewTrait} */
export const traitIn = (answers, name) => ({
  name: answers.text(name),
  kind: /** @type {Wire.NewTrait["kind"]} */ (answers.optional(`${name}-kind`)),
  when: answers.optional(`${name}-when`),
});

/** @param {GeneratorsTable} table */
export function create(table) {
  askForCharacter(table, {
    fields: () => html`
      ${line("generator", "Generator", { hint: "The ideal that you live by.", example: "Nobody drowns on my river" })}
      ${coaching("What makes a good one", GOOD_GENERATOR)}
      ${Object.entries(EXAMPLES).map(([name, example]) => traitFields(name, example))}
      ${coaching("What makes good traits", GOOD_TRAITS)}
    `,
    sheet: (answers) => ({
      generator: answers.text("generator"),
      traits: Object.keys(EXAMPLES).map((name) => traitIn(answers, name)),
    }),
  });
}

const STATES = [
  { value: "active", label: "As strong as ever" },
  { value: "disabled", label: "Betrayed: silent until the session ends" },
  { value: "deleted", label: "Betrayed: to be replaced" },
];

/** @param {Answers} answers The names of the traits' fields: three, and one for each that was added. */
const traits = (answers) => Array.from({ length: 3 + answers.number("more") }, (_, index) => `trait-${index + 1}`);

/** @param {GeneratorsTable} table */
export function veteran(table) {
  askForCharacter(table, {
    isVeteran: true,
    fields: (draft) => html`
      ${line("generator", "Generator")} ${select("state", "It is", STATES)}
      ${number("supply", "Dice in the supply", { value: "1", min: 0 })}
      ${traits(draft).map((name, index) => line(name, `Trait ${index + 1}`, { optional: true }))}
      <input type="hidden" name="more" />
      ${buttons(button("Add a trait", () => draft.set("more", String(draft.number("more") + 1)), "small"))}
      ${prose("injuries", "Injuries", { optional: true, hint: "One on each line." })}
    `,
    sheet: (answers) => ({
      generator: answers.text("generator"),
      generator_state: /** @type {Wire.GeneratorView["state"]} */ (answers.text("state")),
      supply: answers.number("supply"),
      traits: traits(answers)
        .filter(answers.text)
        .map((name) => ({ name: answers.text(name) })),
      injuries: answers.lines("injuries"),
    }),
  });
}

/** @param {GeneratorsTable} table */
export const mayCreate = (table) =>
  table.acts && (table.isGm || !Object.keys(table.view.moves).some((id) => table.owns(id)));
