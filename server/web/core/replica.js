// What the server has said of a campaign: its view and its latest entries, kept in step by the socket's messages.

/** @import { Timeline } from "./timeline.js" */

const FEWEST_ENTRIES = 10;

/**
 * A read-only look at the table: as its `view` was `at` an earlier seq, or as it is now from another `seat`.
 * @template V
 * @typedef {object} Perspective
 * @property {Timeline} timeline
 * @property {V} [view]
 * @property {number} [at]
 * @property {string} [seat]
 * @property {() => Html} [controls] Shown in place of the text box.
 * @property {() => Promise<unknown>} refresh Called after each live action.
 */

/** @template {View} [V=View] */
export class Replica {
  seq = 0;
  seat = "";
  /** @type {string[]} */
  online = [];
  /** The live view. No page is drawn before the welcome brings it. */
  live = /** @type {V} */ ({});
  /** @type {Perspective<V> | undefined} */
  perspective;
  /**
   * An earlier stretch of the timeline that the reader has opened, and the way back to the dialog that led there.
   * @type {{timeline: Timeline, origin?: {title: string, reopen: () => void}} | undefined}
   */
  excerpt;
  /** Counts the times that words on the screen may have been retracted. */
  erasures = 0;
  /** Counts the times that a name may have come to lead to another page. */
  pageChanges = 0;
  /** Counts the times that a secret clock or thread may have changed. They are in no view. */
  secretChanges = 0;
  /** What the server's links start with. */
  base = "";

  /** The latest seq that is known to have had no entry. Such an action, as keeping a page at hand, brings no update. */
  #silentSeq = 0;
  #clockError = 0;
  #changed;

  /** @param {Timeline} timeline @param {() => void} changed Called when entries come by another way than `take`. */
  constructor(timeline, changed) {
    this.timeline = timeline;
    this.#changed = changed;
  }

  /** The stretch of the timeline that is on the screen. */
  get shown() {
    return this.excerpt?.timeline ?? this.perspective?.timeline ?? this.timeline;
  }

  /** The parameters that make a read show what the page is showing: the same moment, for the same eyes. */
  get viewpoint() {
    return { at: this.perspective?.at, audience: this.perspective?.seat };
  }

  /** Changes whenever anything that can be read may have. */
  get version() {
    const seq = Math.max(this.seq, this.#silentSeq);
    return this.perspective?.at ? `${this.perspective.at} ${this.erasures}` : String(seq);
  }

  /** What a list of pages follows. Most play leaves it as it is, so it need not be fetched again. */
  get pageListing() {
    return this.following(() => [this.pageChanges, this.#silentSeq]);
  }

  /** @param {() => unknown} what For a read that need be made again only when this changes. */
  following(what) {
    const replica = this;
    return {
      get version() {
        return JSON.stringify(what());
      },
      get erasures() {
        return replica.erasures;
      },
    };
  }

  get view() {
    return this.perspective?.view ?? this.live;
  }

  /** The server's time, in milliseconds. A device's own clock may be anything. */
  get now() {
    return Date.now() - this.#clockError;
  }

  /** @param {Wire.ServerMessage} message */
  take(message) {
    if ("online" in message) this.online = message.online;
    if (message.type === "welcome") this.#takeWelcome(message);
    else if (message.type === "update") this.#takeUpdate(message);
    else if (message.type === "done" && message.seq > this.seq) this.#silentSeq = message.seq;
  }

  /** @param {Wire.Welcome} welcome */
  #takeWelcome({ seq, seat, base, view, title, now, entries }) {
    Object.assign(this, { seq, seat, base, live: view });
    this.live.campaign.name = title;
    this.pageChanges++;
    this.secretChanges++;
    this.#silentSeq = 0;
    this.#clockError = Date.now() - Date.parse(now);
    // What is held is kept only if it joins the new tail and is still true.
    const missed = entries.filter(({ action }) => action > this.timeline.latest);
    const isBroken = missed.length === entries.length || missed.some(({ revises }) => revises);
    this.#takeEntries(isBroken ? entries : missed, isBroken);
  }

  /** @param {Wire.Update} update */
  #takeUpdate({ seq, patch, entries, reset }) {
    const before = (entries.find(({ action }) => action > this.seq)?.action ?? 0) - 1;
    if (before > this.seq) this.#silentSeq = before;
    this.seq = seq;
    this.live = /** @type {V} */ (patched(this.live, patch));
    this.#takeEntries(entries, reset);
  }

  /** @param {Wire.Entry[]} entries @param {boolean} [isReset] Whether they replace all that is held. */
  #takeEntries(entries, isReset) {
    const isErased = isReset || entries.some(({ erases }) => erases);
    if (isErased) this.erasures++;
    if (entries.some(({ page, changes_pages, revises }) => page || changes_pages || revises)) this.pageChanges++;
    if (entries.some(({ secret, revises }) => secret || revises)) this.secretChanges++;
    if (isReset) this.#startFrom(entries);
    else this.timeline.take(entries);
    if (isReset || (isErased && this.perspective)) this.excerpt = undefined;
    else if (!this.perspective) this.excerpt?.timeline.take(entries);
  }

  /** @param {Wire.Entry[]} tail It can be short or empty, as after an import, whose many actions have no entries. */
  #startFrom(tail) {
    this.timeline.reset(tail, this.seq);
    if (tail.length < FEWEST_ENTRIES && this.timeline.hasEarlier)
      this.timeline.fetchEarlier(2 * FEWEST_ENTRIES).then(this.#changed, () => {});
  }
}

/**
 * JSON Merge Patch, as in RFC 7396.
 * @param {unknown} target @param {unknown} patch @returns {unknown}
 */
function patched(target, patch) {
  if (!isObject(patch)) return patch;
  const merged = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = patched(merged[key], value);
  }
  return merged;
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
