// A character's sheet, laid out from the GM's design.

import { stacked, why } from "../../characters/sheets.js";
import { isolated } from "../../core/text.js";
import { move } from "../../table/reasons.js";
import { button, buttons, hint, iconButton } from "../../ui/controls.js";
import { html, when } from "../../ui/html.js";
import { changeSheet, recordDeath } from "./changing.js";
import { makeRoll } from "./rolling.js";

/** @import { FreeformTable } from "./index.js" */

const MOST_BOXES = 12;

/** @param {Wire.ValueView} track */
const boxes = ({ number = 0, maximum = 0 }) =>
  maximum > MOST_BOXES
    ? html`<progress aria-hidden="true" max=${maximum} value=${Math.max(number, 0)}></progress>`
    : html`<span class="boxes"
        >${Array.from({ length: maximum }, (_, n) => html`<i class=${n < number ? "full" : ""}></i>`)}</span
      >`;

/** @param {FreeformTable} table @param {string} id */
export function sheet(table, id) {
  const { fields, order } = table.view.characters[id];
  const mayChange = table.may(id, "change_sheet");
  const {
    number = [],
    track = [],
    words = [],
  } = Object.groupBy(order, (key) => {
    const { kind } = fields[key];
    return kind === "list" || kind === "text" ? "words" : kind;
  });
  /** @param {string} key @param {Html} value */
  const part = (key, value) => {
    const { name } = fields[key];
    return why(table, id, `fields.${key}`, html`<bdi class="label">${name}</bdi> ${value}`, isolated(name));
  };
  /** @param {string} key */
  function trackView(key) {
    const { name, number, maximum } = fields[key];
    return html`
      <div class="track">
        ${part(key, html`<span><strong>${number}</strong> of ${maximum}</span> ${boxes(fields[key])}`)}
        ${when(mayChange, () => [
          iconButton("minus", `Lower ${name}`, () => changeSheet(table, id, key, -1)),
          iconButton("plus", `Raise ${name}`, () => changeSheet(table, id, key, 1)),
        ])}
      </div>
    `;
  }
  /** @param {string} key */
  const linesOf = (key) =>
    (fields[key].items ?? [fields[key]]).flatMap(({ text }) => (text ? html`<bdi>${text}</bdi>` : []));
  const written = words.filter((key) => linesOf(key).length);
  const writings = html`<div class="writings">${written.map((key) => part(key, stacked(linesOf(key))))}</div>`;
  return html`
    ${when(!order.length, () => hint("The GM has yet to design the sheet."))}
    <div class="stats">${number.map((key) => part(key, html`<strong>${fields[key].number}</strong>`))}</div>
    ${track.map(trackView)}
    ${when(written.length, () =>
      table.owns(id)
        ? writings
        : html`<details>
            <summary class="label">${written.map((key) => isolated(fields[key].name)).join(" · ")}</summary>
            ${writings}
          </details>`,
    )}
    ${when(mayChange && table.owns(id), () => buttons(button("Change the sheet", () => changeSheet(table, id), "small")))}
  `;
}

/** @param {FreeformTable} table @param {string} id @returns {Choices} */
export const choices = (table, id) => [
  move(table, id, "make_roll", { label: "Make a roll", run: () => makeRoll(table, id) }),
  move(table, id, "change_sheet", { label: "Change the sheet", run: () => changeSheet(table, id) }),
  move(table, id, "record_death", { label: "Record a death", danger: true, run: () => recordDeath(table, id) }),
];
