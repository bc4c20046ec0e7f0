// The screens of Freeform.

import { forOneOf } from "../../characters/moves.js";
import { button } from "../../ui/controls.js";
import { html, when } from "../../ui/html.js";
import { GUIDE, PRESSURE } from "./advice.js";
import { changeSheet } from "./changing.js";
import { create, veteran } from "./creation.js";
import { design } from "./designing.js";
import { makeRoll } from "./rolling.js";
import { choices, sheet } from "./sheet.js";

/** @typedef {Table<Wire.FreeformView>} FreeformTable */

/** @param {FreeformTable} table */
const isBlank = ({ view }) => !view.design.fields.length && !view.design.rolls.length;

/** @param {FreeformTable} table */
const invitation = (table) => html`
  <article class="card mine" aria-label="The character sheet">
    <h2>What is on your game’s character sheet?</h2>
    <p>Pick a starting point, and rename what you like. You can change it at any time, and lose nothing.</p>
    <div class="buttons">${button("Design the sheet", () => design(table), "primary")}</div>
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
  choices,
  prompts,
  create,
  veteran,
  mayCreate: (table) => table.acts,
  board: (table) => when(table.directs && isBlank(table), () => invitation(table)),
  deskChoices: (table) => [
    table.directs && { label: "Design the sheet", hint: "Its fields, and its rolls.", run: () => design(table) },
  ],
  answers: {},
  beforeDice: [],
  afterDice: [],
  subjectOf: () => undefined,
  pressure: PRESSURE,
  guide: GUIDE,
};
