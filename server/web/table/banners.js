// What nobody should miss: a bad connection, a pause, and what the table is waiting for.

import { button } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { counted } from "../ui/words.js";
import { showCard } from "./panes.js";

/** @param {Table} table */
function trouble({ connection }) {
  const unsent = connection.pending.size
    ? ` ${counted(connection.pending.size, "move")} will be sent when it is back.`
    : "";
  if (connection.state === "lost") return `The connection is lost. Trying again; what you type is kept.${unsent}`;
  return [...connection.pending.values()].find(({ delay }) => delay)?.delay;
}

/** @param {Table} table */
const paused = (table) => html`
  <div class="banner calm">
    ${icon("pause")}
    <p><strong>Someone has paused the table.</strong> Take the time you need. Chat still works.</p>
    ${when(table.isGm, () => button("Resume", () => table.send({ type: "resume" }), "small"))}
  </div>
`;

/** @param {Table} table */
function perspectiveBanner(table) {
  const back = changing(() => {
    table.perspective = undefined;
  });
  const what = table.perspective?.seat ? `the table as ${table.live.seats[table.me]?.name} does` : "the past";
  return html`
    <div class="banner calm">
      <p>You are seeing <strong>${what}</strong>. Nothing can be changed from here.</p>
      ${button("Back to the table", back, "small")}
    </div>
  `;
}

/** @param {Table} table @param {Wire.Waiting} waiting */
export function answer(table, waiting) {
  const dialog = table.game.answers[waiting.command];
  return dialog ? dialog(table, waiting) : showCard(waiting.subject);
}

/** @param {Table} table */
const waitingOnYou = (table) => html`
  <div class="banner urgent">
    <strong class="label">Waiting on you</strong>
    <div class="waits">
      ${table.waits.map((waiting) => button(waiting.text, () => answer(table, waiting), "small"))}
    </div>
  </div>
`;

/** @param {Table} table */
export const banners = (table) => html`
  <section class="banners" aria-label="Notices">
    <div role="status">
      ${when(
        trouble(table),
        (text) =>
          html`<div class="banner trouble">
            ${icon("warning")}
            <p>${text}</p>
          </div>`,
      )}
    </div>
    ${when(table.perspective, () => perspectiveBanner(table))} ${when(table.view.paused, () => paused(table))}
    ${when(table.waits.length, () => waitingOnYou(table))}
  </section>
`;
