// Typing in the faces of real dice.

import { objection } from "../core/api.js";
import { group, line } from "../ui/fields.js";
import { html, when } from "../ui/html.js";

/**
 * For a known number of dice: a field for each, for `facesIn` to read.
 * @param {string} name @param {string} legend @param {number} count @param {number} sides
 */
export function faceFields(name, legend, count, sides) {
  /** @param {unknown} _ @param {number} index */
  const field = (_, index) => html`
    <input
      type="number"
      inputmode="numeric"
      name=${name}
      min=${sides === 10 ? 0 : 1}
      max=${sides}
      required
      aria-label="${legend}, die ${index + 1}"
    />
  `;
  return group(legend, html`<div class="faces">${Array.from({ length: count }, field)}</div>`);
}

/**
 * A real ten-sided die shows its 10 as 0.
 * @param {Answers} answers @param {string} name
 */
export const facesIn = (answers, name) => answers.all(name).map((face) => Number(face) || 10);

/**
 * For a formula, whose dice only the server counts: one line, for `facesInLine` to read.
 * @param {Table} table
 */
export const facesLine = (table) =>
  when(table.view.options.typed_dice, () =>
    line("faces", "Real dice", {
      optional: true,
      example: "4 6",
      hint: "If you threw your own: every face, in order.",
    }),
  );

/** @param {Answers} answers */
export function facesInLine(answers) {
  const faces = answers
    .text("faces")
    .replaceAll("−", "-")
    .match(/[^\s,;]+/g)
    ?.map(Number);
  if (faces?.some((face) => !Number.isSafeInteger(face)))
    throw objection("Type the faces as numbers, such as 4 6.", "faces");
  return faces;
}
