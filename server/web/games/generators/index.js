// The screens of Generators.

import { forOneOf } from "../../characters/moves.js";
import { byId, html } from "../../ui/html.js";
import { GUIDE, PRESSURE } from "./advice.js";
import { callRoll } from "./calling.js";
import { create, mayCreate, veteran } from "./creation.js";
import { award, claim, claimCard, replaceGenerator } from "./deeds.js";
import { lateInjury } from "./outcome.js";
import { pressures } from "./pressures.js";
import { rollCard } from "./roll.js";
import { choices, sheet } from "./sheet.js";
import { couldStillBuy, mayTrade, trade } from "./trading.js";

/** @type {Game<Wire.GeneratorsView>} */
export default {
  sheet,
  choices,
  create,
  veteran,
  mayCreate,
  board: (table) => html`
    ${byId(Object.keys(table.view.rolls), (id) => rollCard(table, id))}
    ${byId(Object.keys(table.view.claims), (id) => claimCard(table, id))}
  `,
  prompts: (table) => [
    !table.isGm && mayCreate(table) && { label: "Create your character", run: () => create(table) },
    forOneOf(table, "Call a roll", table.whoMay("call_roll"), (id) => callRoll(table, id)),
    table.isGm
      ? forOneOf(table, "Award a die", table.whoMay("activate_generator"), (id) => award(table, id))
      : forOneOf(table, "Claim a die", table.whoMay("claim_generator"), (id) => claim(table, id)),
    forOneOf(
      table,
      "Trade traits",
      Object.keys(table.view.moves).filter((id) => mayTrade(table, id)),
      (id) => trade(table, id),
    ),
  ],
  answers: { replace_generator: (table, { character }) => replaceGenerator(table, character) },
  prep: pressures,
  beforeStory: couldStillBuy,
  beforeDice: ["call_roll", "change_roll", "refuse_trait", "offer_help", "withdraw_help"],
  afterDice: ["narrate_roll"],
  subjectOf: (command) => ("roll" in command ? command.roll : "claim" in command ? command.claim : undefined),
  settles: ["roll_dice"],
  rescued: lateInjury,
  pressure: PRESSURE,
  guide: GUIDE,
};
