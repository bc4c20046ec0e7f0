// Every event ever recorded, struck or not, the latest first.

import { go } from "../table/places.js";
import { paragraph, row, rows, sentence, tag } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { choosing } from "../ui/drawing.js";
import { select } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { fetched, paged } from "../ui/loading.js";
import { date, plain, sessionOptions } from "../ui/words.js";
import { byAction } from "./ledger.js";
import { sourceButton } from "./moment.js";

/** @param {Record<string, {name: string}>} things */
const byName = (things) => Object.entries(things).map(([value, { name }]) => ({ value, label: name }));

/** @param {Table} table @param {Http.AuditEvent[]} events Those of one action. */
function actionRow(table, events) {
  const [{ action, by, at, undone }] = events;
  const text = sentence(events[0]);
  const facts = html`${when(by, () => html`<bdi>${by}</bdi> · `)}${date(at)} ·
  ${events.map(({ type }) => plain(type)).join(", ")}`;
  /** @param {string} label @param {unknown} words */
  const version = (label, words) => html`<span class="label">${label}</span> ${paragraph(words, "other-words")}`;
  const others = events.map(({ type, data, first_written: first = [] }) => [
    first.map((words) => version("First written", words)),
    when(type === "wording_corrected", () => version("Corrected to", data.text)),
  ]);
  return row(
    [undone ? html`<del>${text}</del> ${tag("Undone")}` : text, html`<div>${others}</div>`],
    facts,
    sourceButton(table, action),
  );
}

/** @param {Table} table @param {Record<string, string | undefined>} only */
function eventsView(table, only) {
  /**
   * The log is read only forwards, so ever longer stretches are read until one has events.
   * @param {number} end @param {number} span @returns {Promise<Http.AuditEvent[]>}
   */
  async function before(end, span) {
    const start = Math.max(0, Math.min(end - 1, table.viewpoint.at ?? table.seq) - span);
    const events = /** @type {Http.AuditEvent[]} */ ([]);
    for (let count = -1; count < events.length;) {
      count = events.length;
      const page = await table.read("GET ./log", { ...only, after: events.at(-1)?.seq ?? start, limit: span });
      events.push(...page.events.filter(({ seq }) => seq < end));
    }
    return events.length || !start ? events.reverse() : before(start + 1, 2 * span);
  }
  /** @param {Http.AuditEvent | undefined} last @param {number} limit */
  const earlier = async (last, limit) => (await before(last?.seq ?? Infinity, limit)).slice(0, limit);
  const log = paged(earlier, table, () => only);
  return () =>
    log((events) => rows(byAction(events).map((each) => actionRow(table, each.reverse()))), "No event fits.");
}

/**
 * A secret clock is outside the story, so it has no ledger: only the events that name it.
 * @param {Table} table @param {string} clock @param {string} name
 */
export const showSecretClock = (table, clock, name) => open(name, eventsView(table, { character: clock }), "wide");

/** @param {Table} table */
export function showAudit(table) {
  const about = fetched(() => table.aboutGame());
  const types = () => (about.latest()?.events ?? []).map((value) => ({ value, label: plain(value) }));
  /** @type {Record<string, string | undefined>} */
  const only = {};
  const log = eventsView(table, only);
  const narrow = choosing(({ name, value }) => (only[name] = value || undefined));
  /** @param {string} name @param {string} label @param {{value: string, label: string}[]} options */
  const filter = (name, label, options) => select(name, label, [{ value: "", label: "All" }, ...options], only[name]);
  const body = () => html`
    <div class="filters" @change=${narrow}>
      ${filter("session", "Session", sessionOptions(table.view))} ${filter("seat", "Seat", byName(table.view.seats))}
      ${filter("character", "Character", byName(table.view.characters))} ${filter("type", "Event", types())}
    </div>
    ${log()}
  `;
  go({ place: "story", show: "audit" }, { title: () => "Audit", body });
}
