// The three lengths of a recap.

import { toggle } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { html } from "../ui/html.js";

/** @typedef {NonNullable<Http.Recap["length"]>} Length */

/** @type {[Length, string][]} */
const LENGTHS = [
  ["brief", "Brief"],
  ["summary", "Summary"],
  ["full", "Full"],
];

/**
 * It changes the length in the parameters that it is given. If they have none, there is no choice.
 * @param {import("../core/api.js").Params} params
 */
export function lengthChoice(params) {
  const choose = changing((/** @type {Length} */ length) => Object.assign(params, { length }));
  const chips = LENGTHS.map(([length, label]) => toggle(label, length === params.length, () => choose(length)));
  return params.length ? html`<div class="segments" role="group" aria-label="Length">${chips}</div>` : "";
}
