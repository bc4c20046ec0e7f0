// Moves that the rules forbid now. They are kept out of the way, and the server says why on request.

import { offered } from "../ui/controls.js";
import { menu } from "../ui/dialog.js";
import { fetched } from "../ui/loading.js";

/**
 * One of a character's moves, for a seat that plays the character.
 * @param {Table} table @param {string} character @param {Command["type"]} command @param {Choice} choice
 * @returns {Choice | false}
 */
export const move = (table, character, command, choice, isAllowed = table.may(character, command)) =>
  (table.isGm || (table.role === "player" && table.owns(character))) &&
  (isAllowed ? choice : { ...choice, barred: command });

/** @param {Choices} choices */
export const allowed = (choices) => offered(choices).filter(({ barred }) => !barred);

/**
 * The way to the reasons for those that are barred.
 * @param {Table} table @param {Choices} choices @param {string} [character] With none, they are boundaries.
 * @returns {Choice | false}
 */
export function whyNot(table, choices, character) {
  const all = offered(choices).filter(({ barred }) => barred);
  function run() {
    const verdicts = fetched(() => table.api.json("GET ./moves", { character }), table);
    /** @param {Choice} choice */
    function explained(choice) {
      const verdict = verdicts.latest()?.moves[choice.barred ?? ""];
      return verdict?.allowed ? { ...choice, barred: undefined } : { ...choice, hint: verdict?.reason ?? "…" };
    }
    menu("Not possible now", () => all.map(explained));
  }
  return all.length > 0 && !table.perspective && { label: "What is not possible now, and why", run };
}
