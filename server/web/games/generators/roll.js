// A roll's card, which fills in from the call to the dice.

import { card } from "../../table/card.js";
import { forOneOf } from "../../table/character.js";
import { button, hint, offered, toggle, warning } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { die, faceFields } from "../../ui/dice.js";
import { line } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";
import { percent } from "../../ui/words.js";
import { outcome } from "./outcome.js";

/** @import { GeneratorsTable } from "./index.js" */

const SOURCES = { free: "Free", trait: "Trait", own: "Own", help: "Help" };

/** @param {GeneratorsTable} table @param {string} id */
export function rollCard(table, id) {
  const roll = table.view.rolls[id];
  const isOpen = roll.state === "open";
  return card(
    table,
    id,
    `${table.name(roll.character)}’s roll`,
    roll.goal,
    html`
    <div class="pool">
      ${roll.pool.map((source, index) => html`<span class="slot">${die(10, roll.faces?.[index], roll.hits?.[index])}<small>${SOURCES[source]}</small></span>`)}
      ${when(!roll.pool.length, () => hint("No dice, so no chance."))}
      <p class="verdict">
        ${
          roll.odds
            ? html`<strong>${percent(roll.odds)}</strong> <small>Any odd die succeeds</small>`
            : html`<strong>${roll.success ? "Success" : "Failure"}</strong> ${when(roll.typed, () => html`<small>Real dice, typed in</small>`)}`
        }
      </p>
    </div>
    ${isOpen ? preparation(table, id, roll) : outcome(table, id, roll)}`,
  );
}

/** @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll */
function preparation(table, id, roll) {
  const { name, traits } = table.view.characters[roll.character];
  const plays = table.plays(roll.character);
  const extras = offered([
    forOneOf(table, "Help with a die", roll.may_help?.filter((helper) => table.plays(helper)) ?? [], (helper) =>
      help(table, id, helper),
    ),
    plays && table.view.options.typed_dice === true && { label: "Type real dice", run: () => typeDice(table, id) },
  ]);
  return html`
    ${plays ? means(table, id, roll) : when(roll.trait, (trait) => html`<p>Drawing on <b>${traits[trait].name}</b>.</p>`)}
    ${Object.entries(roll.offers).map(
      ([character, { how }]) => html`
      <p dir="auto">
        <b>${table.name(character)}</b> helps${how ? `: ${how}` : "."}
        ${when(table.plays(character), () => button("Take it back", () => table.send({ type: "withdraw_help", roll: id, character }), "small quiet"))}
      </p>`,
    )}
    ${when(roll.risks_life, () => warning(`This is ${name}’s last die. If the roll fails, ${name}’s life is in the GM’s hands.`))}
    ${when(
      plays || extras.length,
      () => html`
      <div class="buttons">
        ${when(plays, () => button("Roll the dice", () => table.send({ type: "roll_dice", roll: id }), "primary"))}
        ${extras.map(({ label, run }) => button(label, run))}
      </div>`,
    )}
    ${when(
      plays,
      () => html`
      <div class="buttons flush">
        ${when(table.isGm && roll.trait, () => button("Refuse the trait", () => table.send({ type: "refuse_trait", roll: id }), "small quiet"))}
        ${button("Change the goal", () => changeGoal(table, id), "small quiet")}
        ${button("Call it off", () => table.send({ type: "cancel_roll", roll: id }), "small quiet")}
      </div>`,
    )}`;
}

/** @param {GeneratorsTable} table @param {string} id @param {Partial<Wire.ChangeRoll>} changes */
function change(table, id, changes) {
  const roll = table.view.rolls[id];
  return table.send({ type: "change_roll", roll: id, trait: roll?.trait, spend: roll?.spend, ...changes });
}

/** @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll */
function means(table, id, roll) {
  const { traits, supply } = table.view.characters[roll.character];
  /** @param {[string, Wire.TraitView]} trait */
  const traitToggle = ([trait, { name }]) =>
    toggle(
      name,
      trait === roll.trait,
      () => change(table, id, { trait: trait === roll.trait ? undefined : trait }),
      roll.refused_traits?.includes(trait),
    );
  return html`
    <div class="buttons" role="group" aria-label="Trait">${Object.entries(traits).map(traitToggle)}</div>
    ${when(
      supply || roll.spend,
      () => html`
      <div class="buttons">
        ${toggle(supply === 1 ? "Risk your last die" : "Risk a die", roll.spend, () => change(table, id, { spend: !roll.spend }))}
        ${hint("It is spent either way. Fail, and you are hurt.")}
      </div>`,
    )}`;
}

/** @param {GeneratorsTable} table @param {string} id */
function changeGoal(table, id) {
  const { goal } = table.view.rolls[id];
  ask({
    title: "Change the goal",
    verb: "Change it",
    fields: () => line("goal", "Goal", { value: goal }),
    send: (answers) => change(table, id, { goal: answers.text("goal") }),
  });
}

/** @param {GeneratorsTable} table @param {string} roll @param {string} character */
function help(table, roll, character) {
  ask({
    title: `${table.name(character)} helps`,
    verb: "Offer a die",
    fields: () => html`
      ${line("how", "How", { optional: true, hint: "You need not be there. A memory or an old lesson will do." })}
      ${hint("It costs one die from your supply. Helping never hurts you, even with your last.")}`,
    send: (answers) => table.send({ type: "offer_help", roll, character, how: answers.optional("how") }),
  });
}

/** @param {GeneratorsTable} table @param {string} roll */
function typeDice(table, roll) {
  ask({
    title: "Real dice",
    verb: "Use these",
    fields: () => html`
      ${faceFields("faces", "Faces", table.view.rolls[roll]?.pool.length ?? 0, 10)}
      ${hint("A 0 on a die is a 10. Everyone will see that these were typed in.")}`,
    send: (answers) => table.send({ type: "roll_dice", roll, faces: answers.all("faces").map(Number) }),
  });
}
