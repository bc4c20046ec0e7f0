// What a browser keeps of the seat that it sits in: the key, and the table as it last was.

import { rememberDevice } from "../core/device.js";
import { isOutdated, RELEASE } from "../core/installing.js";
import {
  forgetSeats,
  fragment,
  isSameSeat,
  keepSeat,
  recall,
  remember,
  seatsKept,
  stopWriting,
  watch,
} from "../core/storage.js";
import { changing } from "../ui/drawing.js";

const SAVE_EVERY_MS = 1000;
const LAST_ENTRIES = 30;
const MOST_CHARACTERS = 300_000; // Storage is small, and drafts matter more.

export class SavedSeat {
  #table;
  #role = "";
  #isKept = false;
  #erasures = 0;
  #timer = 0;
  /** @type {Set<string | undefined>} */
  #refused = new Set([undefined]);

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    watch((name) => name === "seats" && this.#leaveIfForgotten());
    addEventListener("pagehide", () => this.#timer && this.#save());
  }

  get #kept() {
    const { id, seat, api } = this.#table;
    return seatsKept(id).find((kept) => (seat ? kept.seat === seat : kept.key === api.key));
  }

  /**
   * If the browser cannot keep the key, it goes back in the address bar, for a bookmark.
   * @param {boolean} hasJoined Whether the person has just got in by the group's link, and so has not seen their own.
   */
  welcome(hasJoined) {
    const table = this.#table;
    const { id: campaign, seat, live, api } = table;
    if (this.#leaveIfForgotten()) return;
    if (this.#role) isOutdated().then(changing((is) => Object.assign(table, { isOutdated: is })));
    else if (hasJoined) remember(table.kept("link unseen"), true);
    const next = this.#kept?.next;
    this.#isKept = keepSeat({ campaign, seat, title: live.campaign.name, key: api.key, next, ...live.seats[seat] });
    const address = new URLSearchParams(location.hash.slice(1));
    const view = address.has("place") ? Object.fromEntries(address) : {};
    const state = history.state?.link ? null : history.state;
    history.replaceState(state, "", fragment({ campaign, seat, ...view, ...(!this.#isKept && { key: api.key }) }));
    rememberDevice(api);
    this.#start();
  }

  /** Call it after each message. Words that were retracted leave storage at once. */
  note() {
    const { erasures, connection } = this.#table;
    if (connection.state !== "open") return;
    if (erasures !== this.#erasures) this.#save();
    else this.#timer ||= setTimeout(() => this.#save(), SAVE_EVERY_MS);
    this.#erasures = erasures;
  }

  /** With the server away from the start, the table begins as it last was. Says whether it could. */
  restore() {
    const kept = this.#kept;
    const last = kept && recall(lastOf(kept), /** @type {Wire.Welcome & {release: string} | undefined} */ (undefined));
    if (!last || last.release !== RELEASE) return false; // Another release's view may have another shape.
    this.#isKept = true;
    this.#table.restore({ ...last, now: new Date().toISOString() });
    this.#start();
    return true;
  }

  /** After a refusal: another tab may have the seat's new key, or this one may have asked for one and had no answer. */
  tryAnotherKey() {
    const table = this.#table;
    this.#refused.add(table.api.key);
    const key = [table.nextKey, this.#kept?.key, this.#kept?.next].find((key) => !this.#refused.has(key));
    if (key) table.rekey(key);
    return !!key;
  }

  /** A key that is refused on connecting is kept: another store, such as the demo's, may be at this address for a while. */
  giveUp() {
    const kept = this.#kept;
    this.#isKept = false;
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!kept) return;
    remember(lastOf(kept), undefined);
    if (this.#table.connection.state === "refused") keepSeat({ ...kept, refused: true });
    else forgetSeats((other) => isSameSeat(other, kept));
  }

  /** All that the page has read was for one audience, so it starts again if the seat becomes a GM or stops being one. */
  #start() {
    const { live, seat } = this.#table;
    const [before, role] = [this.#role, live.seats[seat].role];
    this.#role = role;
    if (!before || (before === "gm") === (role === "gm")) return;
    remember(this.#table.kept("last"), undefined);
    this.#leave();
  }

  #leaveIfForgotten() {
    const isForgotten = this.#isKept && !this.#kept;
    if (isForgotten) this.#leave();
    return isForgotten;
  }

  #leave() {
    stopWriting();
    location.reload();
  }

  #save() {
    const { seq, seat, live, timeline, base } = this.#table;
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#isKept || !this.#kept) return;
    const entries = timeline.hasLater ? [] : timeline.entries.slice(-LAST_ENTRIES);
    const last = {
      type: "welcome",
      seq,
      seat,
      view: live,
      entries,
      online: [],
      title: live.campaign.name,
      base,
      release: RELEASE,
    };
    const name = this.#table.kept("last");
    for (;;) {
      if (JSON.stringify(last).length <= MOST_CHARACTERS && remember(name, last)) return;
      if (!last.entries.length) break;
      last.entries = last.entries.slice(Math.ceil(last.entries.length / 4));
    }
    remember(name, undefined);
  }
}

/** @param {import("../core/storage.js").KeptSeat} kept */
const lastOf = ({ campaign, seat }) => `${campaign}:${seat}:last`;
