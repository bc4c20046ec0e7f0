// The story so far, and after it the cards of what is in play.

import { button, hint } from "../ui/controls.js";
import { redraw } from "../ui/drawing.js";
import { guard, html, repeat, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { passageView } from "./entry.js";
import { fold } from "./folding.js";
import { showLatest } from "./panes.js";
import { keepingPlace } from "./scrolling.js";

/** @param {Table} table */
const awayMark = (table) => html`
  <p class="away">
    <span class="label">While you were away</span>
    ${when(table.view.sessions, () => button("Catch me up", () => table.views.recaps(table, "since"), "small quiet"))}
  </p>
`;

/** @param {Table} table @param {Wire.Entry[]} entries @param {number} [sought] An action to point out. */
export function passages(table, entries, sought) {
  const all = fold(entries, sought ? [] : table.game.beforeDice);
  const firstUnread = sought || table.perspective ? undefined : all.find(({ entry }) => entry.action > table.awayAfter);
  /** @param {import("./folding.js").Passage} passage */
  const item = (passage) => html`
    <li data-action=${passage.entry.action} aria-current=${passage.entry.action === sought}>
      ${when(passage === firstUnread, () => awayMark(table))}
      ${guard([passage.entry, ...passage.folded, table.role, table.perspective], () => passageView(table, passage))}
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
const gettingStarted = (table) => html`
  <div class="getting-started">
    <h2>The page is blank</h2>
    <p>
      ${
        table.isGm
          ? "Invite your players, then frame the first scene: a place, and something about to go wrong there."
          : "The GM will frame the first scene. You need not know the rules: each step explains itself."
      }
    </p>
    <div class="buttons">
      ${when(table.isGm, () => button("Invite players", () => table.views.invite(table), "primary"))}
      ${button("How to play", () => table.views.guide(table))}
    </div>
  </div>
`;

/** @param {Table} table */
export function timelineView(table) {
  const { timeline } = table.perspective ?? table;
  const earlier = () => timeline.hasEarlier && timeline.fetchEarlier().then(redraw);
  const atEnd = () => timeline.trim() && redraw();
  return html`
    ${sceneBar(table)}
    <section
      class="timeline"
      aria-label="Timeline"
      tabindex="0"
      ${keepingPlace({ source: timeline, nearStart: earlier, atEnd })}
    >
      <div class="column">
        <div class="earlier">${when(timeline.hasEarlier, () => button("Earlier", earlier, "small quiet"))}</div>
        ${passages(table, timeline.entries)}
        ${when(!table.view.sessions && !table.perspective?.view, () => gettingStarted(table))}
        <div class="board" tabindex="-1" ?hidden=${table.view.paused}>${table.game.board(table)}</div>
      </div>
    </section>
    <div class="latest">${button(html`${icon("down")} Latest`, showLatest, "small")}</div>
  `;
}
