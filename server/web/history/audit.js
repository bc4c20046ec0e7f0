// Every event ever recorded, struck or not.

import { rows, tag } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { select } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";
import { changing } from "../ui/screen.js";
import { date, plain } from "../ui/words.js";
import { byAction } from "./changes.js";
import { sourceButton } from "./moment.js";

/** @param {string} name @param {string} label @param {[value: string, label: string][]} options */
const filter = (name, label, options) =>
  select(
    name,
    label,
    [["", "All"], ...options].map(([value, label]) => ({ value, label })),
  );

/** @param {Record<string, {name: string}>} things @returns {[string, string][]} */
const byName = (things) => Object.entries(things).map(([id, { name }]) => [id, name]);

/** @param {Table} table @param {Http.AuditEvent[]} events Those of one action. */
function row(table, events) {
  const [{ action, text, by, at, undone }] = events;
  return html`
    <li>
      <div>
        <p dir="auto">${undone ? html`<del>${text}</del> ${tag("Struck")}` : text}</p>
        <small>${when(by, () => `${by} · `)}${date(at)} · ${events.map(({ type }) => plain(type)).join(", ")}</small>
      </div>
      ${sourceButton(table, action)}
    </li>
  `;
}

/** @param {Table} table */
export function showAudit(table) {
  /** @type {Record<string, string | undefined>} */
  const only = {};
  /**
   * The kinds of event met so far, which are what the filter offers.
   * @type {Set<string>}
   */
  const types = new Set();

  /** @param {Http.AuditEvent | undefined} last @param {number} limit */
  async function fetchAfter(last, limit) {
    const { events } = await table.api.json("GET ./log", { ...only, after: last?.seq, limit });
    for (const { type } of events) types.add(type);
    return events;
  }

  const log = paged(fetchAfter, () => JSON.stringify([only, table.versionOf()]));
  const narrow = changing((/** @type {{target: HTMLSelectElement}} */ { target }) => {
    only[target.name] = target.value || undefined;
  });
  open(
    "Audit",
    () => html`
      <div class="filters" @change=${narrow}>
        ${filter(
          "session",
          "Session",
          Array.from({ length: table.live.sessions }, (_, index) => [`${index + 1}`, `Session ${index + 1}`]),
        )}
        ${filter("seat", "Seat", byName(table.live.seats))}
        ${filter("character", "Character", byName(table.live.characters))}
        ${filter(
          "type",
          "Event",
          [...types].map((type) => [type, plain(type)]),
        )}
      </div>
      ${log((events) => rows(byAction(events).map((each) => row(table, each))), "No event fits.")}
    `,
    "wide",
  );
}
