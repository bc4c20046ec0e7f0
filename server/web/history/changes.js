// What the ledger, the audit and previews have in common.

import { html } from "../ui/html.js";

/** @param {Wire.Change} change */
export function changeView({ label, before, after }) {
  if (before === undefined) return html`${label}: <ins>${after}</ins> <small>added</small>`;
  if (after === undefined) return html`${label}: <del>${before}</del> <small>removed</small>`;
  return html`${label}: ${before} <span role="img" aria-label="becomes">→</span> <strong>${after}</strong>`;
}

/** @template {{action: number}} T @param {T[]} items */
export const byAction = (items) => [...Map.groupBy(items, ({ action }) => action).values()];
