// Which page a link or an id leads this reader to. An entry is the same for every seat, so it cannot say.

import { Refusal } from "../core/api.js";
import { redraw } from "../ui/drawing.js";

const MOST_AT_ONCE = 500;

/** @typedef {"targets" | "ids"} Way */
/** @typedef {Http.Listed | null} Found Null if there is no such page for this reader. */

/** An answer is shown until a newer one comes, so that links do not flicker, unless the reader or the moment is another. */
let viewpoint = "";
let found = {
  targets: /** @type {Map<string, Found>} */ (new Map()),
  ids: /** @type {Map<string, Found>} */ (new Map()),
};
let asked = { targets: new Set(), ids: new Set() };
/** @type {Record<Way, string[]>} */
const due = { targets: [], ids: [] };
let [pagesVersion, version] = [0, 0];

/**
 * Changes whenever a lookup might give another answer.
 * @param {Table} table
 */
export function lookupVersion(table) {
  const now = JSON.stringify([table.viewpoint, table.erasures]);
  if (now === viewpoint && table.pageChanges === pagesVersion) return version;
  if (now !== viewpoint) found = { targets: new Map(), ids: new Map() };
  [viewpoint, pagesVersion, asked] = [now, table.pageChanges, { targets: new Set(), ids: new Set() }];
  return ++version;
}

/** @param {Table} table @param {Way} way @param {string} key @returns {Found | undefined} Undefined until it is known. */
function lookUp(table, way, key) {
  lookupVersion(table);
  if (!asked[way].has(key)) {
    asked[way].add(key);
    if (!due.targets.length && !due.ids.length) queueMicrotask(() => askAll(table));
    due[way].push(key);
  }
  return found[way].get(key);
}

/** @param {Table} table */
function askAll(table) {
  while (due.targets.length || due.ids.length)
    ask(table, due.targets.splice(0, MOST_AT_ONCE), due.ids.splice(0, MOST_AT_ONCE));
}

/** @param {Table} table @param {string[]} targets @param {string[]} ids */
async function ask(table, targets, ids) {
  const round = asked;
  try {
    const answer = await table.api.json("POST ./lookup", table.viewpoint, { targets, ids });
    if (round !== asked) return;
    const [links, pages] = [answer.links, answer.pages].map((each) => new Map(Object.entries(each)));
    for (const target of targets) found.targets.set(target, links.get(target) ?? null);
    for (const id of ids) found.ids.set(id, pages.get(id) ?? null);
    version++;
    redraw();
  } catch (error) {
    // The words still read, and are looked up again when the connection comes back or a page changes.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {Table} table @param {string} target */
export const pageCalled = (table, target) => lookUp(table, "targets", target);

/** @param {Table} table @param {string} id */
export const pageWithId = (table, id) => lookUp(table, "ids", id);
