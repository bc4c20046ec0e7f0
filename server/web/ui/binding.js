// Keeps a form's fields and its draft in step. Fields are matched by name and value, never by their place.

import { asValues } from "../core/drafts.js";

/** @import { Draft, Item } from "../core/drafts.js" */
/** @typedef {HTMLInputElement} Field A textarea or a select is used in the same way. */

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) =>
  /** @type {Field[]} */ ([...form.querySelectorAll(":is(input:not([type=file]), textarea, select)[name]")]);

/** @param {{name: string}} draft @param {string} name @returns {Field & HTMLTextAreaElement | null} */
export const fieldIn = (draft, name) =>
  document.querySelector(`[data-draft="${CSS.escape(draft.name)}"] [name="${CSS.escape(name)}"]`);

/** @param {Field} field */
const isTick = ({ type }) => type === "checkbox" || type === "radio";

/** @param {Field} field */
export const isText = ({ type }) => type === "text" || type === "textarea";

/** @param {Field} field */
export const labelOf = (field) => field.ariaLabel ?? field.closest("label")?.querySelector(".name")?.textContent ?? "";

/** @param {HTMLFormElement} form */
const byName = (form) => Map.groupBy(fieldsOf(form), ({ name }) => name);

/** @param {Field} field @returns {string[]} */
function defaultOf(field) {
  if (!(field instanceof HTMLSelectElement))
    return isTick(field) ? (field.defaultChecked ? [field.value] : []) : [field.defaultValue];
  const options = [...field.options];
  return [(options.find(({ defaultSelected }) => defaultSelected) ?? options[0])?.value ?? ""];
}

/** @param {Draft} draft @param {string} name @param {Field[]} fields */
const initial = ({ original }, name, fields) =>
  original && name in original ? asValues(original[name]) : fields.flatMap(defaultOf);

/** @param {Field} field @returns {(Item & {isChosen: boolean})[]} */
function optionsOf(field) {
  const { name } = field;
  if (field instanceof HTMLSelectElement)
    return [...field.options].map(({ value, text, selected }) => ({ name, value, label: text, isChosen: selected }));
  return isTick(field) ? [{ name, value: field.value, label: labelOf(field), isChosen: field.checked }] : [];
}

/**
 * After the person has changed something.
 * @param {HTMLFormElement} form @param {Draft} draft
 */
export function readFields(form, draft) {
  draft.words = [];
  for (const [name, fields] of byName(form)) {
    const [field] = fields;
    draft.values[name] = fields.filter((field) => field.checked || !isTick(field)).map(({ value }) => value);
    if (isText(field) && field.value.trim() && field.value !== initial(draft, name, fields)[0])
      draft.words.push({ name, value: field.value, label: labelOf(field) });
  }
}

/**
 * After each drawing. A field that is already right is left alone, so its caret and its input method are too.
 * @param {HTMLFormElement} form @param {Draft} draft
 */
export function writeFields(form, draft) {
  for (const [name, fields] of byName(form)) {
    draft.values[name] ??= initial(draft, name, fields);
    const values = draft.values[name];
    for (const [index, field] of fields.entries()) {
      field.readOnly = draft.isBusy;
      if (isTick(field)) field.checked = values.includes(field.value);
      else if (field.value !== (values[index] ?? "")) setValue(field, values[index] ?? "");
    }
  }
}

/**
 * Notes what is chosen, and what was chosen but is no longer offered. Says whether the latter has changed.
 * @param {HTMLFormElement} form @param {Draft} draft
 */
export function noteChoices(form, draft) {
  const options = fieldsOf(form).flatMap(optionsOf);
  const before = draft.lost.length;
  draft.lost = draft.chosen.filter(
    (item) => !options.some(({ name, value }) => name === item.name && value === item.value),
  );
  draft.chosen = [...draft.lost, ...options.filter(({ isChosen }) => isChosen)];
  return before !== draft.lost.length;
}

/**
 * Puts the draft's problem beside the field at fault, or else at the end of the form.
 * @param {HTMLFormElement} form @param {Draft} draft
 */
export function showProblem(form, { problem, name }) {
  const shown = form.querySelector(".problem");
  if (shown?.textContent === problem?.message) return;
  shown?.remove();
  const fields = fieldsOf(form);
  const culprit = fields.find((field) => field.name === problem?.field);
  const id = `problem-${encodeURIComponent(name)}`;
  for (const field of fields) {
    field.ariaInvalid = field === culprit ? "true" : null;
    if (field === culprit) field.setAttribute("aria-describedby", id);
    else field.removeAttribute("aria-describedby");
  }
  if (!problem) return;
  const note = Object.assign(document.createElement("p"), { id, className: "problem", role: "alert" });
  note.textContent = problem.message;
  const place = culprit?.closest(".pair, fieldset") ?? culprit?.closest("label");
  if (place) place.after(note);
  else form.append(note);
  culprit?.closest("details")?.setAttribute("open", "");
  culprit?.focus();
  note.scrollIntoView({ block: "nearest" });
}

/**
 * Someone else's words may be merged in under the typist's hands, so the caret keeps its place among the rest.
 * @param {Field} field @param {string} value
 */
function setValue(field, value) {
  const [old, caret] = [field.value, field === document.activeElement && isText(field) ? field.selectionStart : null];
  field.value = value;
  if (caret === null) return;
  const place = value.startsWith(old.slice(0, caret)) ? caret : Math.max(0, caret + value.length - old.length);
  if (old) field.setSelectionRange(place, place);
}
