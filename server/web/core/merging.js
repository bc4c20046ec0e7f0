// Two people's edits of one text. What does not overlap is joined, and where they clash both are kept.

import { diff3Merge, diffComm } from "node-diff3";

/** Comparing more words than this with each other would stall the page, so such a stretch clashes as a whole. */
const MOST_WORDS = 4000;

/** @typedef {string | {mine: string, theirs: string}} Piece */

/** @param {string} text */
const linesOf = (text) => text.split(/(?<=\n)/);
/** @param {string} text */
const wordsOf = (text) => text.match(/\s*\S+|\s+/g) ?? [];

/** @param {string[]} mine @param {string[]} base @param {string[]} theirs @param {(...clash: string[]) => Piece[]} clashing */
const merged = (mine, base, theirs, clashing) =>
  diff3Merge(mine, base, theirs).flatMap(({ ok = [], conflict }) =>
    conflict ? clashing(conflict.a.join(""), conflict.o.join(""), conflict.b.join("")) : [ok.join("")],
  );

/** @param {string} mine @param {string} base @param {string} theirs @returns {Piece[]} */
function byWords(mine, base, theirs) {
  const [a, o, b] = [mine, base, theirs].map(wordsOf);
  const pieces = o.length > MOST_WORDS ? [{ mine, theirs }] : merged(a, o, b, (mine, _, theirs) => [{ mine, theirs }]);
  return pieces.every((piece) => typeof piece === "string") ? pieces : [{ mine, theirs }];
}

/**
 * A clash is of whole lines, so that each person's can be read by itself.
 * @param {string} mine @param {string} base @param {string} theirs @returns {Piece[]}
 */
export function merge(mine, base, theirs) {
  const [a, o, b] = [mine, base, theirs].map((text) => linesOf(text && `${text.trimEnd()}\n`));
  return merged(a, o, b, byWords);
}

/** @param {Piece[]} pieces */
export const withBoth = (pieces) =>
  pieces
    .map((piece) => (typeof piece === "string" ? piece : piece.theirs + piece.mine))
    .join("")
    .trimEnd();

/**
 * Each person's additions and removals hold. The order is theirs, unless I have changed it.
 * @param {string[]} mine @param {string[]} base @param {string[]} theirs
 */
export function mergeLists(mine, base, theirs) {
  const shared = (/** @type {string[]} */ one, /** @type {string[]} */ other) =>
    String(one.filter((item) => other.includes(item)));
  const all = shared(mine, base) === shared(base, mine) ? [...theirs, ...mine] : [...mine, ...theirs];
  return [...new Set(all)].filter((item) => !base.includes(item) || (mine.includes(item) && theirs.includes(item)));
}

/** @param {string} one @param {string} other @returns {{text: string, differs: boolean}[]} The first, in runs. */
export function differences(one, other) {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  if (a.length > MOST_WORDS) return [{ text: one, differs: true }];
  return diffComm(a, b).map((run) => ({ text: (run.common ?? run.buffer1 ?? []).join(""), differs: !run.common }));
}
