// What can be done with a character in any game.

import { isolated } from "../core/text.js";
import { ask, confirm, pick } from "../ui/dialog.js";
import { line, prose, select } from "../ui/fields.js";
import { when } from "../ui/html.js";

/** @param {Table} table Those that can hold a character. */
export const playingSeats = (table) => table.seats(({ role }) => role !== "spectator");

/** @template T @typedef {T extends unknown ? Omit<T, "type" | "name" | "seat"> : never} SheetOf */
/** @typedef {SheetOf<Extract<Command, {type: "create_character" | "enter_veteran"}>>} Sheet */

/**
 * A form for a new character, or for a veteran: one who was played before the campaign moved here.
 * @param {Table} table
 * @param {{isVeteran?: boolean, verb?: string, fields: (draft: Draft) => Html, sheet: (answers: Answers) => Sheet}} form
 *   The fields are those of the game's sheet, and `sheet` gives their part of the command.
 */
export function askForCharacter(table, { isVeteran, verb = "Join the story", fields, sheet }) {
  const type = isVeteran ? "enter_veteran" : "create_character";
  const seat = () => select("seat", "Played by", table.options(playingSeats(table)), table.me);
  ask({
    title: isVeteran ? "A veteran" : "A new character",
    verb: isVeteran ? "Enter the veteran" : verb,
    fields: (draft) => [line("name", "Name"), when(table.isGm, seat), fields(draft)],
    send(answers) {
      const who = { name: answers.text("name"), seat: answers.optional("seat") };
      return table.send(/** @type {Command} */ ({ type, ...who, ...sheet(answers) }));
    },
  });
}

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
