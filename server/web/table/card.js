// The frame of a card on the board: a roll, a conflict or a claim.

import { hint } from "../ui/controls.js";
import { html, when } from "../ui/html.js";

/** @param {Table} table @param {Wire.Waiting} waiting */
export const awaited = (table, { seat }) => (seat ? table.view.seats[seat]?.name : "the GM");

/** @param {Table} table @param {string} subject @param {string} heading @param {string} title @param {Html} body */
export function card(table, subject, heading, title, body) {
  const waiting = Object.values(table.view.waiting).find((waiting) => waiting.subject === subject);
  const isMine = waiting && table.acts && table.isAwaited(waiting);
  return html`
    <article class="card ${isMine ? "mine" : ""}" data-subject=${subject} aria-label=${heading} tabindex="-1">
      <div>
        <p class="label">${heading}</p>
        <h2 dir="auto">${title}</h2>
      </div>
      ${body}
      ${when(isMine ? undefined : waiting, (waiting) => hint(`Waiting on ${awaited(table, waiting)}.`))}
    </article>`;
}
