// Passing words: for a screen reader alone, or for everyone.

import { focus } from "./drawing.js";
import { front } from "./targets.js";

const TOAST_MS = 5000;
const MOST_ANNOUNCED = 20;

let timer = 0;

/**
 * An open dialog silences the rest of the page, so each has an announcer of its own.
 * @param {string} text
 */
export function announce(text) {
  const log = front().querySelector(":scope > .announcer");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.children.length > MOST_ANNOUNCED) log.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  element.textContent = text;
  element.togglePopover(false); // Showing it anew puts it above any dialog.
  element.togglePopover(true);
  clearTimeout(timer);
  timer = setTimeout(() => element.togglePopover(false), TOAST_MS);
  announce(text);
}

/** @param {string} text */
export function toastUnlessShown(text) {
  const alerts = [...front().querySelectorAll("[role=alert]")];
  const isShown = (/** @type {Element} */ alert) =>
    alert.textContent?.includes(text) && getComputedStyle(alert).visibility === "visible";
  if (!alerts.some(isShown)) toast(text);
}

/** @param {string} text */
export async function copy(text) {
  const modern = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  toast(
    modern || copyBySelecting(text)
      ? "Copied."
      : "This browser would not copy it. Select the text, and copy it yourself.",
  );
}

/**
 * A page at a plain http address has no navigator.clipboard.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  front().append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focus(focused);
  return copied;
}

/** A screen reader can go back over what was announced, so words that are withdrawn must leave here too. */
export function forgetAnnouncements() {
  for (const log of document.querySelectorAll(".announcer")) log.replaceChildren();
}
