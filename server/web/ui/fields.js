// The fields of forms. Lengths are left to the server, which names a limit where a browser would cut text off.

import { iconButton } from "./controls.js";
import { html, nothing, when } from "./html.js";

/** @typedef {{hint?: string, value?: string, example?: string, optional?: boolean}} FieldOptions */
/** @typedef {{value: string, label: Html, hint?: string, checked?: boolean}} Option */

/** @param {string} label @param {FieldOptions} options @param {Html} control */
const labelled = (label, { hint, optional }, control) => html`
  <label class="field">
    <span><span class="name">${label}</span> ${when(optional, () => html`<i>optional</i>`)}</span>
    ${when(hint, () => html`<small>${hint}</small>`)} ${control}
  </label>
`;

/** @param {Record<string, string>} labels By value. @returns {Option[]} */
export const optionsFrom = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

/** @param {string} name @param {string} label @param {FieldOptions} [options] */
export const line = (name, label, options = {}) =>
  labelled(
    label,
    options,
    html`
      <input
        type="text"
        dir="auto"
        name=${name}
        .defaultValue=${options.value ?? ""}
        placeholder=${options.example ?? nothing}
        ?required=${!options.optional}
      />
    `,
  );

/** @param {string} name @param {string} label @param {FieldOptions} [options] */
export const prose = (name, label, options = {}) =>
  labelled(
    label,
    options,
    html`
      <textarea
        rows="3"
        dir="auto"
        name=${name}
        .defaultValue=${options.value ?? ""}
        placeholder=${options.example ?? nothing}
        ?required=${!options.optional}
      ></textarea>
    `,
  );

/** @param {string} name @param {string} label @param {FieldOptions & {min?: number, max?: number}} [options] */
export const number = (name, label, options = {}) =>
  labelled(
    label,
    options,
    html`
      <input
        type="number"
        name=${name}
        .defaultValue=${options.value ?? ""}
        min=${options.min ?? nothing}
        max=${options.max ?? nothing}
        ?required=${!options.optional}
      />
    `,
  );

/** @param {string} name @param {string} label @param {FieldOptions} [options] */
export const file = (name, label, options = {}) =>
  labelled(label, options, html`<input type="file" name=${name} required />`);

/** @param {string} name @param {string} label @param {Option[]} options @param {string} [chosen] By default, the first. */
export function select(name, label, options, chosen) {
  /** @param {Option} option */
  const view = ({ value, label }) => html`<option value=${value} ?selected=${value === chosen}>${label}</option>`;
  return labelled(
    label,
    {},
    html`<select name=${name}>
      ${options.map(view)}
    </select>`,
  );
}

/** @param {"radio" | "checkbox"} type @param {string} name @param {Option} option */
const box = (type, name, { value, label, hint, checked }) => html`
  <label class="tick">
    <input type=${type} name=${name} value=${value} ?checked=${checked} ?required=${type === "radio"} />
    <span><span class="name">${label}</span> ${when(hint, () => html`<small>${hint}</small>`)}</span>
  </label>
`;

/** @param {string} name @param {Html} label @param {{hint?: string, checked?: boolean}} [options] */
export const tick = (name, label, options) => box("checkbox", name, { value: "on", label, ...options });

/** @param {string} legend @param {Html} body */
export const group = (legend, body) =>
  html`<fieldset>
    <legend>${legend}</legend>
    ${body}
  </fieldset>`;

/** @param {string} name @param {string} legend @param {Option[]} options The first is chosen. */
export function oneOf(name, legend, options) {
  const boxes = options.map((option, place) => box("radio", name, { ...option, checked: !place }));
  return group(legend, boxes);
}

/** @param {string} name @param {string} legend @param {Option[]} options */
export const anyOf = (name, legend, options) =>
  group(
    legend,
    options.map((option) => box("checkbox", name, option)),
  );

/**
 * A whole number that can be tapped up and down, since a phone's number pad may have no minus sign.
 * @param {Draft} draft @param {string} name @param {string} label
 * @param {{value?: number, note?: (value: number) => Html}} [options]
 */
export function stepper(draft, name, label, { value = 0, note } = {}) {
  const now = () => (draft.has(name) ? draft.number(name) : value);
  const step = (/** @type {number} */ by) => () => draft.set(name, String(now() + by));
  return html`
    <fieldset class="stepper" aria-label=${label}>
      <span><span class="name">${label}</span> <small>${note?.(now())}</small></span>
      ${iconButton("minus", `Lower ${label}`, step(-1), "repeats")}
      <input type="number" name=${name} aria-label=${label} .defaultValue=${String(value)} />
      ${iconButton("plus", `Raise ${label}`, step(1), "repeats")}
    </fieldset>
  `;
}
