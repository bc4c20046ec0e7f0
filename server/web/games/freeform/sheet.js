// A character's sheet, or the shared one, laid out from the GM's design.

import { stacked } from "../../characters/sheets.js";
import { isolated } from "../../core/text.js";
import { showSharedLedger } from "../../history/ledger.js";
import { move } from "../../table/reasons.js";
import { button, buttons, hint, iconButton, pressed } from "../../ui/controls.js";
import { html, when } from "../../ui/html.js";
import { changeSheet, recordDeath } from "./changing.js";
import { mark, mayChange, nameOf, numberOf, SHARED, sheetOf, statsOf } from "./fields.js";
import { makeRoll, rollStat } from "./rolling.js";

const MOST_BOXES = 12;
const MOST_WHEN_FOLDED = 4;

/** @param {FreeformTable} table @param {string} owner */
function groups(table, owner) {
  const { fields, order } = sheetOf(table, owner);
  const [isOpen, mayRoll] = [mayChange(table, owner), owner !== SHARED && table.may(owner, "make_roll")];
  /** @param {string} key */
  const rollFor = (key) => table.view.design.rolls.find((roll) => statsOf(table, roll).includes(key));
  /** @param {string} key */
  const history = (key) =>
    owner === SHARED
      ? showSharedLedger(table, isolated(fields[key].name), `fields.${key}`)
      : table.views.ledger(table, owner, `fields.${key}`, isolated(fields[key].name));
  /** @param {string} key @param {Html} value */
  const part = (key, value, title = "How did it come to this?", run = () => history(key)) => html`
    <button type="button" class="why" title=${title} @click=${pressed(run)}>
      <bdi class="label">${fields[key].name}</bdi> ${value}
    </button>
  `;

  /** @param {string} key */
  function stat(key) {
    const [value, roll] = [html`<strong>${numberOf(table, owner, key)}</strong>`, rollFor(key)];
    return roll && mayRoll ? part(key, value, "Roll it", () => rollStat(table, owner, roll.id, key)) : part(key, value);
  }

  /** @param {string} key */
  function counter(key) {
    const [{ name, maximum = 0 }, now] = [fields[key], numberOf(table, owner, key)];
    const hasBoxes = maximum > 0 && maximum <= MOST_BOXES && now <= maximum && now >= 0;
    /** @param {unknown} _ @param {number} n Pressing the last full box clears it. */
    const box = (_, n) =>
      html`<button
        type="button"
        class="repeats"
        aria-label="${name}, box ${n + 1}"
        aria-pressed=${n < now}
        ?disabled=${!isOpen}
        @click=${() => mark(table, owner, key, n + 1 === now ? -1 : n + 1 - now)}
      ></button>`;
    return html`
      <div class="track">
        ${part(key, html`<span><strong>${now}</strong>${when(maximum, () => ` of ${maximum}`)}</span>`)}
        ${when(hasBoxes, () => html`<div class="boxes">${Array.from({ length: maximum }, box)}</div>`)}
        ${when(isOpen && !hasBoxes, () => [
          iconButton("minus", `Lower ${name}`, () => mark(table, owner, key, -1), "repeats"),
          iconButton("plus", `Raise ${name}`, () => mark(table, owner, key, 1), "repeats"),
        ])}
      </div>
    `;
  }

  /** @param {string} key */
  function writing(key) {
    const lines = (fields[key].items ?? [fields[key]]).flatMap(({ text }) => (text ? html`<bdi>${text}</bdi>` : []));
    return lines.length ? part(key, stacked(lines)) : [];
  }

  /** @param {[string | undefined, string[]]} group */
  function groupView([name, keys]) {
    const {
      stats = [],
      counters = [],
      words = [],
    } = Object.groupBy(keys, (key) => {
      const { kind } = fields[key];
      if (kind === "list" || kind === "text") return "words";
      return kind === "number" && owner !== SHARED && rollFor(key) ? "stats" : "counters";
    });
    const writings = words.flatMap(writing);
    return when(
      stats.length + counters.length + writings.length,
      () => html`
        <div class="field-group">
          ${when(name, () => html`<h4 dir="auto">${name}</h4>`)}
          ${when(stats.length, () => html`<div class="stats">${stats.map(stat)}</div>`)} ${counters.map(counter)}
          ${writings}
        </div>
      `,
    );
  }

  return [
    [...Map.groupBy(order, (key) => fields[key].group)].map(groupView),
    when(isOpen, () =>
      buttons(
        when(mayRoll, () => button("Roll with terms", () => makeRoll(table, owner), "small")),
        button("Change the sheet", () => changeSheet(table, owner), "small"),
      ),
    ),
  ];
}

/**
 * In a line or two, until it is opened.
 * @param {FreeformTable} table @param {string} owner
 */
function folded(table, owner) {
  const { fields, order } = sheetOf(table, owner);
  const tracks = order.filter((key) => fields[key].maximum).slice(0, MOST_WHEN_FOLDED);
  const line = tracks.map(
    (key) => `${isolated(fields[key].name)}\u00a0${numberOf(table, owner, key)}/${fields[key].maximum}`,
  );
  return html`<details class="folded-sheet">
    <summary>${line.join(" · ") || "The sheet"}</summary>
    ${groups(table, owner)}
  </details>`;
}

/** @param {FreeformTable} table @param {string} id */
export function sheet(table, id) {
  if (!table.view.design.fields.length && !sheetOf(table, id).order.length)
    return hint("The GM has yet to design the sheet.");
  return (table.owns(id) ? groups : folded)(table, id);
}

/** @param {FreeformTable} table */
export const sharedSheet = (table) =>
  when(
    sheetOf(table, SHARED).order.length,
    () => html`
      <article class="sheet active" aria-label=${table.view.design.shared_name} tabindex="-1">
        <div class="sheet-head">
          <div>
            <h3 dir="auto">${table.view.design.shared_name}</h3>
            <p class="hint">Shared by everyone</p>
          </div>
          ${button("Ledger", () => showSharedLedger(table, nameOf(table, SHARED)), "small quiet")}
        </div>
        ${folded(table, SHARED)}
      </article>
    `,
  );

/** @param {FreeformTable} table @param {string} id @returns {Choices} */
export const choices = (table, id) => [
  move(table, id, "make_roll", { label: "Make a roll", run: () => makeRoll(table, id) }),
  move(table, id, "change_sheet", { label: "Change the sheet", run: () => changeSheet(table, id) }),
  move(table, id, "record_death", { label: "Record a death", danger: true, run: () => recordDeath(table, id) }),
];
