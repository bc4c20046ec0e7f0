// Changing a sheet, with any reason that its ledger and the recap will give.

import { isolated } from "../../core/text.js";
import { disclosure, hint } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { anyOf, line, number, prose, stepper } from "../../ui/fields.js";
import { byId, html, when } from "../../ui/html.js";
import { changeOf, nameOf, sheetOf } from "./fields.js";

/** @param {Wire.ValueView} field A form names a field that someone else has changed, so this one reads as words. */
const textOf = ({ name }) => `text for ${name}`;

/**
 * A number's control holds the change and not the total, so it stays right if someone else changes the sheet meanwhile.
 * @param {Draft} draft @param {string} key @param {Wire.ValueView} field
 */
function control(draft, key, field) {
  const { kind, number: now = 0, maximum, items = [] } = field;
  const name = isolated(field.name);
  if (kind === "text") return line(textOf(field), name, { optional: true });
  if (kind === "list") {
    const options = items.map(({ id, text }) => ({ value: id, label: isolated(text) }));
    return html`<div class="cluster">
      ${prose(`${key}-add`, `Add to ${name}`, { optional: true, hint: "One on each line." })}
      ${when(items.length, () => anyOf(`${key}-remove`, `Take off ${name}`, options))}
    </div>`;
  }
  const note = (/** @type {number} */ by) =>
    `${by ? `${now} → ${now + by}` : `now ${now}`}${maximum ? ` of ${maximum}` : ""}`;
  return stepper(draft, key, name, { note });
}

/** @param {Answers} answers @param {string} key @param {Wire.ValueView} field @returns {Wire.FieldChange} */
function changeIn(answers, key, field) {
  if (field.kind === "text") return { field: key, text: answers.changed(textOf(field)) };
  if (field.kind === "list")
    return { field: key, add: answers.lines(`${key}-add`), remove: answers.all(`${key}-remove`) };
  return { field: key, change: answers.number(key), maximum: answers.number(`${key}-maximum`) || undefined };
}

/** @param {FreeformTable} table @param {string} owner */
export function changeSheet(table, owner) {
  const fields = () => sheetOf(table, owner).fields;
  const keys = () => sheetOf(table, owner).order;
  const ofKind = (/** @type {string} */ kind) => keys().filter((key) => fields()[key].kind === kind);
  /** @param {string} key */
  function maximum(key) {
    const { name, maximum } = fields()[key];
    return number(`${key}-maximum`, `Most ${isolated(name)}`, {
      optional: true,
      min: 1,
      hint: `It is ${maximum} now.`,
    });
  }
  ask({
    title: `Change ${nameOf(table, owner)}’s sheet`,
    verb: "Change it",
    draft: `sheet ${owner}`,
    original: () => Object.fromEntries(ofKind("text").map((key) => [textOf(fields()[key]), fields()[key].text])),
    fields: (draft) => html`
      ${line("reason", "Why?", { optional: true, hint: "It goes in the ledger and the recap.", example: "takes a knife in the ribs" })}
      ${when(ofKind("number").length + ofKind("track").length, () => hint("Say how much each number goes up or down."))}
      ${byId(keys(), (key) => control(draft, key, fields()[key]))}
      ${when(ofKind("track").length, () => disclosure("Change a maximum", byId(ofKind("track"), maximum)))}
    `,
    send: (answers) =>
      table.send(
        changeOf(
          owner,
          keys().map((key) => changeIn(answers, key, fields()[key])),
          answers.optional("reason"),
        ),
      ),
  });
}

/** @param {FreeformTable} table @param {string} character */
export function recordDeath(table, character) {
  ask({
    title: `${table.name(character)} dies`,
    verb: "Record the death",
    draft: `death ${character}`,
    fields: () => line("how", "How", { optional: true, hint: "This ends the character’s part. The sheet stays." }),
    send: (answers) => table.send({ type: "record_death", character, how: answers.optional("how") }),
  });
}
