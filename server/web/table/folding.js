// Groups the timeline's entries into the passages that a reader sees.

/**
 * @typedef {object} Passage
 * @property {"entry" | "undone"} kind
 * @property {Wire.Entry} entry An entry that stands alone, or the last of those folded together.
 * @property {Wire.Entry[]} folded The steps that led to dice; or struck entries, with the undos that struck them.
 */

/** @param {Wire.Entry[]} entries @param {string[]} beforeDice The kinds that lead up to dice. @returns {Passage[]} */
export function fold(entries, beforeDice) {
  const struckBy = new Map(entries.flatMap((marker) => marker.struck?.map((action) => [action, marker]) ?? []));
  const victims = Map.groupBy(entries, (entry) => entry.undone && struckBy.get(entry.action));
  /** @type {Passage[]} */
  const passages = [];
  for (const entry of entries) {
    if (entry.undone && struckBy.has(entry.action)) continue;
    if (entry.undone || entry.struck) {
      const earlier = passages.at(-1)?.kind === "undone" ? passages.pop()?.folded : [];
      passages.push({ kind: "undone", entry, folded: [...(earlier ?? []), ...(victims.get(entry) ?? []), entry] });
    } else {
      passages.push({ kind: "entry", entry, folded: entry.dice ? takeSteps(passages, beforeDice) : [] });
    }
  }
  return passages;
}

/**
 * Take out the steps that led up to now. Chat in between stays where it is.
 * @param {Passage[]} passages @param {string[]} beforeDice
 */
function takeSteps(passages, beforeDice) {
  const isStep = (/** @type {Passage} */ { kind, entry }) => kind === "entry" && beforeDice.includes(entry.kind);
  const latest = passages.splice(passages.findLastIndex((passage) => passage.entry.story && !isStep(passage)) + 1);
  passages.push(...latest.filter((passage) => !isStep(passage)));
  return latest.filter(isStep).map(({ entry }) => entry);
}
