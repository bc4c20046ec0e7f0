// Drawing. Every view is a function of state, so after any change the whole page is drawn again.

import { nothing, render } from "./html.js";

const BURST_MS = 20;

/**
 * By the id of the element that holds each.
 * @type {Map<string, () => Html>}
 */
const layers = new Map();
let isDue = false;
let isDueSoon = false;

/** @param {() => Html} view @param {"screen" | "dialogs"} [layer] */
export function show(view, layer = "screen") {
  layers.set(layer, view);
  redraw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    const focused = document.activeElement;
    const containers = [...document.querySelectorAll("[tabindex]")].filter((container) => container.contains(focused));
    for (const holder of document.querySelectorAll("div#screen, div#dialogs")) {
      render(layers.get(holder.id)?.() ?? nothing, /** @type {HTMLElement} */ (holder));
    }
    // A button that has done its work often vanishes. The keyboard then stays near it, not at the top of the page.
    if (!focused?.isConnected && document.activeElement === document.body)
      focus(containers.findLast((container) => container.isConnected));
  });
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

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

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
