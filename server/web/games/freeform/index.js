// The screens of Freeform.

import { forOneOf } from "../../characters/moves.js";
import { button, buttons } from "../../ui/controls.js";
import { byId, html, when } from "../../ui/html.js";
import { GUIDE, PRESSURE } from "./advice.js";
import { callCard } from "./call.js";
import { changeSheet } from "./changing.js";
import { create } from "./creation.js";
import { design } from "./designing.js";
import { pickDesign } from "./loading.js";
import { makeRoll } from "./rolling.js";
import { choices, sharedSheet, sheet } from "./sheet.js";

/** @param {FreeformTable} table */
const isBlank = ({ view }) => !view.design.fields.length && !view.design.rolls.length;

/** @param {FreeformTable} table */
const invitation = (table) => html`
  <article class="card mine" aria-label="The character sheet">
    <h2>What is on your game’s character sheet?</h2>
    <p>Pick a game, load a file, or design your own. You can change it at any time, and lose nothing.</p>
    ${buttons(button("Design the sheet", () => design(table), "primary"))}
  </article>
`;

/** @param {FreeformTable} table @returns {Choices} */
function prompts(table) {
  const isPlaying = table.isGm || Object.keys(table.view.moves).some((id) => table.owns(id));
  return [
    table.acts && !isPlaying && { label: "Create your character", run: () => create(table) },
    forOneOf(table, "Make a roll", table.whoMay("make_roll"), (id) => makeRoll(table, id)),
    forOneOf(table, "Change a sheet", table.whoMay("change_sheet"), (id) => changeSheet(table, id)),
  ];
}

/** @type {Game<Wire.FreeformView>} */
export default {
  sheet,
  sharedSheet,
  choices,
  prompts,
  create,
  veteran: (table) => create(table, true),
  mayCreate: (table) => table.acts,
  board: (table) => [
    when(table.directs && isBlank(table), () => invitation(table)),
    byId(Object.keys(table.view.calls), (id) => callCard(table, id)),
  ],
  deskChoices: (table) => [
    table.directs && { label: "Design the sheet", hint: "Its fields, and its rolls.", run: () => design(table) },
    table.directs && !isBlank(table) && { label: "Load another design", run: () => pickDesign(table, false) },
    !isBlank(table) && { label: "Save the design as a file", run: () => table.api.download("GET ./design") },
  ],
  answers: {},
  beforeDice: ["call_roll", "set_terms", "offer_help", "withdraw_help"],
  afterDice: [],
  subjectOf: (command) => ("call" in command ? command.call : undefined),
  settles: ["roll_dice", "set_terms"],
  pressure: PRESSURE,
  guide: GUIDE,
};
