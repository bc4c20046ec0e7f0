// Why a sheet or a clock says what it says.

import { hint, rows, sentence } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { paged } from "../ui/loading.js";
import { date } from "../ui/words.js";
import { sourceButton } from "./moment.js";

/** @param {Table} table @param {string} character @param {string} [part] */
export function showLedger(table, character, part, what = "ledger") {
  const title = `${table.name(character)}’s ${what}`;
  show(table, title, (page) => table.read("GET ./characters/{character}/ledger", { character, part, ...page }));
}

/** @param {Table} table @param {string} title @param {string} [part] */
export const showSharedLedger = (table, title, part) =>
  show(table, title, (page) => table.read("GET ./shared-sheet/ledger", { part, ...page }));

/** @param {Table} table @param {string} clock @param {string} name */
export const showClockLedger = (table, clock, name) =>
  show(table, name, (page) => table.read("GET ./clocks/{clock}/ledger", { clock, ...page }));

/** @param {Table} table @param {string} title @param {(page: {before?: number, limit: number}) => Promise<Http.Ledger>} read */
function show(table, title, read) {
  /** @param {Http.LedgerLine[] | undefined} last @param {number} limit */
  async function fetchAfter(last, limit) {
    return byAction((await read({ before: last?.[0].action, limit })).changes).reverse();
  }
  const ledger = paged(fetchAfter, table);
  /** @param {Http.LedgerLine[]} changes Those of one action. */
  const row = (changes) => {
    const [{ cause, cause_parts, by, at, action }] = changes;
    return html`
      <li>
        <div>
          ${changes.map((change) => html`<p class="change">${changeView(change)}</p>`)}
          <p>${sentence({ text: cause, parts: cause_parts })}</p>
          <small><bdi>${by}</bdi> · ${date(at)}</small>
        </div>
        ${sourceButton(table, action)}
      </li>
    `;
  };
  /** @param {Http.LedgerLine[][]} actions */
  const list = (actions) => [hint("Each change that stands, the latest first."), rows(actions.map(row), "ledger")];
  open(title, () => ledger(list, "Nothing has changed here."), "wide");
}

/** @param {Wire.Change} change */
export function changeView({ label, before, after }) {
  if (before === undefined) return html`${label}: <ins dir="auto">${after}</ins> <small>added</small>`;
  if (after === undefined) return html`${label}: <del dir="auto">${before}</del> <small>removed</small>`;
  return html`${label}: <bdi>${before}</bdi> <span role="img" aria-label="becomes">→</span>
    <strong dir="auto">${after}</strong>`;
}

/** @template {{action: number}} T @param {T[]} items */
export const byAction = (items) => [...Map.groupBy(items, ({ action }) => action).values()];
