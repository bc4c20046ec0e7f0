// How drives change: reworded, accomplished and replaced.

import { retire } from "../../characters/moves.js";
import { button, buttons, hint } from "../../ui/controls.js";
import { ask, closeAll } from "../../ui/dialog.js";
import { line, oneOf } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";

/**
 * A character's drives, as options for a field.
 * @param {DrivesTable} table @param {string} character
 */
export const drivesOf = (table, character, accomplished = false) =>
  Object.entries(table.view.characters[character]?.drives ?? {})
    .filter(([, drive]) => drive.accomplished === accomplished)
    .map(([value, { text }]) => ({ value, label: text }));

/** @param {DrivesTable} table @param {string} character */
export function adjustDrive(table, character) {
  ask({
    title: `Reword one of ${table.name(character)}’s drives`,
    verb: "Reword it",
    draft: `rewording ${character}`,
    fields: () => html`
      ${oneOf("drive", "Which drive?", drivesOf(table, character))}
      ${line("text", "Its new wording", { hint: table.view.hints.adjust_drive })}
    `,
    send: (answers) =>
      table.send({ type: "adjust_drive", character, drive: answers.text("drive"), text: answers.text("text") }),
  });
}

/** @param {DrivesTable} table @param {string} character */
export function accomplishDrive(table, character) {
  ask({
    title: `${table.name(character)} accomplishes a drive`,
    verb: "Declare it",
    fields: () =>
      html`${oneOf("drive", "Which drive?", drivesOf(table, character))} ${line("how", "How", { optional: true })}`,
    send: (answers) =>
      table.send({ type: "accomplish_drive", character, drive: answers.text("drive"), how: answers.optional("how") }),
  });
}

/** @param {DrivesTable} table @param {string} character @param {string} drive */
export function renewDrive(table, character, drive) {
  const [name, { drives }] = [table.name(character), table.view.characters[character]];
  function retireInstead() {
    closeAll();
    retire(table, character);
  }
  ask({
    title: `What does ${name} want now?`,
    verb: "Go on",
    draft: `renewal ${drive}`,
    fields: () => html`
      <p><q class="ideal" dir="auto">${drives[drive].text}</q> is accomplished.</p>
      ${line("text", "New drive", { hint: table.view.hints.renew_drive })}
      ${line("ability", "New ability", { optional: true })}
      ${when(
        table.may(character, "retire_character"),
        () => html`
          ${hint(table.view.hints.retire_character)}
          ${buttons(button(`Retire ${name} instead`, retireInstead, "small"))}
        `,
      )}
    `,
    send: (answers) =>
      table.send({
        type: "renew_drive",
        character,
        drive,
        text: answers.text("text"),
        ability: answers.optional("ability"),
      }),
  });
}
