// Buying and dropping traits, between stories.

import { button, buttons, hint, row, rows, unseen, warning } from "../../ui/controls.js";
import { open } from "../../ui/dialog.js";
import { form, submitButton } from "../../ui/form.js";
import { byId, html, when } from "../../ui/html.js";
import { counted, listed } from "../../ui/words.js";
import { traitFields, traitIn } from "./creation.js";

/** @param {GeneratorsTable} table @param {string} character */
export function trade(table, character) {
  /** @param {string} trait @param {Wire.TraitView} view */
  function traitRow(trait, { name }) {
    const drop = () => table.send({ type: "drop_trait", character, trait });
    return row(
      name,
      "",
      table.may(character, "drop_trait") ? button(["Drop", unseen(name), " for a die"], drop, "small") : "",
    );
  }

  const send = (/** @type {Answers} */ answers) =>
    table.send({ type: "buy_trait", character, trait: traitIn(answers, "new") });
  const buying = () =>
    form({ title: "Buy a trait", draft: `trait ${character}`, send }, [
      traitFields("new", "Known in every lock-house"),
      buttons(submitButton("Buy it for two dice")),
    ]);

  /** @param {Wire.GeneratorsCharacter} sheet */
  const body = ({ supply, traits }) => html`
    <p>
      <strong>${counted(supply, "die", "dice")} to spend.</strong>
      The next story starts everyone on one die, so there is no point in saving. What has this story changed?
    </p>
    ${rows(byId(Object.keys(traits), (id) => traitRow(id, traits[id])))}
    ${table.may(character, "buy_trait") ? buying() : hint("A new trait costs two dice.")}
  `;
  open(`${table.name(character)}’s traits`, () => when(table.view.characters[character], body));
}

/** @param {GeneratorsTable} table @param {string} id */
export const mayTrade = (table, id) => table.may(id, "buy_trait") || table.may(id, "drop_trait");

/** @param {GeneratorsTable} table */
export function couldStillBuy(table) {
  const names = table.whoMay("buy_trait").map((id) => table.name(id));
  return when(names.length, () =>
    warning(`${listed(names)} could still buy a trait. Once the story begins, every supply is one die.`),
  );
}
