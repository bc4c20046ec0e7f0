// Making one of the sheet's rolls. Where it takes a number of the roller's choice, that tap throws the dice.

import { isolated } from "../../core/text.js";
import { facesInLine, facesLine } from "../../dice/real.js";
import { showPane } from "../../table/panes.js";
import { buttons, hint } from "../../ui/controls.js";
import { open } from "../../ui/dialog.js";
import { group, line, oneOf } from "../../ui/fields.js";
import { form, submitButton } from "../../ui/form.js";
import { html, when } from "../../ui/html.js";
import { stepper } from "./stepper.js";

/** @import { FreeformTable } from "./index.js" */

/** @param {FreeformTable} table @param {string} character */
export function makeRoll(table, character) {
  const rolls = () => table.view.design.rolls;
  /** @param {Answers} answers */
  const chosen = (answers) => rolls().find(({ id }) => id === answers.text("roll")) ?? rolls().at(0);

  /** @param {Draft} draft */
  function fields(draft) {
    const roll = chosen(draft);
    if (!roll) return hint("The sheet has no rolls now.");
    const options = rolls().map(({ id, name, formula }) => ({ value: id, label: isolated(name), hint: formula }));
    return html`
      ${line("goal", `${table.name(character)} tries to…`, { optional: true, example: "cross the roofs unseen" })}
      ${oneOf("roll", "Roll", options)}
      ${when(roll.bands.length, () => hint(roll.bands.map(({ totals, name }) => `${totals}: ${isolated(name)}`).join(" · ")))}
      ${stepper(draft, "modifier", roll.pool ? "Extra dice" : "Bonus")} ${facesLine(table)}
      ${roll.takes_stat ? group("Roll with", statButtons(table, character)) : buttons(submitButton("Roll the dice"))}
    `;
  }

  open("Make a roll", (close) => {
    /** @param {Answers} answers */
    async function send(answers) {
      await table.send({
        type: "make_roll",
        character,
        roll: answers.text("roll"),
        goal: answers.optional("goal"),
        stat: answers.optional("stat"),
        modifier: answers.number("modifier"),
        faces: facesInLine(answers),
      });
      close();
      showPane("story");
    }
    return form({ title: "Make a roll", draft: `roll ${character}`, send }, fields);
  });
}

/**
 * Enter presses a form's first button. No number is the obvious one, and dice cannot be taken back, so that is disabled.
 * @param {FreeformTable} table @param {string} character
 */
function statButtons(table, character) {
  const { fields = {}, order = [] } = table.view.characters[character] ?? {};
  const all = order
    .filter((key) => fields[key].kind === "number")
    .map(
      (key) =>
        html`<button class="button" name="stat" value=${key}>
          <bdi>${fields[key].name}</bdi> <strong>${fields[key].number}</strong>
        </button>`,
    );
  return html`<button disabled hidden></button>
    <div class="pair">${all}</div>`;
}
