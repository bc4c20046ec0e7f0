// A character's sheet.

import { foldedPart, stacked, why } from "../../characters/sheets.js";
import { quoted } from "../../core/text.js";
import { move } from "../../table/reasons.js";
import { tag } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { accomplishDrive, adjustDrive, drivesOf, renewDrive } from "./changing.js";
import { openConflict } from "./opposing.js";

/** @param {DrivesTable} table @param {string} id */
export function sheet(table, id) {
  const { drives, abilities } = table.view.characters[id];
  /** @param {Wire.DriveView} drive */
  const driveView = ({ text, accomplished }) =>
    accomplished
      ? html`<q class="ideal disabled" dir="auto">${text}</q> ${tag("Accomplished")}`
      : html`<q class="ideal" dir="auto">${text}</q>`;
  const names = Object.values(abilities).map(({ name }) => name);
  return [
    why(table, id, "drives", stacked(Object.values(drives).map(driveView))),
    foldedPart(table, id, "abilities", names),
  ];
}

/** @param {DrivesTable} table @param {string} id @returns {Choices} */
export function choices(table, id) {
  const { hints, moves_aside } = table.view;
  const mayAccomplish =
    table.may(id, "accomplish_drive") || (table.acts && !!moves_aside[id]?.includes("accomplish_drive"));
  return [
    move(table, id, "open_conflict", { label: "Open a conflict", run: () => openConflict(table, id) }),
    move(table, id, "adjust_drive", {
      label: "Reword a drive",
      hint: hints.adjust_drive,
      run: () => adjustDrive(table, id),
    }),
    ...drivesOf(table, id, true).map(({ value, label }) =>
      move(table, id, "renew_drive", { label: `Replace ${quoted(label)}`, run: () => renewDrive(table, id, value) }),
    ),
    table.isGm &&
      move(
        table,
        id,
        "accomplish_drive",
        { label: "Declare a drive accomplished", hint: hints.accomplish_drive, run: () => accomplishDrive(table, id) },
        mayAccomplish,
      ),
  ];
}
