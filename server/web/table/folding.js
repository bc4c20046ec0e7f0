// Groups the timeline's entries into the passages that a reader sees.

const ENDS_A_SCENE = ["frame_scene", "end_scene", "end_session", "end_story"];

/**
 * @typedef {object} Passage
 * @property {"entry" | "undone" | "bookkeeping" | "summary"} kind
 * @property {number} [after] For a summary that is moved to its scene: the action that it now follows.
 * @property {Wire.Entry} entry An entry that stands alone, or the last of those folded together.
 * @property {Wire.Entry[]} folded The steps that led to dice; or struck entries, with the undos that struck them; or a run of bookkeeping.
 */

/** @param {Wire.Entry[]} entries @param {Pick<Game, "beforeDice" | "afterDice">} kinds @returns {Passage[]} */
export function fold(entries, { beforeDice, afterDice }) {
  const struckBy = new Map(entries.flatMap((marker) => marker.struck?.map((action) => [action, marker]) ?? []));
  const victims = Map.groupBy(entries, (entry) => entry.undone && struckBy.get(entry.action));
  /** @type {Passage[]} */
  let passages = [];
  const summaries = summariesIn(entries);
  for (const entry of entries) {
    const isLostEdit = entry.withdrawn && !entry.story && !entry.parts;
    if ((entry.undone && struckBy.has(entry.action)) || isLostEdit || summaries.get(entry.sums_up) === entry) continue;
    /** @param {Passage} passage */
    const isRelated = ({ kind, entry: other }) => kind === "entry" && other.subject === entry.subject;
    if (entry.undone || entry.struck) {
      const earlier = passages.at(-1)?.kind === "undone" ? passages.pop()?.folded : [];
      passages.push({ kind: "undone", entry, folded: [...(earlier ?? []), ...(victims.get(entry) ?? []), entry] });
    } else if (entry.bookkeeping || (entry.withdrawn && !entry.card)) {
      const earlier = passages.at(-1)?.kind === "bookkeeping" ? passages.pop()?.folded : [];
      passages.push({ kind: "bookkeeping", entry, folded: [...(earlier ?? []), entry] });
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
  return withSummaries(passages, summaries);
}

/**
 * The latest summary of each scene that is among these entries, by the action that framed it.
 * @param {Wire.Entry[]} entries @returns {Map<number | undefined, Wire.Entry>}
 */
function summariesIn(entries) {
  const scenes = new Set(
    entries.flatMap(({ kind, action, undone }) => (kind === "frame_scene" && !undone ? action : [])),
  );
  const latest = new Map(
    entries.filter(({ sums_up }) => scenes.has(sums_up ?? 0)).map((entry) => [entry.sums_up, entry]),
  );
  return new Map([...latest].filter(([, { retracted, withdrawn }]) => !retracted && !withdrawn));
}

/**
 * Each goes at the end of its own scene, whenever it was written.
 * @param {Passage[]} passages @param {Map<number | undefined, Wire.Entry>} summaries
 */
function withSummaries(passages, summaries) {
  /** @type {Passage[]} */
  const all = [];
  /** @type {Wire.Entry | undefined} */
  let due;
  function settle() {
    if (due) all.push({ kind: "summary", entry: due, folded: [], after: all.at(-1)?.entry.action });
    due = undefined;
  }
  for (const passage of passages) {
    if (passage.kind === "entry" && ENDS_A_SCENE.includes(passage.entry.kind)) settle();
    all.push(passage);
    due ??= summaries.get(passage.entry.action);
  }
  settle();
  return all;
}
