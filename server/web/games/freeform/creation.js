// Making a character, or entering a veteran. Both fill in the same sheet.

import { askForCharacter } from "../../characters/moves.js";
import { isolated } from "../../core/text.js";
import { hint, paragraph } from "../../ui/controls.js";
import { line, number, prose, stepper } from "../../ui/fields.js";
import { eachById, html, when } from "../../ui/html.js";

/** @param {Draft} draft @param {Wire.FieldView} field */
function control(draft, { id, name, kind, start, maximum }) {
  const label = isolated(name);
  if (kind === "text") return line(id, label, { optional: true });
  if (kind === "list") return prose(id, label, { optional: true, hint: "One on each line." });
  if (kind === "number") return stepper(draft, id, label, { value: start });
  return html`<div class="pair">
    ${number(id, label, { value: String(start), min: 0 })}
    ${number(`${id}-maximum`, `Most ${label}`, { value: String(maximum), min: 1 })}
  </div>`;
}

/** @param {Answers} answers @param {Wire.FieldView} field @returns {Wire.FirstValue} */
function valueIn(answers, { id, kind, maximum }) {
  if (kind === "text") return { field: id, text: answers.optional(id) };
  if (kind === "list") return { field: id, add: answers.lines(id) };
  const own = answers.number(`${id}-maximum`);
  return { field: id, number: answers.number(id), maximum: own && own !== maximum ? own : undefined };
}

/** @param {FreeformTable} table */
export function create(table, isVeteran = false) {
  const own = () => table.view.design.fields.filter(({ shared }) => !shared);
  askForCharacter(table, {
    isVeteran,
    fields: (draft) => html`
      ${when(table.view.design.about, (about) => paragraph(about, "hint"))}
      ${eachById(own(), (field, n) => [
        when(field.group !== own()[n - 1]?.group && field.group, (name) => html`<h3 dir="auto">${name}</h3>`),
        control(draft, field),
      ])}
      ${when(!own().length, () => hint("The GM has yet to design the sheet. You can fill it in later."))}
    `,
    sheet: (answers) => ({ values: own().map((field) => valueIn(answers, field)) }),
  });
}
