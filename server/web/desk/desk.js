// Beside the story: the GM's screen, or for everyone else the state of the table.

import { answer } from "../table/banners.js";
import { awaited } from "../table/card.js";
import { later } from "../table/later.js";
import { button, choiceList, hint, iconButton, rows, section } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { ROLES } from "../ui/words.js";
import { boundaries } from "./boundaries.js";
import { threads } from "./threads.js";

/** @param {Table} table */
function pacing(table) {
  const revisions = html`
    ${button("Undo the latest", () => later.revise(table, { type: "undo" }), "small quiet")}
    ${button("Redo", () => later.revise(table, { type: "redo" }), "small quiet")}
  `;
  if (!table.isGm) return section("Your moves", html`<div class="buttons flush">${revisions}</div>`);
  return section(
    "Pacing",
    html`
      <div class="buttons">${boundaries(table).map(({ label, run }) => button(label, run, "small"))}</div>
      ${when(!table.view.boundaries.includes("frame_scene"), () => hint("The scene cannot end while something in it is unfinished."))}
      <div class="buttons flush">${revisions}</div>
    `,
  );
}

/** @param {Table} table */
function others(table) {
  const waits = Object.values(table.view.waiting).filter((waiting) => !table.isAwaited(waiting));
  const standIns = waits.map((waiting) => ({
    label: waiting.text,
    hint: `Stand in for ${awaited(table, waiting)}`,
    run: () => answer(table, waiting),
  }));
  const lines = waits.map(
    (waiting) =>
      html`<li>
        <div>${waiting.text} <small>${awaited(table, waiting)}</small></div>
      </li>`,
  );
  return when(waits.length, () => section("Waiting on others", table.directs ? choiceList(standIns) : rows(lines)));
}

/** @param {Table} table */
function present(table) {
  /** @param {[string, Wire.PresentView]} someone */
  const row = ([character, { name }]) => html`
    <li>
      <div>${name}</div>
      ${when(table.plays(character), () => iconButton("close", `${name} leaves the scene`, () => table.send({ type: "leave_scene", character })))}
    </li>
  `;
  const all = Object.entries(table.view.present);
  return when(all.length, () => section("In the scene", rows(all.map(row))));
}

/** @param {Table} table */
function seats(table) {
  /** @param {[string, Wire.SeatView]} seat */
  const row = ([seat, { name, role }]) => {
    const isHere = table.online.includes(seat);
    return html`
      <li>
        <span class="presence ${isHere ? "here" : ""}" role="img" aria-label=${isHere ? "Here" : "Away"}></span>
        <div>${name} <i class="hint">${ROLES[role]}${when(seat === table.me, () => ", you")}</i></div>
        ${when(table.isGm, () => iconButton("more", `Options for ${name}’s seat`, () => later.seat(table, seat)))}
      </li>
    `;
  };
  const invite = when(table.isGm, () => button("Invite", () => later.invite(table), "small quiet"));
  return section("Seats", rows(Object.entries(table.view.seats).map(row)), invite);
}

/** @param {Table} table */
const shelf = (table) =>
  section(
    table.isGm ? "Behind the screen" : "The world",
    choiceList([
      table.isGm && {
        label: "Secret notes",
        hint: "Yours alone, until you reveal one.",
        run: () => later.notes(table),
      },
      {
        label: "Cast",
        hint: table.isGm ? "NPCs, and their secrets." : "The people you have met.",
        run: () => later.cast(table),
      },
      table.isGm && { label: "Options", hint: "Real dice, and other house rules.", run: () => later.options(table) },
    ]),
  );

/** @param {Table} table */
export const desk = (table) => html`
  ${when(table.role !== "spectator", () => pacing(table))} ${shelf(table)} ${others(table)} ${present(table)}
  ${threads(table)} ${seats(table)}
`;
