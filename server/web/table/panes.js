// Which part of the table a narrow screen shows.

import { focus, redraw, whenDrawn } from "../ui/drawing.js";
import { when } from "../ui/html.js";
import { goToTheTable } from "./places.js";

/** @typedef {"story" | "sheets" | "desk" | "panel"} Pane */
/** @typedef {(table: Table) => Html} Panel */

/** @type {Pane} */
let current = "story";
/** @type {Pane} */
let beforePanel = "story";
/** @type {Panel | undefined} */
let panel;
/** @type {Set<Pane>} */
const opened = new Set();

export const narrow = matchMedia("(width < 52rem)");
narrow.addEventListener("change", redraw);

export const currentPane = () => current;

/**
 * A pane is not drawn until it is first in sight, which spares a slow phone most of a long campaign's first screen.
 * @param {Pane} pane @param {() => Html} view
 */
export function onceOpened(pane, view) {
  if (pane === current || !narrow.matches) opened.add(pane);
  return when(opened.has(pane), view);
}

/** @param {Table} table */
export const panelView = (table) => panel?.(table);

/** @param {Panel | undefined} view What to show beside the story, or nothing to close the panel. */
export function showPanel(view) {
  if (current !== "panel") beforePanel = current;
  panel = view;
  showPane(view ? "panel" : beforePanel);
}

/** @param {Pane} pane */
export function showPane(pane) {
  current = pane;
  goToTheTable();
  redraw();
}

/**
 * Bring the card of a roll, a conflict or a claim into view.
 * @param {Table} table @param {string | undefined} subject
 */
export function showCard(table, subject) {
  table.excerpt = undefined;
  table.shown.showLatest();
  showPane("story");
  requestAnimationFrame(() => {
    const card = document.querySelector(`[data-subject="${CSS.escape(subject ?? "")}"]`);
    card?.scrollIntoView({ block: "nearest" });
    focus(card);
  });
}

/** @param {Table} table */
export function showLatest(table) {
  table.excerpt = undefined;
  table.shown.showLatest();
  redraw();
  const timeline = document.querySelector(".timeline");
  timeline?.scrollTo({ top: timeline.scrollHeight });
}

export function showBox() {
  showPane("story");
  whenDrawn(() => focus(document.querySelector(".box textarea")));
}

/** For when another place is showing, and must go on doing so. */
export function forgetPanel() {
  panel = undefined;
  if (current === "panel") current = beforePanel;
}
