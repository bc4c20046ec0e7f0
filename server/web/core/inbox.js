// How far this seat has read, and the whispers and @names that wait on it. The server keeps both for all its devices.

import { Refusal } from "./api.js";

const SEND_EVERY_MS = 2000;

export class Inbox {
  /** The last action that has been on one of this seat's screens. It is 0 before the first visit. */
  read = 0;
  /** Where the reader left off before they were last away, if anything came meanwhile. */
  awayAfter = Infinity;
  /** While the page is finding where the reader left off, what is on the screen does not count as read. */
  isResuming = true;
  /** Counts the times that the reader has come back to something new. */
  returns = 0;

  #dismissed = 0;
  /** @type {Http.OpenCall[]} */
  #calls = [];
  /** The marks as the server last gave them. */
  #stored = { read: 0, dismissed: 0 };
  #answered = () => {};
  #timer = 0;
  #fetches = 0;
  #table;

  /** @param {Pick<Table, "api" | "connection" | "seat" | "timeline">} table */
  constructor(table) {
    this.#table = table;
    document.addEventListener("visibilitychange", () => document.hidden && this.#send());
    addEventListener("pagehide", () => this.#send());
  }

  /** Oldest first. Turns and the rules' waits are in the view. */
  get calls() {
    return this.#calls.filter(
      ({ why, action }) => (why === "whisper" || why === "mention") && action > this.#dismissed,
    );
  }

  /** As many as are held. */
  get unread() {
    const { timeline, seat } = this.#table;
    return timeline.entries.filter((entry) => entry.action > this.read && entry.seat !== seat);
  }

  /** If the server cannot be asked, what is known stands. */
  async fetchCalls() {
    const fetch = ++this.#fetches;
    try {
      const inbox = await this.#table.api.json("GET ./inbox");
      if (fetch === this.#fetches) this.#calls = inbox.calls;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /**
   * Whether the server may now give other calls.
   * @param {Wire.Entry[]} news
   */
  isChangedBy(news) {
    const { seat, timeline } = this.#table;
    const isRevised = news.some(({ revises }) => revises);
    const mayBeginOne = (isRevised ? timeline.entries : news).some(({ calls }) => calls?.includes(seat));
    return mayBeginOne || (this.calls.length > 0 && (isRevised || news.some((entry) => entry.seat === seat)));
  }

  /** @param {{read: number, dismissed: number}} marks */
  takeMarks({ read, dismissed }) {
    this.#stored = { read, dismissed };
    this.read = Math.max(this.read, read);
    this.#dismissed = Math.max(this.#dismissed, dismissed);
    this.#answered();
  }

  /** Gives the server this page's marks, and learns other devices'. If the socket breaks first, it never ends. */
  swapMarks() {
    this.#table.connection.tell({ type: "mark", read: this.read, dismissed: this.#dismissed });
    return new Promise((resolve) => (this.#answered = () => resolve(undefined)));
  }

  /** @param {number} action */
  markRead(action) {
    if (action <= this.read) return;
    this.read = action;
    this.#sendSoon();
  }

  /** @param {number} action */
  dismiss(action) {
    this.#dismissed = Math.max(this.#dismissed, action);
    this.#send();
  }

  /** Each mark is a write to the server's disk, so quick play shares one. */
  #sendSoon() {
    if (this.#timer || !this.#send()) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#sendSoon();
    }, SEND_EVERY_MS);
  }

  /** Says whether anything was sent. */
  #send() {
    const [read, dismissed] = [this.read, this.#dismissed];
    const isAhead = read > this.#stored.read || dismissed > this.#stored.dismissed;
    return isAhead && this.#table.connection.tell({ type: "mark", read, dismissed });
  }
}
