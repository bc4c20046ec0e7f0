// The panel beside the story, which is a sheet over it on a phone. It keeps a trail of what was read, to go back along.

import { showMoment } from "../history/moment.js";
import { currentPane, showPane, showPanel } from "../table/panes.js";
import { iconButton } from "../ui/controls.js";
import { closeAll } from "../ui/dialog.js";
import { focus, redraw, whenDrawn } from "../ui/drawing.js";
import { html, repeat, when } from "../ui/html.js";

const LONGEST_TRAIL = 50;
const isSheet = matchMedia("(width < 52rem)");

/**
 * @typedef {object} Leaf
 * @property {string} key Opening the leaf that is showing adds nothing to the trail.
 * @property {() => Html} label What sort of thing it is.
 * @property {() => string} title
 * @property {() => Html} body
 * @property {number} [scrolled]
 */

/** @type {Leaf[]} */
let trail = [];
/** @type {Element | null} What had the focus before the panel opened. */
let opener = null;
/** @type {{destroy(): void, onclose: unknown} | undefined} Hears a phone's own Back. */
let backGesture;

const bodyElement = () => document.querySelector(".panel-body");

/** @param {string} [field] A selector for what takes the focus, in place of the panel itself. */
function present(field) {
  showPanel(view);
  backGesture?.destroy();
  const { CloseWatcher } = Object(window);
  backGesture = isSheet.matches && CloseWatcher ? Object.assign(new CloseWatcher(), { onclose: stepBack }) : undefined;
  whenDrawn(() => {
    const body = bodyElement();
    body?.scrollTo({ top: trail.at(-1)?.scrolled ?? 0 });
    focus((field && body?.querySelector(field)) || body);
  });
}

function noteScroll() {
  const leaf = trail.at(-1);
  if (leaf) leaf.scrolled = bodyElement()?.scrollTop;
}

/** @param {Leaf} leaf @param {string} [field] */
export function turnTo(leaf, field) {
  closeAll();
  noteScroll();
  if (!document.activeElement?.closest(".panel")) opener = document.activeElement;
  if (trail.at(-1)?.key !== leaf.key) trail = [...trail.slice(1 - LONGEST_TRAIL), leaf];
  present(field);
}

function goBack() {
  trail = trail.slice(0, -1);
  if (trail.length) present();
  else close();
}

const stepBack = () => currentPane() === "panel" && goBack();

/** @param {(key: string) => boolean} isGone */
export function forgetLeaves(isGone) {
  trail = trail.filter(({ key }) => !isGone(key));
  if (trail.length) present();
  else close();
}

function close() {
  trail = [];
  backGesture?.destroy();
  showPanel(undefined);
  whenDrawn(() => focus(opener?.isConnected ? opener : document.querySelector(".timeline")));
}

/**
 * Opens the timeline at an entry. A sheet gives way to it, and leaves a way back.
 * @param {Table} table @param {number} action
 */
export async function goToMoment(table, action) {
  noteScroll();
  await showMoment(table, action);
  const leaf = trail.at(-1);
  if (!isSheet.matches || !table.excerpt || !leaf) return;
  table.excerpt.origin = { title: leaf.title(), reopen: () => turnTo(leaf) };
  whenDrawn(() => focus(document.querySelector(".timeline")));
  redraw();
}

/** For what is done in the story from a page. */
export function giveWay() {
  noteScroll();
  showPane("story");
}

/** @param {KeyboardEvent} event */
function closeOnEscape(event) {
  if (event.key !== "Escape" || event.isComposing) return;
  event.preventDefault();
  close();
}

/** @param {Table} table */
function view(table) {
  const leaves = trail.slice(-1);
  const body = (/** @type {Leaf} */ leaf) =>
    html`<div class="panel-body" role="group" aria-label=${leaf.title()} tabindex="0">${leaf.body()}</div>`;
  return html`
    <aside class="panel" aria-label="Pages" tabindex="-1" @keydown=${closeOnEscape}>
      <div class="panel-head">
        ${when(trail.length > 1, () => iconButton("back", "Back", goBack))}
        <p class="label">${leaves[0]?.label()}</p>
        ${when(leaves[0]?.key !== "list", () => iconButton("search", "All pages, and search", () => table.views.pages(table)))}
        ${iconButton("close", "Close the panel", close)}
      </div>
      ${repeat(leaves, (leaf) => leaf, body)}
    </aside>
  `;
}
