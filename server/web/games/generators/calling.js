// Calling a roll: the goal, and with the same tap the trait.

import { showCard } from "../../table/panes.js";
import { hint } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { group, line } from "../../ui/fields.js";
import { html } from "../../ui/html.js";

/** @param {GeneratorsTable} table @param {string} character */
export function callRoll(table, character) {
  ask({
    title: "Call a roll",
    draft: `goal ${character}`,
    fields: () => [
      line("goal", `${table.name(character)} tries to…`, { example: "cross the river before the ice breaks" }),
      group("Does a trait apply?", traitButtons(table.view.characters[character]?.traits ?? {})),
      hint("Nothing is rolled yet. Next you can risk a die of your own, and friends can help."),
    ],
    async send(answers) {
      const [goal, trait] = [answers.text("goal"), answers.optional("trait")];
      const { result } = await table.send({ type: "call_roll", character, goal, trait });
      showCard(table, String(result.id));
    },
  });
}

/**
 * Enter presses the first button, so that one is the choice that assumes least.
 * @param {Record<string, Wire.TraitView>} traits
 */
function traitButtons(traits) {
  const all = Object.entries(traits).map(
    ([id, { name }]) =>
      html`<button class="button" name="trait" value=${id}><bdi>${name}</bdi> <small>+1 die</small></button>`,
  );
  return html`<div class="buttons stacked"><button class="button">No trait</button>${all}</div>`;
}
