// A roll on the table: its terms, its odds, and what each person can do about it.

import { forOneOf } from "../../characters/moves.js";
import { isolated } from "../../core/text.js";
import { facesInLine, facesLine } from "../../dice/real.js";
import { asSeen, card, cardMoves, oddsView } from "../../table/card.js";
import { hint, tag } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { html, when } from "../../ui/html.js";
import { listed } from "../../ui/words.js";
import { statOf } from "./fields.js";
import { termFields, termsIn } from "./terms.js";

/** @param {FreeformTable} table @param {string} id @param {Wire.NamedRollView} roll */
function setTerms(table, id, roll) {
  const seen = asSeen(table, () => table.view.calls[id]);
  ask({
    title: "The roll’s terms",
    verb: "Set them",
    draft: false,
    fields: (draft) => when(seen.now, (call) => termFields(table, draft, call.character, roll, call)),
    send: (answers) => seen.send({ type: "set_terms", call: id, ...termsIn(answers, roll) }),
  });
}

/** @param {FreeformTable} table @param {string} id */
function typeFaces(table, id) {
  const seen = asSeen(table, () => table.view.calls[id]);
  ask({
    title: "Real dice",
    verb: "Enter them",
    draft: false,
    fields: () => facesLine(table),
    send: (answers) => seen.send({ type: "roll_dice", call: id, faces: facesInLine(answers) ?? [] }),
  });
}

/** @param {Wire.NamedRollView} roll @param {Wire.CallOdds} odds */
function resultOdds({ bands, critical_match }, odds) {
  /** @param {string} name @param {number} chance A sum of floats, which may fall just short of a certainty. */
  const outcome = (name, chance) => ({ name, chance: Number(chance.toFixed(12)) });
  const results = bands.map(({ name }, n) => outcome(name, odds.bands[n]));
  return oddsView(critical_match ? [...results, outcome("Critical", odds.critical)] : results, "many");
}

/** @param {FreeformTable} table @param {string} id */
export function callCard(table, id) {
  const { character, goal, stat, choices, helpers, difficulty, dice, odds, ...call } = table.view.calls[id];
  const roll = /** @type {Wire.NamedRollView} */ (table.view.design.rolls.find((each) => each.id === call.roll));
  const rolls = table.plays(character);
  const { helping = [], free = [] } = Object.groupBy(
    Object.keys(table.view.moves).filter((who) => who !== character && table.plays(who)),
    (who) => (helpers.includes(who) ? "helping" : "free"),
  );
  const terms = [
    stat && isolated(statOf(table, character, stat).name),
    ...(roll.choices ?? []).map(
      ({ name, options }, n) => `${isolated(name)}: ${isolated(options[choices[n] ?? -1] ?? "not set")}`,
    ),
    difficulty !== undefined && `Difficulty: ${difficulty}`,
  ];
  const throwing = rolls && { label: "Roll the dice", run: () => table.send({ type: "roll_dice", call: id }) };
  const setting = rolls && { label: "Set the terms", run: () => setTerms(table, id, roll) };
  const offering = forOneOf(table, roll.pool ? "Help with a die" : "Help with +1", free, (who) =>
    table.send({ type: "offer_help", call: id, character: who }),
  );
  const withdrawing = forOneOf(table, "Stop helping", helping, (who) =>
    table.send({ type: "withdraw_help", call: id, character: who }),
  );
  const rare = [
    rolls && offering,
    rolls && withdrawing,
    rolls && !!table.view.options.typed_dice && { label: "Enter real dice", run: () => typeFaces(table, id) },
    rolls && { label: "Call it off", run: () => table.send({ type: "cancel_roll", call: id }) },
  ];
  const likely = !rolls ? [offering, withdrawing] : table.owns(character) ? [throwing, setting] : [setting, throwing];
  const heading = `${table.name(character)} rolls ${isolated(roll.name)}`;
  const body = html`
    <div class="pool">${terms.filter(Boolean).map((term) => tag(term))}</div>
    <p>
      <strong dir="ltr">${dice}</strong
      >${when(roll.against, (against) => ` against ${against}`)}${when(helpers.length, () => `, with help from ${listed(helpers.map((who) => table.name(who)))}`)}
    </p>
    ${odds ? when(roll.bands.length, () => resultOdds(roll, odds)) : hint("The odds of these dice cannot be counted quickly.")}
    ${cardMoves("The roll", likely, rare)}
  `;
  return card(table, id, heading, isolated(goal ?? roll.name), body);
}
