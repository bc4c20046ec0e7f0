// The parts of lit-html that views use.

import { nothing } from "../vendor/lit-html/lit-html.js";

export { Directive, directive } from "../vendor/lit-html/directive.js";
export { repeat } from "../vendor/lit-html/directives/repeat.js";
export { html, nothing, render, svg } from "../vendor/lit-html/lit-html.js";

/** @template T @param {T} value @param {(value: NonNullable<T>) => Html} view */
export const when = (value, view) => (value ? view(value) : nothing);
