// Every event ever recorded, struck or not.

import { go } from "../table/places.js";
import { paragraph, row, rows, sentence, tag } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { select } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { paged } from "../ui/paging.js";
import { date, plain, sessionOptions } from "../ui/words.js";
import { byAction } from "./changes.js";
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

/** @param {Table} table */
export function showAudit(table) {
  const about = fetched(() => table.aboutGame());
  const types = () => (about.latest()?.events ?? []).map((value) => ({ value, label: plain(value) }));
  /** @type {Record<string, string | undefined>} */
  const only = {};

  /** @param {Http.AuditEvent | undefined} last @param {number} limit */
  const fetchAfter = async (last, limit) =>
    (await table.read("GET ./log", { ...only, after: last?.seq, limit })).events;
  const log = paged(fetchAfter, table, () => only);
  const narrow = changing((/** @type {{target: HTMLSelectElement}} */ { target }) => {
    only[target.name] = target.value || undefined;
  });
  /** @param {string} name @param {string} label @param {{value: string, label: string}[]} options */
  const filter = (name, label, options) =>
    select(
      name,
      label,
      [{ value: "", label: "All" }, ...options].map((option) => ({ ...option, checked: option.value === only[name] })),
    );
  const body = () => html`
    <div class="filters" @change=${narrow}>
      ${filter("session", "Session", sessionOptions(table.view))} ${filter("seat", "Seat", byName(table.view.seats))}
      ${filter("character", "Character", byName(table.view.characters))} ${filter("type", "Event", types())}
    </div>
    ${log((events) => rows(byAction(events).map((each) => actionRow(table, each))), "No event fits.")}
  `;
  go({ place: "story", show: "audit" }, { title: () => "Audit", body });
}
