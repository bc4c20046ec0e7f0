// The screens of Drives.

import { enterScene, forOneOf } from "../../characters/moves.js";
import { disclosure } from "../../ui/controls.js";
import { byId } from "../../ui/html.js";
import { GUIDE, PRESSURE } from "./advice.js";
import { adjustDrive, renewDrive } from "./changing.js";
import { conflictCard, hasPassed } from "./conflict.js";
import { create, mayCreate, veteran } from "./creation.js";
import { openConflict, oppose } from "./opposing.js";
import { choices, sheet } from "./sheet.js";

/** @param {DrivesTable} table @returns {Choices} */
function prompts(table) {
  const { characters, present, scene } = table.view;
  const active = Object.keys(characters).filter((id) => characters[id].status === "active");
  const offstage = active.filter((id) => scene && table.acts && table.owns(id) && !(id in present));
  return [
    forOneOf(table, "Open a conflict", table.whoMay("open_conflict"), (id) => openConflict(table, id)),
    forOneOf(table, "Enter the scene", offstage, (id) => enterScene(table, id, table.name(id))),
    !table.isGm && mayCreate(table) && { label: "Bring in a new character", run: () => create(table) },
  ];
}

/** @type {Game<Wire.DrivesView>} */
export default {
  sheet,
  choices,
  prompts,
  create,
  veteran,
  mayCreate,
  board(table) {
    const { conflicts } = table.view;
    const untold = Object.keys(conflicts).filter((id) => !conflicts[id].narrated);
    return byId(untold, (id) => {
      const card = conflictCard(table, id, conflicts[id]);
      return hasPassed(table, id)
        ? disclosure(`${table.name(conflicts[id].character)}’s conflict, told aloud`, card)
        : card;
    });
  },
  answers: {
    oppose: (table, { subject = "" }) => oppose(table, subject),
    adjust_drive: (table, { character }) => adjustDrive(table, character),
    renew_drive: (table, { character, subject = "" }) => renewDrive(table, character, subject),
  },
  beforeDice: ["open_conflict", "oppose"],
  afterDice: ["cancel_successes", "narrate_conflict"],
  subjectOf: (command) => ("conflict" in command ? command.conflict : undefined),
  settles: ["roll_conflict", "cancel_successes"],
  hasPassed,
  pressure: PRESSURE,
  guide: GUIDE,
};
