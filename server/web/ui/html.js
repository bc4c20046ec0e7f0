// The parts of lit-html that views use.

import { nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

export { html, nothing, render, svg } from "lit-html";
export { Directive, directive } from "lit-html/directive.js";
export { guard } from "lit-html/directives/guard.js";
export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";
export { repeat };

/** @template T @param {T} value @param {(value: Exclude<NonNullable<T>, false>) => Html} view */
export const when = (value, view) => (value ? view(/** @type {any} */ (value)) : nothing);

/**
 * A view of each id, which keeps its elements, and so its focus and its text, as others come and go.
 * @param {string[]} ids @param {(id: string) => Html} view
 */
export const byId = (ids, view) => repeat(ids, String, view);

/**
 * The same, for things that have an `id`.
 * @template {{id: string}} T @param {T[]} items @param {(item: T, index: number) => Html} view
 */
export const eachById = (items, view) => repeat(items, ({ id }) => id, view);
