// A roll's card, which fills in from the call to the dice.

import { forOneOf } from "../../characters/moves.js";
import { isolated } from "../../core/text.js";
import { die } from "../../dice/die.js";
import { faceFields, facesIn } from "../../dice/real.js";
import { asSeen, card, cardMoves } from "../../table/card.js";
import { button, buttons, hint, toggle, warning } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { line } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";
import { percent } from "../../ui/words.js";
import { harm, outcome } from "./outcome.js";

const SOURCES = { free: "Free", trait: "Trait", own: "Own", help: "Help" };

/**
 * The roll with the choices that this seat has made and the server has yet to answer.
 * @param {GeneratorsTable} table @param {string} id @returns {Wire.RollView}
 */
function asChosen(table, id) {
  const roll = { ...table.view.rolls[id] };
  for (const command of table.pending(id)) {
    if (command.type === "refuse_trait") roll.trait = undefined;
    if (command.type === "change_roll")
      Object.assign(roll, { goal: command.goal ?? roll.goal, trait: command.trait, spend: command.spend });
  }
  return roll;
}

/** @param {GeneratorsTable} table @param {string} id */
export function rollCard(table, id) {
  const roll = asChosen(table, id);
  const body =
    roll.state === "open"
      ? preparation(table, id, roll)
      : [html`<div class="result">${pool(roll)} ${harm(table, roll)}</div>`, outcome(table, id, roll)];
  return card(table, id, `${table.name(roll.character)}’s roll`, roll.goal, body);
}

/** @param {Wire.RollView} roll @param {boolean} [isOutdated] Only the server can say what a new choice makes of it. */
function pool({ pool, faces, hits, odds, success, typed }, isOutdated) {
  const slots = pool.map(
    (source, index) =>
      html`<span class="slot">${die(10, faces?.[index], hits?.[index])}<small>${SOURCES[source]}</small></span>`,
  );
  const [verdict, note] = odds
    ? [isOutdated ? "…" : percent(odds.numerator / odds.denominator), "Any odd die wins"]
    : [success ? "Success" : "Failure", typed ? "Real dice" : ""];
  return html`
    <div class="pool">
      ${slots.length ? slots : hint("No dice, so no chance.")}
      <p class="verdict"><strong>${verdict}</strong> <small>${note}</small></p>
    </div>
  `;
}

/**
 * The pool comes last, so that on a phone the dice and the odds are beside the button.
 * @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll
 */
function preparation(table, id, roll) {
  const [name, { traits }] = [table.name(roll.character), table.view.characters[roll.character]];
  const drawingOn = (/** @type {string} */ trait) => html`<p>Drawing on <b dir="auto">${traits[trait]?.name}</b>.</p>`;
  return [
    table.plays(roll.character) ? means(table, id, roll) : when(roll.trait, drawingOn),
    Object.entries(roll.offers).map(([helper, offer]) => offerView(table, id, helper, offer)),
    pool(roll, table.pending(id).length > 0),
    when(roll.unpaid, warning),
    when(roll.risks_life, () => warning(`That is the last die. Fail, and ${name} may die.`)),
    moves(table, id, roll),
  ];
}

/** @param {GeneratorsTable} table @param {string} roll @param {string} character @param {Wire.OfferView} offer */
function offerView(table, roll, character, { how, unpaid }) {
  const withdraw = () => table.send({ type: "withdraw_help", roll, character });
  return html`
    <p>
      <b>${table.name(character)}</b> ${unpaid ? "offered to help" : "helps"}${how ? `: ${isolated(how)}` : "."}
      ${when(unpaid, () => html`<small>${unpaid}</small>`)}
      ${when(table.plays(character), () => button("Take it back", withdraw, "small quiet"))}
    </p>
  `;
}

/** @param {GeneratorsTable} table @param {string} roll @param {Wire.RollView} view */
function moves(table, roll, { character, trait, may_help = [] }) {
  const plays = table.plays(character);
  const helpers = may_help.filter((helper) => table.plays(helper));
  /** @param {"roll_dice" | "refuse_trait" | "cancel_roll"} type */
  const sending = (type) => () => table.send(/** @type {Command} */ ({ type, roll }));
  const likely = [
    plays && { label: "Roll the dice", run: sending("roll_dice") },
    plays && table.view.options.typed_dice === true && { label: "Type real dice", run: () => typeDice(table, roll) },
    forOneOf(table, "Help with a die", helpers, (helper) => help(table, roll, helper)),
    table.directs && !!trait && { label: "Refuse the trait", run: sending("refuse_trait") },
  ];
  const rare = [
    plays && { label: "Change the goal", run: () => changeGoal(table, roll) },
    plays && { label: "Call it off", hint: "No dice are spent.", run: sending("cancel_roll") },
  ];
  return cardMoves("This roll", likely, rare);
}

/** @param {GeneratorsTable} table @param {string} id @param {Partial<Wire.ChangeRoll>} changes */
function change(table, id, changes) {
  const { trait, spend } = asChosen(table, id);
  return table.send({ type: "change_roll", roll: id, trait, spend, ...changes });
}

/** @param {GeneratorsTable} table @param {string} id @param {Wire.RollView} roll */
function means(table, id, roll) {
  const { traits, supply } = table.view.characters[roll.character];
  /** @param {[string, Wire.TraitView]} trait */
  const traitToggle = ([trait, { name }]) =>
    toggle(
      isolated(name),
      trait === roll.trait,
      () => change(table, id, { trait: trait === roll.trait ? undefined : trait }),
      roll.refused_traits?.includes(trait),
    );
  const risk = toggle(supply === 1 ? "Risk your last die" : "Risk a die", roll.spend, () =>
    change(table, id, { spend: !roll.spend }),
  );
  return html`
    <div class="buttons" role="group" aria-label="Trait">${Object.entries(traits).map(traitToggle)}</div>
    ${when(supply || roll.spend, () => buttons(risk, hint(`${supply} in the supply. Fail, and you are hurt.`)))}
  `;
}

/** @param {GeneratorsTable} table @param {string} id */
function changeGoal(table, id) {
  ask({
    title: "Change the goal",
    verb: "Change it",
    draft: `goal ${id}`,
    original: () => ({ goal: table.view.rolls[id]?.goal }),
    fields: () => line("goal", "Goal"),
    send: (answers) => change(table, id, { goal: answers.text("goal") }),
  });
}

/** @param {GeneratorsTable} table @param {string} roll @param {string} character */
function help(table, roll, character) {
  ask({
    title: `${table.name(character)} helps`,
    verb: "Offer a die",
    draft: `help ${roll} ${character}`,
    fields: () => html`
      ${line("how", "How", { optional: true, hint: "You need not be there. A memory or an old lesson will do." })}
      ${hint("It costs one die from your supply. Helping never hurts you, even with your last.")}
    `,
    send: (answers) => table.send({ type: "offer_help", roll, character, how: answers.optional("how") }),
  });
}

/** @param {GeneratorsTable} table @param {string} roll */
function typeDice(table, roll) {
  const seen = asSeen(table, () => table.view.rolls[roll]);
  ask({
    title: "Real dice",
    verb: "Use these",
    draft: `faces ${roll}`,
    fields: () => html`
      ${faceFields("faces", "Faces", seen.now?.pool.length ?? 0, 10)}
      ${hint("A 0 on a die is a 10. Everyone will see that these were typed in.")}
    `,
    send: (answers) => seen.send({ type: "roll_dice", roll, faces: facesIn(answers, "faces") }),
  });
}
