// Clocks: how one is drawn, and what can be done with it.

import { isolated } from "../core/text.js";
import { reveal } from "../threads/moves.js";
import { beyondTheView } from "../threads/threads.js";
import { iconButton, rows, secretTag } from "../ui/controls.js";
import { ask, menu } from "../ui/dialog.js";
import { line, number, tick as tickBox } from "../ui/fields.js";
import { eachById, html, svg, when } from "../ui/html.js";

/** @param {number} turns Clockwise from the top. */
const rim = (turns) =>
  `${(24 + 22 * Math.sin(2 * Math.PI * turns)).toFixed(2)} ${(24 - 22 * Math.cos(2 * Math.PI * turns)).toFixed(2)}`;

/** @param {Wire.Dial} dial */
export function dial({ segments, filled }) {
  /** @param {unknown} _ @param {number} index */
  const segment = (_, index) => svg`<path
    class=${index < filled ? "filled" : ""}
    d="M24 24L${rim(index / segments)}A22 22 0 0 1 ${rim((index + 1) / segments)}z" />`;
  return html`
    <svg class="dial" viewBox="0 0 48 48" role="img" aria-label="${filled} of ${segments} segments filled">
      ${Array.from({ length: segments }, segment)}
    </svg>
  `;
}

/** @param {Table} table */
export function startClock(table) {
  ask({
    title: "Start a clock",
    verb: "Start it",
    fields: (draft) => [
      line("name", "What happens when it fills", {
        hint: draft.has("secret") ? "Only GMs see it." : "Everyone sees it.",
        example: "The guards raise the alarm",
      }),
      number("segments", "Segments", { value: "6", min: 2, max: 24, hint: "4 is soon, and 8 is a long way off." }),
      number("filled", "Filled already", { min: 0, optional: true }),
      when(table.isGm, () => tickBox("secret", "Keep it secret", { hint: "You can reveal it later." })),
    ],
    send: (answers) =>
      table.send({
        type: "start_clock",
        name: answers.text("name"),
        segments: answers.number("segments"),
        filled: answers.number("filled"),
        secret: answers.has("secret") || undefined,
      }),
  });
}

/** @param {Table} table @param {string} clock @param {string} name @param {1 | -1} way */
function tick(table, clock, name, way) {
  const verb = way > 0 ? "Fill" : "Clear";
  ask({
    title: `${verb} segments of ${isolated(name)}`,
    verb,
    draft: `${verb} ${clock}`,
    fields: () => [
      line("reason", "Why", { optional: true, hint: "For its ledger, and the recap." }),
      number("by", "How many", { value: "1", min: 1, max: 24 }),
    ],
    send: (answers) =>
      table.send({
        type: "tick_clock",
        clock,
        by: way * answers.number("by"),
        reason: answers.optional("reason"),
      }),
  });
}

/** @param {Table} table @param {string} clock @param {string} name */
function end(table, clock, name) {
  ask({
    title: `End ${isolated(name)}`,
    verb: "End the clock",
    draft: `end ${clock}`,
    fields: () => line("how", "How it ended", { optional: true }),
    send: (answers) => table.send({ type: "end_clock", clock, how: answers.optional("how") }),
  });
}

/** @param {Table} table @param {Http.PrepClock} clock */
function clockRow(table, { id: clock, name, segments, filled, secret }) {
  const [mayFill, mayClear] = [table.acts && filled < segments, table.acts && filled > 0];
  const showLedger = () => table.views[secret ? "secretClock" : "clockLedger"](table, clock, name);
  const more = () =>
    menu(name, [
      mayClear && { label: "Clear segments", run: () => tick(table, clock, name, -1) },
      { label: "Ledger", hint: "Every change, with its cause.", run: showLedger },
      table.directs && secret && { label: "Reveal", run: () => reveal(table, clock, name) },
      table.directs && { label: "End the clock", run: () => end(table, clock, name) },
    ]);
  return html`
    <li>
      <button type="button" class="why" title="How did it come to this?" @click=${showLedger}>
        ${dial({ segments, filled })}
      </button>
      <bdi>${name}</bdi>
      <small>${filled < segments ? `${filled} of ${segments}` : "Full"} ${when(secret, secretTag)}</small>
      ${when(mayFill, () => iconButton("plus", `Fill ${name}`, () => tick(table, clock, name, 1)))}
      ${iconButton("more", `Options for ${name}`, more)}
    </li>
  `;
}

/** @param {Table} table @param {Http.PrepClock[]} clocks */
export const clockRows = (table, clocks) =>
  rows(
    eachById(clocks, (clock) => clockRow(table, clock)),
    "clocks",
  );

/** @param {Table} table @returns {Http.PrepClock[]} The table's, and for a GM the secret ones. */
export function allClocks(table) {
  const shown = table.view.clocks;
  const secret = (table.isGm && beyondTheView(table)?.secret_clocks) || [];
  return [
    ...Object.entries(shown).map(([id, clock]) => ({ id, ...clock })),
    ...secret.filter(({ id }) => !(id in shown)),
  ];
}
