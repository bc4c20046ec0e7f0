// Making a character.

import { seatField } from "../../characters/moves.js";
import { coaching } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { line, select } from "../../ui/fields.js";
import { html } from "../../ui/html.js";
import { plain } from "../../ui/words.js";
import { GOOD_GENERATOR, GOOD_TRAITS } from "./coaching.js";

/** @import { GeneratorsTable } from "./index.js" */

const KINDS = ["", "style", "skill", "tool", "relationship"].map((value) => ({
  value,
  label: plain(value) || "Not said",
}));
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
  ask({
    title: "A new character",
    verb: "Join the story",
    fields: () => html`
      ${line("name", "Name")} ${seatField(table)}
      ${line("generator", "Generator", { hint: "The ideal that you live by.", example: "Nobody drowns on my river" })}
      ${coaching("What makes a good one", GOOD_GENERATOR)}
      ${Object.entries(EXAMPLES).map(([name, example]) => traitFields(name, example))}
      ${coaching("What makes good traits", GOOD_TRAITS)}
    `,
    send: (answers) =>
      table.send({
        type: "create_character",
        name: answers.text("name"),
        generator: answers.text("generator"),
        traits: Object.keys(EXAMPLES).map((name) => traitIn(answers, name)),
        seat: answers.optional("seat"),
      }),
  });
}
