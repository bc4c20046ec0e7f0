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
 * @typedef {object} PanelView
 * @property {string} key Opening the one that is showing adds nothing to the trail.
 * @property {() => Html} label What sort of thing it is.
 * @property {() => string} title
 * @property {() => Html} body
 * @property {number} [scrolled]
 */

/** @type {PanelView[]} */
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
  const item = trail.at(-1);
  if (item) item.scrolled = bodyElement()?.scrollTop;
}

/** @param {PanelView} item @param {string} [field] */
export function showInPanel(item, field) {
  closeAll();
  noteScroll();
  if (!document.activeElement?.closest(".panel")) opener = document.activeElement;
  if (trail.at(-1)?.key !== item.key) trail = [...trail.slice(1 - LONGEST_TRAIL), item];
  present(field);
}

function goBack() {
  trail = trail.slice(0, -1);
  if (trail.length) present();
  else close();
}

const stepBack = () => currentPane() === "panel" && goBack();

/** @param {(key: string) => boolean} isGone */
export function dropFromPanel(isGone) {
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
  const item = trail.at(-1);
  if (!isSheet.matches || !table.excerpt || !item) return;
  table.excerpt.origin = { title: item.title(), reopen: () => showInPanel(item) };
  whenDrawn(() => focus(document.querySelector(".timeline")));
  redraw();
}

/** For what is done in the story from a page. */
export function backToStory() {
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
  const shown = trail.slice(-1);
  const body = (/** @type {PanelView} */ item) =>
    html`<div class="panel-body" role="group" aria-label=${item.title()} tabindex="0">${item.body()}</div>`;
  return html`
    <aside class="panel" aria-label="Pages" tabindex="-1" @keydown=${closeOnEscape}>
      <div class="panel-head">
        ${when(trail.length > 1, () => iconButton("back", "Back", goBack))}
        <p class="label">${shown[0]?.label()}</p>
        ${when(shown[0]?.key !== "list", () => iconButton("search", "All pages, and search", () => table.views.pages(table)))}
        ${iconButton("close", "Close the panel", close)}
      </div>
      ${repeat(shown, (item) => item, body)}
    </aside>
  `;
}
