// Which page a link or an id leads this reader to. An entry is the same for every seat, so it cannot say.

import { Refusal } from "../core/api.js";
import { redraw } from "../ui/drawing.js";

const MOST_AT_ONCE = 500;

/** @typedef {"targets" | "ids" | "places"} Way */
/** @typedef {Http.Listed | null} Found Null if there is no such page for this reader. */

/** An answer is shown until a newer one comes, so that links do not flicker, unless the reader or the moment is another. */
let viewpoint = "";
let found = { targets: new Map(), ids: new Map(), places: new Map() };
let asked = { targets: new Set(), ids: new Set(), places: new Set() };
/** @type {Map<string, string>} For a GM: what the links at places name, if that is no page. */
let missing = new Map();
/** @type {Record<Way, string[]>} */
const due = { targets: [], ids: [], places: [] };
const isAnyDue = () => Object.values(due).some((keys) => keys.length);
let [pagesVersion, version] = [0, 0];

/**
 * Changes whenever a lookup might give another answer.
 * @param {Table} table
 */
export function lookupVersion(table) {
  const now = JSON.stringify([table.viewpoint, table.erasures]);
  if (now === viewpoint && table.pageChanges === pagesVersion) return version;
  if (now !== viewpoint) [found, missing] = [{ targets: new Map(), ids: new Map(), places: new Map() }, new Map()];
  [viewpoint, pagesVersion] = [now, table.pageChanges];
  asked = { targets: new Set(), ids: new Set(), places: new Set() };
  return ++version;
}

/** @param {Table} table @param {Way} way @param {string} key @returns {Found | undefined} Undefined until it is known. */
function lookUp(table, way, key) {
  lookupVersion(table);
  if (!asked[way].has(key)) {
    asked[way].add(key);
    if (!isAnyDue()) queueMicrotask(() => askAll(table));
    due[way].push(key);
  }
  return found[way].get(key);
}

/** @param {Table} table */
function askAll(table) {
  while (isAnyDue()) ask(table);
}

/** @param {Table} table */
async function ask(table) {
  const round = asked;
  const [targets, ids, places] = [due.targets, due.ids, due.places].map((keys) => keys.splice(0, MOST_AT_ONCE));
  try {
    const answer = await table.api.json("POST ./lookup", table.viewpoint, { targets, ids, places });
    if (round !== asked) return;
    const [links, pages] = [answer.links, answer.pages].map((each) => new Map(Object.entries(each)));
    for (const target of targets) found.targets.set(target, links.get(target) ?? null);
    for (const id of ids) found.ids.set(id, pages.get(id) ?? null);
    for (const place of places) found.places.set(place, answer.places[place] ?? null);
    for (const [place, target] of Object.entries(answer.missing)) missing.set(place, target);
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

/** @param {Table} table @param {string} place An action, and one of its links, for which other words stand in. */
export const pageAt = (table, place) => lookUp(table, "places", place);

/** @param {string} place */
export const targetAt = (place) => missing.get(place);
