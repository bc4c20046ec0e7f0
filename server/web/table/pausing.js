// The pause, which every screen and dialog shows and offers.

import { button, flushButtons } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";

/** The look of the dialog that confirms a pause, which has no need to offer one. */
export const PAUSING = "pausing";

/** @param {Table} table */
const linesButton = (table) => button("Lines and veils", () => table.views.lines(table), "small quiet");

/** @param {Table} table */
function confirmPause(table) {
  ask({
    title: "Pause the table?",
    verb: "Pause",
    draft: false,
    look: PAUSING,
    fields: () =>
      html`<p>The story stops until a GM resumes it. You need no reason. Nobody, not even the GM, is told who asked.</p>
        ${flushButtons(linesButton(table))}`,
    send: () => void table.send({ type: "pause" }), // The dialog closes at once, and the banner shows the wait.
  });
}

/** @param {Table} table */
export const pauseButton = (table) =>
  when(!table.live.paused && !table.pauses.pending.length, () =>
    button(html`${icon("pause")} Pause`, () => confirmPause(table), "small pause"),
  );

/** @param {Table} table */
export function pauseBanner(table) {
  const [asked] = table.pauses.pending;
  const paused = () => html`
    <p><strong>Someone has paused the table.</strong> Take the time you need. Chat still works.</p>
    ${linesButton(table)} ${when(table.isGm, () => button("Resume", () => table.send({ type: "resume" }), "small"))}
  `;
  const pausing = () => html`
    <p><strong>Pausing the table…</strong> The others have not been told yet.</p>
    ${when(!asked.hasLeft, () => button("Take it back", () => table.pauses.withdraw(asked.id), "small"))}
  `;
  if (table.live.paused || asked) table.hasLostPause = false;

  if (table.hasLostPause)
    return html`<div class="banner trouble crowded">
      <p><strong>Your pause did not reach the table.</strong></p>
      ${button("Pause now", () => void table.send({ type: "pause" }), "small")}
      ${button("Never mind", () => (table.hasLostPause = false), "small quiet")}
    </div>`;
  return when(
    table.live.paused || asked,
    () => html`<div class="banner calm crowded">${icon("pause")} ${table.live.paused ? paused() : pausing()}</div>`,
  );
}
