// The characters' cards. The game draws the sheet; what the table knows of a character is here.

import { hint, iconButton, section, tag } from "../ui/controls.js";
import { menu } from "../ui/dialog.js";
import { html, repeat, when } from "../ui/html.js";
import { counted } from "../ui/words.js";
import { characterChoices } from "./character.js";
import { later } from "./later.js";

const STATUSES = { active: "", aside: "Set aside", dead: "Dead", retired: "Retired" };

/** A part of a sheet that opens its ledger. @param {Table} table @param {string} character @param {string} part @param {Html} label */
export const why = (table, character, part, label) => html`
  <button type="button" class="why" title="How did it come to this?" @click=${() => later.ledger(table, character, part)}>${label}</button>`;

/** @param {Table} table @param {string} id */
function card(table, id) {
  const { name, seat, status } = table.view.characters[id];
  const showMenu = () => menu(name, characterChoices(table, id));
  return html`
    <article class="sheet ${status} ${table.owns(id) && !table.isGm ? "mine" : ""}" aria-label=${name} tabindex="-1">
      <div class="sheet-head">
        <div>
          <h3 dir="auto">${name}</h3>
          <p class="hint">
            ${table.owns(id) ? "Yours" : (table.view.seats[seat]?.name ?? "No player")}${when(id in table.view.present, () => " · in the scene")}
          </p>
        </div>
        ${when(STATUSES[status], tag)} ${iconButton("more", `Options for ${name}`, showMenu)}
      </div>
      ${table.game.sheet(table, id)}
    </article>`;
}

/** @param {Table} table */
export function sheets(table) {
  const { characters } = table.view;
  const ids = Object.keys(characters).sort((a, b) => Number(table.owns(b)) - Number(table.owns(a)));
  const { playing = [], gone = [] } = Object.groupBy(ids, (id) =>
    characters[id].status === "active" ? "playing" : "gone",
  );
  const cards = (/** @type {string[]} */ ids) =>
    repeat(
      ids,
      (id) => id,
      (id) => card(table, id),
    );
  return section(
    "Characters",
    html`
    ${playing.length ? cards(playing) : hint("Nobody is in play yet.")}
    ${when(
      gone.length,
      () => html`
      <details class="fold"><summary>${counted(gone.length, "character")} out of play</summary>${cards(gone)}</details>`,
    )}`,
    when(table.game.mayCreate(table), () => iconButton("plus", "New character", () => table.game.create(table))),
  );
}
