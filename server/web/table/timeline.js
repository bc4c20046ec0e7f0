// The story so far, and after it the cards of what is in play.

import { linked } from "../pages/entries.js";
import { lookupVersion } from "../pages/lookup.js";
import { button, hint } from "../ui/controls.js";
import { redraw } from "../ui/drawing.js";
import { guard, html, repeat, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { day } from "../ui/words.js";
import { dependencies, passageView } from "./entry.js";
import { fold } from "./folding.js";
import { pendingMoves } from "./outbox.js";
import { showLatest } from "./panes.js";
import { keepingPlace } from "./scrolling.js";
import { showTitle } from "./waiting.js";

/** @param {Table} table */
const awayMark = (table) => html`
  <p class="away">
    <span class="label">While you were away</span>
    ${when(table.view.sessions, () => button("Catch me up", () => table.views.recaps(table, "since"), "small quiet"))}
  </p>
`;

/** @param {Table} table */
function passages(table) {
  const { drawn: entries, sought } = table.shown;
  const all = fold(entries, table.game);
  const firstUnread =
    sought || table.perspective
      ? undefined
      : all.find(({ entry, after }) => !after && entry.action > table.inbox.awayAfter);
  let newest = { action: 0, day: "" };
  /** @param {import("./folding.js").Passage} passage */
  function item(passage) {
    const { entry, folded, after } = passage;
    const before = newest;
    if (!after && entry.action > newest.action) newest = { action: entry.action, day: day(entry.at) };
    return html`
      <li
        data-action=${after ?? entry.action}
        aria-current=${[entry, ...folded].some(({ action }) => action === sought)}
      >
        ${when(newest.day !== before.day, () => html`<p class="day label">${newest.day}</p>`)}
        ${when(passage === firstUnread, () => awayMark(table))}
        ${guard([passage.kind, entry, ...folded, table.role, table.perspective, sought, ...dependencies(table, entry)], () => passageView(table, passage))}
      </li>
    `;
  }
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
function sceneBar(table) {
  const { scene, present } = table.view;
  const names = Object.entries(present).map(([id, { name, kind }], index) => [
    index ? " · " : "",
    html`<bdi>${linked(table, kind === "npc" ? id : undefined, name)}</bdi>`,
  ]);
  return when(
    scene,
    ({ title, situation, place }) => html`
      <details class="scene-bar">
        <summary><span class="label">Scene</span> <strong dir="auto">${title}</strong></summary>
        ${when(situation, () => html`<p dir="auto">${situation}</p>`)}
        ${when(place, ({ id, title }) => hint(html`At <bdi>${linked(table, id, title)}</bdi>`))}
        ${hint(names.length ? names : "Nobody has entered it yet.")}
      </details>
    `,
  );
}

/** @param {Table} table */
const gettingStarted = (table) => html`
  <div class="getting-started">
    <h2>${table.view.beginning ? "The story goes on" : "Nothing has happened yet"}</h2>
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
    ${when(table.isGm, () => button("Move a campaign in", () => table.views.movingIn(table), "small quiet"))}
  </div>
`;

/** @param {Table} table */
function inPlay(table) {
  const hasBegun =
    table.view.sessions || table.shown.drawn.some(({ dice, thrown, kind }) => dice || thrown || kind === "narrate");
  return html`
    ${when(!hasBegun && !table.perspective?.view, () => gettingStarted(table))}
    ${when(!table.perspective, () => pendingMoves(table))}
  `;
}

/** @param {Table} table */
export function timelineView(table) {
  const { shown, excerpt, inbox } = table;
  const drawn = shown.drawn.at(-1)?.action ?? 0;
  const earlier = () => !shown.showsStart && shown.showEarlier().then(redraw);
  const later = !shown.showsEnd && (() => shown.showLater().then(redraw));
  const looks = [shown.drawn, shown.sought, table.role, table.perspective, inbox.awayAfter, lookupVersion(table)];
  const atEnd = () => shown.trim() && redraw();
  /** @param {number} action */
  function seen(action) {
    if (inbox.isResuming || table.perspective) return;
    inbox.markRead(Math.min(action, drawn));
    showTitle(table);
  }
  return html`
    ${when(!later, () => sceneBar(table))}
    <section
      class="timeline"
      aria-label="Timeline"
      tabindex="0"
      ${keepingPlace({ source: shown.jump, returns: inbox.returns, seen, nearStart: earlier, nearEnd: later, atEnd })}
    >
      <div class="column">
        <div class="more">${when(!shown.showsStart, () => button("Earlier", earlier, "small quiet"))}</div>
        ${guard([...looks, table.view.portraits, table.view.sessions, table.acts], () => passages(table))}
        ${later ? html`<div class="more">${button("Later", later, "small quiet")}</div>` : inPlay(table)}
        <div class="board" tabindex="-1" ?hidden=${table.view.paused || !!later}>${table.game.board(table)}</div>
      </div>
    </section>
    <div class="latest">
      <div class="buttons">
        ${when(excerpt?.origin, ({ title, reopen }) => button(`Back to ${title}`, reopen, "small"))}
        ${button(html`${icon("down")} Latest`, () => showLatest(table), excerpt?.timeline.sought ? "small" : "small if-behind")}
      </div>
    </div>
  `;
}
