// Beside the story: the GM's screen, or for everyone else the state of the table.

import { isolated } from "../core/text.js";
import { linked } from "../pages/entries.js";
import { atHand } from "../pages/rows.js";
import { awaited } from "../table/card.js";
import { whyNot } from "../table/reasons.js";
import { answer } from "../table/waiting.js";
import { threads } from "../threads/threads.js";
import { button, choiceList, flushButtons, hint, iconButton, row, rows, section, tag } from "../ui/controls.js";
import { byId, html, when } from "../ui/html.js";
import { ROLES } from "../ui/words.js";
import { boundaries } from "./boundaries.js";
import { allClocks, clockRows } from "./clocks.js";

/** @param {Table} table */
function pacing(table) {
  const revisions = html`
    <div class="buttons flush">
      ${button("Undo the latest", () => table.views.revise(table, { type: "undo" }), "small quiet")}
      ${button("Redo", () => table.views.revise(table, { type: "redo" }), "small quiet")}
    </div>
  `;
  if (!table.isGm) return section("Your moves", revisions);
  const all = boundaries(table);
  const reasons = whyNot(table, all);
  /** @param {(typeof all)[number]} choice */
  const pace = ({ label, run, barred, leads }) =>
    barred
      ? html`<button type="button" class="button small" disabled>${label}</button>`
      : button(label, run, leads ? "small primary" : "small");
  return section("Pacing", [
    html`<div class="pacing">${all.map(pace)}</div>`,
    reasons ? flushButtons(button(reasons.label, reasons.run, "small quiet")) : "",
    revisions,
  ]);
}

/** @param {Table} table */
function others(table) {
  const waits = Object.values(table.view.waiting).filter((waiting) => !table.isAwaited(waiting));
  const standIns = waits.map((waiting) => ({
    label: waiting.text,
    hint: `Stand in for ${awaited(table, waiting)}`,
    run: () => answer(table, waiting),
  }));
  const lines = waits.map((waiting) => row(waiting.text, awaited(table, waiting)));
  return when(waits.length, () => section("Waiting on others", table.directs ? choiceList(standIns) : rows(lines)));
}

/** @param {Table} table */
function present(table) {
  const ids = Object.keys(table.view.present);
  const lines = byId(ids, (character) => {
    const { name, kind } = table.view.present[character];
    const leave = iconButton("close", `${name} leaves the scene`, () => table.send({ type: "leave_scene", character }));
    return row(linked(table, kind === "npc" ? character : undefined, name), "", table.plays(character) ? leave : "");
  });
  const bringOn =
    table.directs && table.view.scene && iconButton("plus", "Bring on an NPC", () => table.views.bringOn(table));
  return when(ids.length || bringOn, () =>
    section("In the scene", ids.length ? rows(lines) : hint("Nobody has entered it yet."), bringOn || ""),
  );
}

/** @param {Table} table */
function clocks(table) {
  const all = allClocks(table);
  const start = when(table.acts, () => iconButton("plus", "Start a clock", () => table.views.startClock(table)));
  return when(all.length || table.isGm || (table.acts && table.view.sessions), () =>
    section("Clocks", all.length ? clockRows(table, all) : hint("For a threat, or a project."), start),
  );
}

/** @param {Table} table */
function seats(table) {
  /** @param {[string, Wire.SeatView]} seat */
  const seatRow = ([seat, { name, role }]) => {
    const isHere = table.online.includes(seat);
    return html`
      <li>
        <span class="presence ${isHere ? "here" : ""}" role="img" aria-label=${isHere ? "Here" : "Away"}></span>
        <div><bdi>${name}</bdi> <i class="hint">${ROLES[role]}${when(seat === table.me, () => ", you")}</i></div>
        ${when(seat in table.view.turns, () => tag(seat === table.me ? "Your turn" : "Their turn"))}
        ${when(table.isGm, () => iconButton("more", `Options for ${name}’s seat`, () => table.views.seat(table, seat)))}
      </li>
    `;
  };
  const invite = when(table.isGm, () => button("Invite", () => table.views.invite(table), "small quiet"));
  const pass = when(table.acts && table.view.sessions, () =>
    flushButtons(button("Pass the turn", () => table.views.passTurn(table), "small quiet")),
  );
  return section("Seats", [rows(Object.entries(table.view.seats).map(seatRow)), pass], invite);
}

/** @param {Table} table */
const behindTheScreen = (table) =>
  section(
    table.isGm ? "Behind the screen" : "The world",
    choiceList([
      {
        label: "Pages",
        hint: table.isGm ? "NPCs, places and notes, and their secrets." : "Who and what you have met, and your notes.",
        run: () => table.views.pages(table),
      },
      Object.keys(table.live.lines).length > 0 && {
        label: "Lines and veils",
        hint: Object.values(table.live.lines)
          .map(({ text }) => isolated(text))
          .join(" · "),
        run: () => table.views.lines(table),
      },
      ...(table.game.deskChoices?.(table) ?? []),
      table.isGm && {
        label: "Options",
        hint: "Real dice, playing by post, and other house rules.",
        run: () => table.views.options(table),
      },
      table.isGm &&
        !!table.view.options.play_by_post && {
          label: "Discord",
          hint: "Turn pings, recaps and the story.",
          run: () => table.views.discord(table),
        },
    ]),
  );

/** @param {Table} table */
export const desk = (table) => html`
  ${when(table.role !== "spectator", () => pacing(table))} ${clocks(table)} ${when(!table.isGm, () => threads(table))}
  ${behindTheScreen(table)} ${atHand(table)} ${others(table)} ${present(table)}
  ${when(table.isGm, () => threads(table))} ${seats(table)}
`;
