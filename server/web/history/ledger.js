// Why a sheet says what it says.

import { hint, rows, sentence } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { paged } from "../ui/paging.js";
import { date } from "../ui/words.js";
import { byAction, changeView } from "./changes.js";
import { sourceButton } from "./moment.js";

/** @param {Table} table @param {string} character @param {string} [part] */
export function showLedger(table, character, part) {
  /** @param {Http.LedgerLine[] | undefined} last @param {number} limit */
  async function fetchAfter(last, limit) {
    const params = { character, part, before: last?.[0].action, limit };
    return byAction((await table.read("GET ./characters/{character}/ledger", params)).changes).reverse();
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
  open(`${table.name(character)}’s ${part ?? "ledger"}`, () => ledger(list, "Nothing has changed here."), "wide");
}
