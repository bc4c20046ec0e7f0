// The places: the table, the world, the story and a GM's prep. Each view has an address, so Back and reload work.

import { fragment } from "../core/storage.js";
import { iconButton, instead } from "../ui/controls.js";
import { closeAll } from "../ui/dialog.js";
import { focus, redraw, whenDrawn } from "../ui/drawing.js";
import { html, keyed, when } from "../ui/html.js";

const MOST_KEPT = 30;

/** @typedef {Record<string, string | number | undefined>} Address Beside the campaign and the seat. */

/**
 * What a place shows in its main column.
 * @typedef {object} Leaf
 * @property {() => string} title
 * @property {() => Html} body
 * @property {() => Html} [label] What sort of thing it is, if its body has its title.
 * @property {boolean} [isRoot] There is nothing in its place to go back to.
 * @property {number} [scrolled]
 */

/** @type {Map<string, Leaf>} By address. */
const leaves = new Map();
let isReplacing = false;

export const here = () => new URLSearchParams(location.hash.slice(1));
export const currentPlace = () => here().get("place") ?? "table";
const currentLeaf = () => leaves.get(location.hash);
const bodyElement = () => document.querySelector(".leaf");

/** @param {Address} address */
export function addressOf(address) {
  const seat = [...here()].filter(([name]) => ["campaign", "seat", "key"].includes(name));
  const parts = Object.entries(address).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return fragment(Object.fromEntries([...seat, ...parts]));
}

/**
 * @param {Address} address With no `place`, it is the table.
 * @param {Leaf} [leaf] @param {{replace?: boolean, keepFocus?: boolean}} [options]
 */
export function go(address, leaf, { replace = isReplacing, keepFocus = false } = {}) {
  const [left, hash] = [currentLeaf(), addressOf(address)];
  if (left) left.scrolled = bodyElement()?.scrollTop;
  closeAll();
  if (leaf) leaves.set(hash, leaf);
  for (const old of [...leaves.keys()].slice(0, -MOST_KEPT)) if (old !== hash) leaves.delete(old);
  if (replace) history.replaceState(history.state, "", hash);
  else if (hash !== location.hash) history.pushState({ ...history.state, canGoBack: true }, "", hash);
  arrive(keepFocus);
}

function arrive(keepFocus = false) {
  redraw();
  whenDrawn(() => {
    bodyElement()?.scrollTo({ top: currentLeaf()?.scrolled ?? 0 });
    if (!keepFocus) focus(document.querySelector(".leaf [autofocus]") ?? bodyElement());
  });
}

export const goToTheTable = () => currentPlace() !== "table" && go({});

/** @param {() => unknown} otherwise For a view that was opened by its address, and so has nothing before it. */
export const goBack = (otherwise) => (history.state?.canGoBack ? history.back() : otherwise());

/**
 * After a reload, Back or Forward.
 * @param {(address: URLSearchParams) => unknown} open Shows the view that an address names.
 */
export function restorePlace(open) {
  if (currentPlace() === "table" || currentLeaf()) return arrive(currentPlace() === "table");
  return replacing(() => open(here()));
}

/** @param {() => unknown} open What it opens takes the place of what is showing, in the browser's history. */
export function replacing(open) {
  isReplacing = true;
  open();
  isReplacing = false;
}

/** @param {Html} name @param {Address} address @param {() => unknown} open */
export function placeLink(name, address, open) {
  const isHere = currentPlace() === (address.place ?? "table");
  return html`<a href=${addressOf(address)} aria-current=${isHere ? "page" : "false"} @click=${instead(open)}
    >${name}</a
  >`;
}

/** @param {string} place Its name, as people read it. @param {() => unknown} toRoot @param {Html} [beside] */
export function placeView(place, toRoot, beside) {
  /** @param {Leaf} leaf */
  const view = ({ title, body, label, isRoot }) => html`
    <div class="leaf" role="group" aria-label=${title()} tabindex="0">
      <div class="leaf-head">
        ${isRoot ? "" : iconButton("back", "Back", () => goBack(toRoot))}
        ${label ? html`<p class="label">${label()}</p>` : html`<h2 dir="auto">${title()}</h2>`}
      </div>
      ${body()}
    </div>
  `;
  const leaf = currentLeaf();
  return html`
    <main class="other-place ${leaf?.isRoot ? "root" : ""}" aria-label=${place} tabindex="-1">
      ${beside} ${keyed(leaf, when(leaf, view))}
    </main>
  `;
}
