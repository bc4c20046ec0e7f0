// Entering a character who was played before the campaign moved here.

import { seatField } from "../../characters/moves.js";
import { ask } from "../../ui/dialog.js";
import { line, prose, tick } from "../../ui/fields.js";
import { html } from "../../ui/html.js";

/** @import { DrivesTable } from "./index.js" */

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
  ask({
    title: "A veteran",
    verb: "Enter the veteran",
    fields: () => html`
      ${line("name", "Name")} ${seatField(table)} ${Object.entries(DRIVES).map(driveFields)}
      ${prose("abilities", "Abilities", { hint: "One on each line." })}
    `,
    send: (answers) =>
      table.send({
        type: "enter_veteran",
        name: answers.text("name"),
        drives: Object.keys(DRIVES)
          .filter(answers.text)
          .map((name) => ({ text: answers.text(name), accomplished: answers.has(`${name}-accomplished`) })),
        abilities: answers.lines("abilities"),
        seat: answers.optional("seat"),
      }),
  });
}
