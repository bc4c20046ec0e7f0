// The story so far, and after it the cards of what is in play.

import { button, hint } from "../ui/controls.js";
import { guard, html, repeat, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../ui/screen.js";
import { passageView } from "./entry.js";
import { fold } from "./folding.js";
import { later } from "./later.js";
import { showLatest } from "./panes.js";
import { keepingPlace } from "./scrolling.js";

/** @param {Table} table */
const awayMark = (table) => html`
  <p class="away">
    <span class="label">While you were away</span>
    ${when(table.view.sessions, () => button("Catch me up", () => later.recaps(table, "since"), "small quiet"))}
  </p>
`;

/** @param {Table} table @param {Wire.Entry[]} entries @param {number} [sought] An action to point out. */
export function passages(table, entries, sought) {
  const all = fold(entries, sought ? [] : table.game.preludes);
  const firstUnread = sought || table.glimpse ? undefined : all.find(({ entry }) => entry.action > table.awayAfter);
  /** @param {import("./folding.js").Passage} passage */
  const item = (passage) => html`
    <li data-action=${passage.entry.action} aria-current=${passage.entry.action === sought}>
      ${when(passage === firstUnread, () => awayMark(table))}
      ${guard([passage.entry, ...passage.folded, table.role, table.glimpse], () => passageView(table, passage))}
    </li>
  `;
  return html`
    <ol class="passages">
      ${repeat(all, ({ entry }) => entry.action, item)}
    </ol>
  `;
}

/**
 * The scene, kept in sight when its heading has scrolled away.
 * @param {Table} table
 */
const sceneBar = ({ view: { scene, present } }) =>
  when(
    scene,
    ({ title, situation }) => html`
      <details class="scene-bar">
        <summary><span class="label">Scene</span> <strong>${title}</strong></summary>
        ${when(situation, () => html`<p dir="auto">${situation}</p>`)}
        ${hint(
          Object.values(present)
            .map(({ name }) => name)
            .join(" · ") || "Nobody has entered it yet.",
        )}
      </details>
    `,
  );

/** @param {Table} table */
const overture = (table) => html`
  <div class="overture">
    <h2>The page is blank</h2>
    <p>
      ${
        table.isGm
          ? "Invite your players, then frame the first scene: a place, and something about to go wrong there."
          : "The GM will frame the first scene. You need not know the rules: each step explains itself."
      }
    </p>
    <div class="buttons">
      ${when(table.isGm, () => button("Invite players", () => later.invite(table), "primary"))}
      ${button("How to play", () => later.guide(table))}
    </div>
  </div>
`;

/** @param {Table} table */
export function timeline(table) {
  const { chronicle } = table.glimpse ?? table;
  const earlier = () => chronicle.hasEarlier && chronicle.fetchEarlier().then(redraw);
  const atEnd = () => chronicle.trim() && redraw();
  return html`
    ${sceneBar(table)}
    <section
      class="timeline"
      aria-label="Timeline"
      tabindex="0"
      ${keepingPlace({ source: chronicle, nearStart: earlier, atEnd })}
    >
      <div class="column">
        <div class="earlier">${when(chronicle.hasEarlier, () => button("Earlier", earlier, "small quiet"))}</div>
        ${passages(table, chronicle.entries)}
        ${when(!table.view.sessions && !table.glimpse?.view, () => overture(table))}
        <div class="board" tabindex="-1" ?hidden=${table.view.paused}>${table.game.board(table)}</div>
      </div>
    </section>
    <div class="latest">${button(html`${icon("down")} Latest`, showLatest, "small")}</div>
  `;
}
