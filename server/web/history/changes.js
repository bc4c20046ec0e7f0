// What the ledger, the audit and previews have in common.

import { html } from "../ui/html.js";

/** @param {Wire.Change} change */
export function changeView({ label, before, after }) {
  if (before === undefined) return html`${label}: <ins dir="auto">${after}</ins> <small>added</small>`;
  if (after === undefined) return html`${label}: <del dir="auto">${before}</del> <small>removed</small>`;
  return html`${label}: <bdi>${before}</bdi> <span role="img" aria-label="becomes">→</span>
    <strong dir="auto">${after}</strong>`;
}

/** @template {{action: number}} T @param {T[]} items */
export const byAction = (items) => [...Map.groupBy(items, ({ action }) => action).values()];
