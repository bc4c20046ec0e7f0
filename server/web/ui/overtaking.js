// When someone else changes what a form is editing. Edits that do not overlap merge, and the rest are shown side by side.

import { asValues } from "../core/drafts.js";
import { differences, merge, mergeLists, withBoth } from "../core/merging.js";
import { fieldIn, isText, labelOf } from "./binding.js";
import { button, buttons, warning } from "./controls.js";
import { html } from "./html.js";
import { plain } from "./words.js";

/** @import { Original } from "../core/drafts.js" */

/** @typedef {{name: string, values: string[], label: string, clashes: {mine: string, theirs: string}[]}} Merged */

/** @param {Draft} draft @param {string} name @param {Original} now @returns {Merged} */
function mergedField(draft, name, now) {
  const [mine, base, theirs] = [draft.all(name), asValues(draft.original?.[name]), asValues(now[name])];
  const field = fieldIn(draft, name);
  const same = { name, values: mine, label: (field && labelOf(field)) || plain(name), clashes: [] };
  if (String(mine) === String(theirs)) return same;
  if (field?.type === "checkbox") return { ...same, values: mergeLists(mine, base, theirs) };
  if (field?.dataset.keys !== undefined) {
    const [a, o, b] = [mine, base, theirs].map(([keys = ""]) => keys.split(" ").filter(Boolean));
    return { ...same, values: [mergeLists(a, o, b).join(" ")] };
  }
  if (field && !isText(field))
    return { ...same, clashes: [{ mine: shown(field, mine), theirs: shown(field, theirs) }] };
  const pieces = merge(mine[0] ?? "", base[0], theirs[0]);
  const text = field?.type === "text" ? withBoth(pieces).replaceAll("\n", " ") : withBoth(pieces);
  return { ...same, values: [text], clashes: pieces.filter((piece) => typeof piece !== "string") };
}

/** @param {HTMLInputElement} field @param {string[]} values */
function shown(field, [value]) {
  if (field instanceof HTMLSelectElement) return [...field.options].find((each) => each.value === value)?.text ?? value;
  return field.type === "hidden" ? "Another" : value;
}

/** @param {string} whose @param {string} text @param {string} other */
const side = (whose, text, other) => html`
  <div>
    <p class="label">${whose}</p>
    <p class="words" dir="auto">
      ${differences(text, other).map(({ text, differs }) => (differs ? html`<mark>${text}</mark>` : text))}
    </p>
  </div>
`;

/**
 * What must be settled before the form can be sent, if anything.
 * @param {Draft} draft @param {Original | undefined} now The fields as they now stand at the table.
 */
export function overtaken(draft, now) {
  if (!now) return undefined;
  const names = draft.original ? draft.overtakenIn(now) : [];
  const fields = names
    .filter((name) => name in draft.values && draft.isChanged(name))
    .map((name) => mergedField(draft, name, now));
  function goOn() {
    if (!now) return;
    for (const name of names) delete draft.values[name];
    for (const { name, values } of fields) draft.values[name] = values;
    draft.original = now;
    if (names.length) Object.assign(draft, { problem: undefined, isUnsaved: draft.isTouched });
  }
  if (!fields.some(({ clashes }) => clashes.length)) return void goOn();
  /** @param {Merged} field */
  const view = ({ label, clashes }) =>
    clashes.map(
      ({ mine, theirs }) =>
        html`<div class="clash">${side(`${label}: theirs`, theirs, mine)} ${side("Yours", mine, theirs)}</div>`,
    );
  return [
    warning("Someone else changed the same part while you were writing."),
    fields.map(view),
    buttons(
      button("Keep both", goOn, "small primary"),
      html`<small>Then take out what you do not want. Where only one can stand, it is yours.</small>`,
    ),
  ];
}
