// What this browser keeps: keys, drafts and preferences. With storage blocked or full, play goes on without them.

const PREFIX = "storyfold:";

let isWriting = true;

/** For a page that is about to go, and must leave nothing behind. */
export function stopWriting() {
  isWriting = false;
}

/** @template T @param {() => T} use @param {T} otherwise For when storage is blocked or full. */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export const recall = (name, otherwise) =>
  attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? "null"), null) ?? otherwise;

/** @param {string} name @param {unknown} value With none, it is forgotten. @returns {boolean} Whether it was kept. */
export const remember = (name, value) => isWriting && attempt(() => put(localStorage, name, value), false);

/** @param {Storage} storage @param {string} name @param {unknown} value */
function put(storage, name, value) {
  if (value === undefined) storage.removeItem(PREFIX + name);
  else storage.setItem(PREFIX + name, JSON.stringify(value));
  return true;
}

/** @param {string} prefix */
export const namesKept = (prefix) =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));

/** @param {(name: string) => void} listener Called when another tab changes what is kept under a name. */
export function watch(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

/**
 * `next` is a key that was asked for in place of `key`, and may have been made.
 * @typedef {Http.RememberedSeat & {next?: string, refused?: boolean}} KeptSeat
 */

/**
 * The latest used comes first.
 * @param {string | null} [campaign]
 */
export function seatsKept(campaign) {
  return recall("seats", /** @type {KeptSeat[]} */ ([])).filter((kept) => !campaign || kept.campaign === campaign);
}

/**
 * Those whose keys worked when they were last tried.
 * @param {string} campaign
 */
export const seatsOpen = (campaign) => seatsKept(campaign).filter(({ refused }) => !refused);

/** @param {KeptSeat} one @param {KeptSeat} other */
export const isSameSeat = (one, other) => one.campaign === other.campaign && one.seat === other.seat;

/** @param {KeptSeat} seat */
export function keepSeat(seat) {
  const others = seatsKept().filter((kept) => !isSameSeat(kept, seat));
  return remember("seats", [seat, ...others]);
}

/** @param {(kept: KeptSeat) => boolean} isGone */
export function forgetSeats(isGone) {
  const others = seatsKept().filter((kept) => !isGone(kept));
  remember("seats", others);
}

/** @param {Record<string, string>} fields */
export const fragment = (fields) => `#${new URLSearchParams(fields)}`;

/** @param {string} except */
export function forgetEverything(except) {
  remember("seats", undefined); // First, since other tabs stop writing when they hear of it.
  for (const name of namesKept("")) if (name !== except) remember(name, undefined);
}

/**
 * Whether these seats may be more than one person's.
 * @param {KeptSeat[]} seats
 */
export const isShared = (seats) =>
  new Set(seats.map(({ name }) => name)).size > 1 || new Set(seats.map(({ campaign }) => campaign)).size < seats.length;

/**
 * For what must outlast a reload, but not the tab.
 * @param {string} name @param {boolean} isSo @returns {boolean} Whether it was so before.
 */
export function noteInTab(name, isSo) {
  const was = attempt(() => !!sessionStorage.getItem(PREFIX + name), false);
  attempt(() => put(sessionStorage, name, isSo || undefined), false);
  return was;
}
