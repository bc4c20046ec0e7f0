// Correcting words, and retracting them.

import { reading } from "../pages/reading.js";
import { button, choiceList, hint, paragraph, tiles } from "../ui/controls.js";
import { ask, closeAll, open } from "../ui/dialog.js";
import { anyOf, prose } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { date, plain } from "../ui/words.js";

/**
 * A field's path, such as `traits.0.name`, as people read it.
 * @param {string} field
 */
const labelOf = (field) =>
  plain(field.replace(/s?\.(\d+)/g, (_, index) => ` ${Number(index) + 1}`).replaceAll(".", ", "));

/** @param {Table} table @param {Http.Wordings} words @param {() => Http.Wordings[]} all As they stand now. */
function correct(table, { action, field, retracted }, all) {
  ask({
    title: retracted ? "Write it anew" : "Correct the wording",
    verb: retracted ? "Write it" : "Correct it",
    draft: `correction ${action} ${field}`,
    original() {
      const now = all().find((words) => words.action === action && words.field === field);
      return now && { text: now.retracted ? "" : now.text };
    },
    fields: () => prose("text", labelOf(field), { hint: "It will show as edited. No dice or rules are affected." }),
    send: (answers) =>
      table.send({ type: "correct_wording", action, field, text: answers.text("text") }).then(closeAll),
  });
}

/** @param {Http.CopyLine} copy */
function copyOption({ action, at, kind, version, repeats }) {
  const label = {
    version: version ? `Version ${version}` : "A version",
    import: "An unfinished import",
    result: "A result rolled on it",
    clue: "A clue told from it",
  }[kind];
  return {
    value: String(action),
    label,
    hint: `${date(at)}${repeats ? " · It repeats these words." : ""}`,
    checked: repeats,
  };
}

/** @param {Table} table @param {Http.Wordings} words */
function retract(table, { action, field, text }) {
  const found = fetched(() => table.api.json("GET ./actions/{action}/copies", { action, field }));
  ask({
    title: "Retract these words?",
    verb: "Retract for good",
    draft: false,
    fields: () => html`
      <blockquote class="words" dir="auto">${text}</blockquote>
      <p>
        They vanish from every view, past and present, and a marker stays. No undo brings them back. Only the GM’s full
        archive keeps them.
      </p>
      ${found(({ copies }) => when(copies.length, () => anyOf("also", "Retract them from these too", copies.map(copyOption))))}
    `,
    send(answers) {
      const ticked = answers.all("also").map(Number);
      const isAsFound = (found.latest()?.copies ?? []).every((copy) => copy.repeats === ticked.includes(copy.action));
      return table.send({ type: "retract", action, field, also: isAsFound ? undefined : ticked }).then(closeAll);
    },
  });
}

/** @param {Table} table @param {number} action @param {string} [only] One field, in place of all. */
export function showWords(table, action, only) {
  const all = fetched(() => table.api.json("GET ./actions/{action}/words", { action }), table);
  const latest = () => [...(all.latest()?.words ?? []), ...(all.latest()?.quoted ?? [])];
  /** @param {Http.Wordings} words */
  const wordsView = (words) => html`
    <li class="tile">
      <p class="label">${labelOf(words.field)}${when(words.action !== action, () => ", from an earlier entry")}</p>
      ${paragraph(words.text)} ${when(words.reason, hint)}
      <div class="buttons end">
        ${when(words.may_retract, () => button("Retract", () => retract(table, words), "small quiet"))}
        ${when(words.may_correct, () => button(words.retracted ? "Write anew" : "Correct", () => correct(table, words, latest), "small"))}
      </div>
    </li>
  `;
  open("Correct or retract", () =>
    all(({ words }) => {
      const shown = only ? words.filter(({ field }) => field === only) : latest();
      return shown.length ? tiles(shown.map(wordsView)) : hint("There are no typed words here to change.");
    }),
  );
}

/** @param {Table} table @param {string} character */
export function showSheetWords(table, character) {
  const sheet = reading(table, "GET ./characters/{character}", { character });
  /** @param {Http.SheetLine} line */
  const choice = ({ label, value, source }) =>
    source && { label: String(value), hint: label, run: () => showWords(table, source.action, source.field) };
  open(`Which of ${table.name(character)}’s words?`, () => sheet(({ lines }) => choiceList(lines.map(choice))), "menu");
}
