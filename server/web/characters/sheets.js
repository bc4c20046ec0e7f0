// The characters' cards. The game draws the sheet; what the table knows of a character is here.

import { pageLink } from "../pages/names.js";
import { button, disclosure, flushButtons, hint, iconButton, paragraph, section, tag } from "../ui/controls.js";
import { byId, html, when } from "../ui/html.js";
import { counted, plain } from "../ui/words.js";
import { avatar } from "./avatars.js";

const STATUSES = { active: "", aside: "Set aside", dead: "Dead", retired: "Retired" };

/**
 * A part of a sheet that opens its ledger.
 * @param {Table} table @param {string} character @param {string} part @param {Html} label
 */
export const why = (table, character, part, label, title = part) => html`
  <button
    type="button"
    class="why"
    title="How did it come to this?"
    @click=${() => table.views.ledger(table, character, part, title)}
  >
    ${label}
  </button>
`;

/**
 * A list that may stand inside a button.
 * @param {Html[]} lines
 */
export const stacked = (lines) => html`<span class="lines">${lines.map((line) => html`<span>${line}</span>`)}</span>`;

/**
 * A part that is folded away on other people's sheets, so that the whole party fits on the screen.
 * @param {Table} table @param {string} character @param {string} part @param {Html[]} lines
 */
export const foldedPart = (table, character, part, lines) => html`
  <details ?open=${table.owns(character)}>
    <summary class="label">${plain(part)} · ${lines.length}</summary>
    ${why(table, character, part, stacked(lines))}
  </details>
`;

/** @param {Table} table @param {string} id */
function about(table, id) {
  const { description, has_backstory } = table.view.profiles[id] ?? {};
  const read = () => button("Backstory", () => table.views.page(table, id), "small quiet");
  return [when(description, () => paragraph(description, "hint")), when(has_backstory, () => flushButtons(read()))];
}

/** @param {Table} table @param {string} id */
function card(table, id) {
  const { name, seat, status } = table.view.characters[id];
  const player = table.owns(id) ? "Yours" : seat in table.view.seats ? table.name(seat) : "No player";
  return html`
    <article class="sheet ${status} ${table.owns(id) && !table.isGm ? "mine" : ""}" aria-label=${name} tabindex="-1">
      <div class="sheet-head">
        ${avatar(table, id, name)}
        <div>
          <h3 dir="auto">${pageLink(table, id, name, "quiet")}</h3>
          <p class="hint">
            ${when(table.view.profiles[id]?.pronouns, (pronouns) => html`<bdi>${pronouns}</bdi> · `)}${player}${when(id in table.view.present, () => " · in the scene")}
          </p>
        </div>
        ${when(STATUSES[status], tag)}
        ${iconButton("more", `Options for ${name}`, () => table.views.characterMenu(table, id))}
      </div>
      ${about(table, id)} ${table.game.sheet(table, id)}
    </article>
  `;
}

/** @param {Table} table */
export function sheets(table) {
  const { characters } = table.view;
  const ids = Object.keys(characters).sort((a, b) => Number(table.owns(b)) - Number(table.owns(a)));
  const { playing = [], gone = [] } = Object.groupBy(ids, (id) =>
    characters[id].status === "active" ? "playing" : "gone",
  );
  const cards = (/** @type {string[]} */ ids) => byId(ids, (id) => card(table, id));
  return section(
    "Characters",
    html`
      ${playing.length ? cards(playing) : hint("Nobody is in play yet.")} ${table.game.sharedSheet?.(table)}
      ${when(gone.length, () => disclosure(`${counted(gone.length, "character")} out of play`, cards(gone)))}
    `,
    when(table.game.mayCreate(table), () => iconButton("plus", "New character", () => table.game.create(table))),
  );
}
