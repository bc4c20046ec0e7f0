// The terms of a roll, as fields: which number, the choices, a difficulty, and a bonus.

import { isolated } from "../../core/text.js";
import { select, stepper } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";
import { statOf, statsOf } from "./fields.js";

/** @typedef {Partial<Pick<Wire.CallView, "stat" | "modifier" | "difficulty" | "choices">>} Terms */

/**
 * Each field's name has its roll's id, so that nothing chosen for one roll is taken for another.
 * @param {FreeformTable} table @param {Draft} draft @param {string} character @param {Wire.NamedRollView} roll
 * @param {Terms} terms Those to start from.
 */
export function termFields(table, draft, character, roll, terms) {
  const stats = statsOf(table, roll).flatMap((key) => {
    const stat = statOf(table, character, key);
    return stat ? { value: key, label: `${isolated(stat.name)} ${stat.number}` } : [];
  });
  /** @param {Wire.ChoiceView} choice @param {number} n */
  const choice = ({ name, options }, n) =>
    select(
      `${roll.id} choice ${n}`,
      isolated(name),
      [{ value: "", label: "Not set" }, ...options.map((label, place) => ({ value: String(place), label }))],
      String(terms.choices?.[n]),
    );
  const difficulty = terms.difficulty ?? roll.difficulty;
  return html`
    ${when(roll.takes_stat, () => select(`${roll.id} stat`, "Roll with", [...(terms.stat ? [] : [{ value: "", label: "Pick one" }]), ...stats], terms.stat))}
    ${when(roll.choices, (choices) => html`<div class="pair">${choices.map(choice)}</div>`)}
    ${when(difficulty !== undefined, () => stepper(draft, `${roll.id} difficulty`, "Difficulty", { value: difficulty }))}
    ${stepper(draft, "modifier", roll.pool ? "Extra dice" : "Bonus", { value: terms.modifier })}
  `;
}

/** @param {Answers} answers @param {Wire.NamedRollView} roll */
export function termsIn(answers, { id, choices }) {
  return {
    stat: answers.optional(`${id} stat`),
    modifier: answers.number("modifier"),
    difficulty: answers.optionalNumber(`${id} difficulty`),
    choices: choices?.map((_, n) => answers.optionalNumber(`${id} choice ${n}`) ?? null),
  };
}
