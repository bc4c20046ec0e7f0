// Why a sheet says what it says.

import { hint, rows } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { date } from "../ui/words.js";
import { byAction, changeView } from "./changes.js";
import { sourceButton } from "./moment.js";

/** @param {Table} table @param {string} character @param {string} [part] */
export function showLedger(table, character, part) {
  const ledger = fetched(
    () => table.api.json("GET ./characters/{character}/ledger", { character, part }),
    () => table.versionOf(),
  );
  /** @param {Http.LedgerLine[]} changes Those of one action. */
  const row = (changes) => {
    const [{ cause, by, at, action }] = changes;
    return html`
      <li>
        <div>
          ${changes.map((change) => html`<p class="change">${changeView(change)}</p>`)}
          <p dir="auto">${cause}</p>
          <small>${by} · ${date(at)}</small>
        </div>
        ${sourceButton(table, action)}
      </li>
    `;
  };
  open(
    `${table.name(character)}’s ${part ?? "ledger"}`,
    () =>
      ledger(
        ({ changes }) => html`
          ${hint(changes.length ? "Each change that stands, the latest first." : "Nothing has changed here.")}
          ${rows(byAction(changes).reverse().map(row), "ledger")}
        `,
      ),
    "wide",
  );
}
