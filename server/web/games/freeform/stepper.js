// A whole number that can be tapped up and down, since a phone's number pad may have no minus sign.

import { iconButton } from "../../ui/controls.js";
import { changing } from "../../ui/drawing.js";
import { html } from "../../ui/html.js";

/**
 * @param {Draft} draft @param {string} name @param {string} label
 * @param {{value?: number, note?: (value: number) => Html}} [options]
 */
export function stepper(draft, name, label, { value = 0, note } = {}) {
  const now = () => (draft.has(name) ? draft.number(name) : value);
  const step = (/** @type {number} */ by) => changing(() => draft.set(name, String(now() + by)));
  return html`
    <fieldset class="stepper" aria-label=${label}>
      <span><span class="name">${label}</span> <small>${note?.(now())}</small></span>
      ${iconButton("minus", `Lower ${label}`, step(-1), "repeats")}
      <input type="number" name=${name} aria-label=${label} .defaultValue=${String(value)} />
      ${iconButton("plus", `Raise ${label}`, step(1), "repeats")}
    </fieldset>
  `;
}
