// What can be done with a character in any game.

import { isolated } from "../core/text.js";
import { ask, confirm, pick } from "../ui/dialog.js";
import { prose, select } from "../ui/fields.js";
import { when } from "../ui/html.js";

/**
 * The seats that can hold a character.
 * @param {Table} table @param {string} [chosen]
 */
export const seatOptions = (table, chosen) =>
  Object.entries(table.view.seats)
    .filter(([, { role }]) => role !== "spectator")
    .map(([value, { name }]) => ({ value, label: isolated(name), checked: value === chosen }));

/**
 * For a GM who is making a character.
 * @param {Table} table
 */
export const seatField = (table) => when(table.isGm, () => select("seat", "Played by", seatOptions(table, table.me)));

/**
 * A move that any of several characters could make: it asks which, if there is a choice.
 * @param {Table} table @param {string} label @param {string[]} characters @param {(character: string) => unknown} run
 * @returns {Choice | false}
 */
export const forOneOf = (table, label, characters, run) =>
  characters.length > 0 && {
    label,
    run: () =>
      pick(
        `${label}: for whom?`,
        characters.map((id) => ({ label: table.name(id), run: () => run(id) })),
      ),
  };

/** @param {Table} table @param {string} character @param {string} name */
export function enterScene(table, character, name) {
  ask({
    title: `${isolated(name)} enters`,
    verb: "Enter the scene",
    draft: `entrance ${character}`,
    fields: () => prose("entrance", "The entrance", { optional: true, hint: "What does everyone see first?" }),
    send: (answers) => table.send({ type: "enter_scene", character, entrance: answers.optional("entrance") }),
  });
}

/** @param {Table} table @param {string} character */
export function retire(table, character) {
  const consequence = "This ends the character’s part in the story. The sheet stays, to be read.";
  confirm(`Retire ${table.name(character)}?`, consequence, "Retire", () =>
    table.send({ type: "retire_character", character }),
  );
}
