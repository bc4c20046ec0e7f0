// The parts of lit-html that views use.

import { repeat } from "../vendor/lit-html/directives/repeat.js";
import { nothing } from "../vendor/lit-html/lit-html.js";

export { Directive, directive } from "../vendor/lit-html/directive.js";
export { guard } from "../vendor/lit-html/directives/guard.js";
export { html, nothing, render, svg } from "../vendor/lit-html/lit-html.js";
export { repeat };

/** @template T @param {T} value @param {(value: NonNullable<T>) => Html} view */
export const when = (value, view) => (value ? view(value) : nothing);

/**
 * A view of each id, which keeps its elements, and so its focus and its text, as others come and go.
 * @param {string[]} ids @param {(id: string) => Html} view
 */
export const byId = (ids, view) => repeat(ids, String, view);
