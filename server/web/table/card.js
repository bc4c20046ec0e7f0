// The frame of a card on the board: a roll, a conflict or a claim.

import { button, hint, iconButton, offered } from "../ui/controls.js";
import { menu } from "../ui/dialog.js";
import { html, nothing, when } from "../ui/html.js";
import { percent } from "../ui/words.js";

/** @param {Table} table @param {Wire.Waiting} waiting */
export const awaited = (table, { seat }) => (seat ? table.name(seat) : "the GM");

/** @param {Table} table @param {string} subject @param {string} heading @param {string} title @param {Html} body */
export function card(table, subject, heading, title, body) {
  const waiting = Object.values(table.view.waiting).find((waiting) => waiting.subject === subject);
  const isMine = waiting && table.acts && table.isAwaited(waiting);
  // Steps towards the dice can be made one on top of another. Any other move settles something, so the card waits.
  const isBusy = table.pending(subject).some(({ type }) => !table.game.beforeDice.includes(type));
  return html`
    <article
      class="card ${isMine ? "mine" : ""}"
      aria-busy=${isBusy}
      data-subject=${subject}
      aria-label=${heading}
      tabindex="-1"
    >
      <div>
        <p class="label">${heading}</p>
        <h2>${title}</h2>
      </div>
      ${body} ${when(isMine ? undefined : waiting, (waiting) => hint(`Waiting on ${awaited(table, waiting)}.`))}
    </article>
  `;
}

/**
 * A card's buttons: the likely moves in a row, and the rare ones in a menu.
 * @param {string} title @param {Choices} likely @param {Choices} rare
 */
export const cardMoves = (title, likely, rare) =>
  when(
    likely.some(Boolean) || rare.some(Boolean),
    () => html`
      <div class="moves">
        <div class="buttons spacer">
          ${offered(likely).map(({ label, run }, index) => button(label, run, index ? "" : "primary"))}
        </div>
        ${when(rare.some(Boolean), () => iconButton("more", `Options for ${title.toLowerCase()}`, () => menu(title, rare)))}
      </div>
    `,
  );

/**
 * A subject as it stood when a form about it was opened, and one's own moves had landed. It is looked at again only
 * once the server has said that it has changed, so that no field goes while it is being filled in.
 * @template T
 * @param {Table} table @param {() => T} look
 */
export function asSeen(table, look) {
  let [now, seq, isSettling] = [look(), table.seq, true];
  return {
    get now() {
      if (isSettling) [now, seq, isSettling] = [look(), table.seq, table.outbox.pending.length > 0];
      return now;
    },
    /** @param {Command} command @returns {Promise<Wire.Done>} */
    send: (command) =>
      table.send(command, seq).catch((refusal) => {
        if (refusal.code === "stale") [now, seq] = [look(), table.seq];
        throw refusal;
      }),
  };
}

/**
 * For a narration's form: what its words must find if the card goes before they are sent.
 * @param {Table} table @param {string} subject
 */
export const aboutRoll = ({ timeline }, subject) => ({
  subject,
  dice: timeline.entries.find((entry) => entry.subject === subject && entry.dice && !entry.undone)?.action,
});

/** @param {{name: string, chance: number, exact?: string}[]} outcomes @param {string} [look] */
export const oddsView = (outcomes, look = "") =>
  html`<dl class="odds ${look}">
    ${outcomes.map(
      ({ name, chance, exact }) =>
        html`<div title=${exact ?? nothing}>
          <dt dir="auto">${name}</dt>
          <dd>${percent(chance)}</dd>
        </div>`,
    )}
  </dl>`;
