// What this browser keeps: keys, drafts and preferences. With storage blocked or full, play goes on without them.

const PREFIX = "storyfold:";

let isWriting = true;

/** For a page that is about to go, and must leave nothing behind. */
export function stopWriting() {
  isWriting = false;
}

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value With none, it is forgotten. @returns {boolean} Whether it was kept. */
export function remember(name, value) {
  if (!isWriting) return false;
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix @returns {string[]} */
export function namesKept(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX + prefix) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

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
  remember(
    "seats",
    seatsKept().filter((kept) => !isGone(kept)),
  );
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
  try {
    const was = !!sessionStorage.getItem(PREFIX + name);
    if (isSo) sessionStorage.setItem(PREFIX + name, "1");
    else sessionStorage.removeItem(PREFIX + name);
    return was;
  } catch {
    return false;
  }
}
