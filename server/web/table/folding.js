// Groups the timeline's entries into the passages that a reader sees.

/**
 * @typedef {object} Passage
 * @property {"entry" | "undone"} kind
 * @property {Wire.Entry} entry An entry that stands alone, or the last of those folded together.
 * @property {Wire.Entry[]} folded The steps that led to dice; or struck entries, with the undos that struck them.
 */

/** @param {Wire.Entry[]} entries @param {Pick<Game, "beforeDice" | "afterDice">} kinds @returns {Passage[]} */
export function fold(entries, { beforeDice, afterDice }) {
  const struckBy = new Map(entries.flatMap((marker) => marker.struck?.map((action) => [action, marker]) ?? []));
  const victims = Map.groupBy(entries, (entry) => entry.undone && struckBy.get(entry.action));
  /** @type {Passage[]} */
  let passages = [];
  for (const entry of entries) {
    if (entry.undone && struckBy.has(entry.action)) continue;
    /** @param {Passage} passage */
    const isRelated = ({ kind, entry: other }) => kind === "entry" && other.subject === entry.subject;
    if (entry.undone || entry.struck) {
      const earlier = passages.at(-1)?.kind === "undone" ? passages.pop()?.folded : [];
      passages.push({ kind: "undone", entry, folded: [...(earlier ?? []), ...(victims.get(entry) ?? []), entry] });
    } else if (entry.dice) {
      const steps = passages.filter((passage) => isRelated(passage) && beforeDice.includes(passage.entry.kind));
      passages = passages.filter((passage) => !steps.includes(passage));
      passages.push({ kind: "entry", entry, folded: steps.map((step) => step.entry) });
    } else {
      // What follows from dice stays in its place, unless it would be read there as following from other dice.
      const own = afterDice.includes(entry.kind) ? passages.findLastIndex(isRelated) : -1;
      const isParted =
        own >= 0 && passages.slice(own + 1).some((other) => other.entry.dice || afterDice.includes(other.entry.kind));
      passages.splice(isParted ? own + 1 : passages.length, 0, { kind: "entry", entry, folded: [] });
    }
  }
  return passages;
}
