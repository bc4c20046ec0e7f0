// A word that only a GM's secrets have goes into a summary only if the GM says so.

import { objection } from "../core/api.js";
import { quoted } from "../core/text.js";
import { tick } from "../ui/fields.js";
import { when } from "../ui/html.js";
import { listed } from "../ui/words.js";

/** @param {string[]} words */
export const named = (words) => listed(words.map(quoted));

/** @param {string} text @param {string[]} words */
export const stillIn = (text, words) => words.filter((word) => text.toLowerCase().includes(word.toLowerCase()));

/** @param {string[]} words The field is named for them, so a tick stands for no others. */
const fieldFor = (words) => `publish ${words}`;

/** @param {string[]} words */
export const consentTo = (words) =>
  when(words.length, () => tick(fieldFor(words), `Let the players read ${named(words)}`));

/** @param {Answers} answers @param {string[]} words */
export function requireConsent(answers, words) {
  const message = `This would tell the players ${named(words)}. Tick the box, or take that out.`;
  if (words.length && !answers.has(fieldFor(words))) throw objection(message);
}
