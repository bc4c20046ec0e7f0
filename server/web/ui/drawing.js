// Drawing. Every view is a function of state, so after any change the whole page is drawn again.

import { forgetIdleDrafts } from "../core/drafts.js";
import { fieldIn } from "./binding.js";
import { nothing, render } from "./html.js";
import { fitTextBoxes } from "./shims.js";
import { noteTargets } from "./targets.js";

const BURST_MS = 20;

/**
 * By the id of the element that holds each.
 * @type {Map<string, () => Html>}
 */
const layers = new Map();
/** @type {(() => void)[]} */
const finishing = [];
let isDue = false;
let isDueSoon = false;
/** Whoever is typing is aiming at nothing, and noting the targets is the dearest part of a drawing. */
let isTyping = false;

addEventListener(
  "beforeinput",
  () => {
    isTyping = true;
    setTimeout(() => (isTyping = false));
  },
  true,
);

/** @param {() => Html} view @param {"screen" | "dialogs"} [layer] */
export function show(view, layer = "screen") {
  layers.set(layer, view);
  redraw();
}

export function redraw() {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
}

/** For news, which can come in bursts. A timer, unlike an animation frame, also runs in a hidden tab. */
export function redrawSoon() {
  if (isDueSoon) return;
  isDueSoon = true;
  setTimeout(() => {
    isDueSoon = false;
    redraw();
  }, BURST_MS);
}

/** @param {() => void} finish To run once, when the drawing that is under way has reached the page. */
export const whenDrawn = (finish) => finishing.push(finish);

function draw() {
  isDue = false;
  const restoreFocus = noteFocus();
  if (isDueSoon || !isTyping) noteTargets();
  forgetIdleDrafts();
  for (const id of ["screen", "dialogs"])
    render(layers.get(id)?.() ?? nothing, /** @type {HTMLElement} */ (document.getElementById(id)));
  for (const finish of finishing.splice(0)) finish();
  fitTextBoxes();
  restoreFocus();
}

/** If what has the focus vanishes, the focus goes to the same field in its new place, or else stays near. */
function noteFocus() {
  const focused = /** @type {HTMLTextAreaElement} */ (document.activeElement);
  const containers = containersOf(focused);
  const { form, name, selectionStart, selectionEnd } = focused;

  return () => {
    if (focused.isConnected || document.activeElement !== document.body) return;
    const successor = focused.matches("textarea") ? fieldIn({ name: form?.dataset.draft ?? "" }, name) : null;
    focus(successor ?? containers.findLast((container) => container.isConnected));
    successor?.setSelectionRange(selectionStart, selectionEnd);
  };
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/**
 * For `mousedown` on what serves a text box. Otherwise the box would lose the focus, and might change under the finger.
 * @param {Event} event
 */
export const keepCaret = (event) => event.preventDefault();

/**
 * A handler that changes some state of the page.
 * @template {unknown[]} A @param {(...args: A) => unknown} change
 */
export const changing =
  (change) =>
  (/** @type {A} */ ...args) => {
    change(...args);
    redraw();
  };

/** @param {(field: HTMLInputElement) => unknown} take A handler for a field that is in no form, or for what holds some. */
export const choosing = (take) => changing((/** @type {{target: HTMLInputElement}} */ { target }) => take(target));

/** @param {Element | null | undefined} element @returns {Element[]} Those that take the focus, outermost first. */
function containersOf(element) {
  const nearest = element?.closest("[tabindex]");
  return nearest ? [...containersOf(nearest.parentElement), nearest] : [];
}

/** @type {WeakMap<object, Map<string, any>>} */
const made = new WeakMap();

/**
 * For what a view needs again at each drawing, such as a read. It is made the first time, and lasts as its owner does.
 * @template T @param {object} owner A table, a draft or an element. @param {string} name @param {() => T} make @returns {T}
 */
export function once(owner, name, make) {
  const all = made.get(owner) ?? new Map();
  made.set(owner, all.set(name, all.get(name) ?? make()));
  return all.get(name);
}
