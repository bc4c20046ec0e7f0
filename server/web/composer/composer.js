// Under the timeline: the likeliest next moves, and the box in which to write.

import { boundaries, endSession } from "../desk/boundaries.js";
import { unsentWords } from "../table/outbox.js";
import { button, hint, offered } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { listed, sessionName } from "../ui/words.js";
import { whatHappened } from "../wrap_up/what_happened.js";
import { box } from "./box.js";

const IDLE_MS = 6 * 60 * 60 * 1000;

/** The last action before an idle spell that the GM has chosen to play on from. */
let idlenessExcused = 0;

/** @param {Table} table Its GM is asked about a session that has been left open. */
function idleQuestion(table) {
  const { entries } = table.timeline;
  const last = entries.findLast(({ story }) => story) ?? entries[0];
  const isIdle = last && table.now - Date.parse(last.at) > IDLE_MS && !table.view.options.play_by_post;
  if (!isIdle || !table.directs || !table.view.session || last.action === idlenessExcused) return undefined;

  return html`
    <div class="idle">
      <p>
        <strong>${sessionName(table.view, table.view.sessions)} is still open</strong>, and the story has not moved for
        over six hours.
      </p>
      <div class="buttons">
        ${
          table.view.boundaries.includes("end_session")
            ? button("End that session", () => endSession(table), "small primary")
            : hint("To end it, first settle what is unfinished above.")
        }
        ${button("Keep it open", () => (idlenessExcused = last.action), "small")}
      </div>
    </div>
  `;
}

/** @param {Table} table */
function prompts(table) {
  const opening = table.view.scene ? [] : boundaries(table).filter(({ opens, barred }) => opens && !barred);
  const mayPass = table.hasTurn || (table.acts && !!table.view.options.play_by_post);
  const passing = mayPass && { label: "Pass the turn", run: () => table.views.passTurn(table) };
  const choices = [...opening, ...offered([...table.game.prompts(table), passing])];
  const awaited = Object.keys(table.view.turns).flatMap((seat) => (seat === table.me ? [] : table.name(seat)));
  const whose = when(awaited.length, () => hint(`Waiting on ${listed(awaited)}`));
  const lookAt = (/** @type {number} */ index) =>
    index || table.waits.length || choices[0] === passing ? "small" : "small primary";
  const all = choices.map(({ label, run }, index) => button(label, run, lookAt(index)));
  if (table.acts && table.view.sessions)
    all.push(button(html`${icon("die")} Throw dice`, () => table.views.tray(table), "small quiet"));
  return [whose, when(all.length, () => html`<div class="prompts">${all}</div>`)];
}

/** @param {Table} table */
export function composer(table) {
  if (table.perspective?.controls)
    return html`<div class="composer"><div class="column">${table.perspective.controls()}</div></div>`;
  return html`
    <div class="composer" tabindex="-1">
      <div class="column">
        ${when(!table.perspective, () => unsentWords(table))} ${whatHappened(table)}
        ${idleQuestion(table) ?? prompts(table)}
        ${table.role === "spectator" ? hint("You are watching. You can read everything, and pause the table.") : box(table)}
      </div>
    </div>
  `;
}
