// The panel beside the story, which is a sheet over it on a phone. It keeps a trail of what was read, to go back along.

import { showMoment } from "../history/moment.js";
import { currentPane, forgetPanel, narrow, showPane, showPanel } from "../table/panes.js";
import { currentPlace, go } from "../table/places.js";
import { iconButton } from "../ui/controls.js";
import { closeAll } from "../ui/dialog.js";
import { focus, redraw, whenDrawn } from "../ui/drawing.js";
import { html, keyed, nothing, when } from "../ui/html.js";
import { selectionBar } from "./selection.js";

const LONGEST_TRAIL = 50;

/**
 * @typedef {object} PanelView
 * @property {string} key Opening the one that is showing adds nothing to the trail.
 * @property {import("../table/places.js").Address} address Its own, in the world.
 * @property {() => Html} [label] What sort of thing it is, if its title does not say.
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

function present(keepFocus = false) {
  showPanel(view);
  backGesture?.destroy();
  const { CloseWatcher } = Object(window);
  backGesture = narrow.matches && CloseWatcher ? Object.assign(new CloseWatcher(), { onclose: stepBack }) : undefined;
  whenDrawn(() => {
    const body = bodyElement();
    body?.scrollTo({ top: trail.at(-1)?.scrolled ?? 0 });
    if (!keepFocus) focus(body);
  });
}

function noteScroll() {
  const item = trail.at(-1);
  if (item) item.scrolled = bodyElement()?.scrollTop;
}

/**
 * At the table it opens beside the story. Anywhere else it has the whole width, in the world.
 * @param {PanelView} item @param {{replace?: boolean, keepFocus?: boolean}} [options]
 */
export function showInPanel(item, options = {}) {
  item.label ??= item.title;
  if (currentPlace() !== "table") return go({ place: "world", ...item.address }, item, options);
  if (options.replace) trail = trail.slice(0, -1);
  closeAll();
  noteScroll();
  if (!document.activeElement?.closest(".panel")) opener = document.activeElement;
  if (trail.at(-1)?.key !== item.key) trail = [...trail.slice(1 - LONGEST_TRAIL), item];
  return present(options.keepFocus);
}

export const isInPanel = (/** @type {string} */ key) => trail.at(-1)?.key.startsWith(key) ?? false;

function goBack() {
  trail = trail.slice(0, -1);
  if (trail.length) present();
  else close();
}

const stepBack = () => currentPlace() === "table" && currentPane() === "panel" && goBack();

/** @param {(key: string) => boolean} isGone @param {() => unknown} inTheWorld Where to go, if it is there that one is showing. */
export function dropFromPanel(isGone, inTheWorld) {
  trail = trail.filter(({ key }) => !isGone(key));
  if (currentPlace() !== "table") {
    if (!trail.length) forgetPanel();
    inTheWorld();
  } else if (trail.length) present();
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
  const item = currentPlace() === "table" && trail.at(-1);
  await showMoment(table, action);
  if (!narrow.matches || !table.excerpt || !item) return;
  table.excerpt.origin = { title: item.title(), reopen: () => showInPanel(item) };
  whenDrawn(() => focus(document.querySelector(".timeline")));
  redraw();
}

/** For what is done in the story from a page. */
export function backToStory() {
  noteScroll();
  showPane("story");
}

/** @param {Table} table @param {PanelView} item */
const widen = (table, item) =>
  item.key === "list" ? table.views.world() : go({ place: "world", ...item.address }, item);

/** @param {KeyboardEvent} event */
function closeOnEscape(event) {
  if (event.key !== "Escape" || event.isComposing) return;
  event.preventDefault();
  close();
}

/** @param {Table} table */
function view(table) {
  const item = trail.at(-1);
  if (!item) return nothing;
  const body = html`<div class="panel-body" role="group" aria-label=${item.title()} tabindex="0">${item.body()}</div>`;
  return html`
    <aside class="panel" aria-label="Pages" tabindex="-1" @keydown=${closeOnEscape}>
      <div class="panel-head">
        ${when(trail.length > 1, () => iconButton("back", "Back", goBack))}
        <p class="label">${item.label?.()}</p>
        ${when(item.key !== "list", () => iconButton("menu", "All pages", () => table.views.pages(table)))}
        ${iconButton("source", "Open in the world", () => widen(table, item))}
        ${iconButton("close", "Close the panel", close)}
      </div>
      ${selectionBar(table)} ${keyed(item, body)}
    </aside>
  `;
}
