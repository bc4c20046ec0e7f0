// The stretch of the timeline that a page holds: the latest entries, unbroken, and more of them on request.

const PAGE = 50;
const MOST_HELD = 300;

/** Kinds of action that change earlier entries. */
export const REVISING = ["undo", "rewind", "redo", "correct_wording", "retract", "mark_moment"];

export class Timeline {
  /**
   * Oldest first.
   * @type {Wire.Entry[]}
   */
  entries = [];
  #fetchPage;
  #isFetching = false;
  /** Counts changes to entries that are not held, any of which may have overtaken a page on its way here. */
  #revisions = 0;

  /** @param {(before: number, limit: number) => Promise<Wire.Entry[]>} fetchPage */
  constructor(fetchPage) {
    this.#fetchPage = fetchPage;
  }

  get latest() {
    return this.entries.at(-1)?.action ?? 0;
  }

  get hasEarlier() {
    return this.#earliest > 1;
  }

  get #earliest() {
    return this.entries[0]?.action ?? 0;
  }

  /** @param {Wire.Entry[]} entries */
  reset(entries) {
    this.entries = entries;
    this.#revisions++;
  }

  /**
   * After a reconnection, what is held is kept only if it joins the tail and is still true.
   * @param {Wire.Entry[]} tail
   */
  rejoin(tail) {
    const missed = tail.filter(({ action }) => action > this.latest);
    if (missed.length === tail.length || missed.some(({ kind }) => REVISING.includes(kind))) this.reset(tail);
    else this.take(missed);
  }

  /**
   * New entries, and earlier ones that have changed.
   * @param {Wire.Entry[]} entries
   */
  take(entries) {
    for (const entry of entries) {
      if (entry.action > this.latest) this.entries.push(entry);
      else if (entry.action < this.#earliest) this.#revisions++;
      else this.entries = this.entries.map((held) => (held.action === entry.action ? entry : held));
    }
  }

  /** Keeps a long evening's page light. Only for a reader who is at the end. Says whether anything went. */
  trim() {
    const isLong = this.entries.length > MOST_HELD + PAGE;
    if (isLong) this.reset(this.entries.slice(-MOST_HELD));
    return isLong;
  }

  async fetchEarlier() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.hasEarlier) {
        const revisions = this.#revisions;
        const page = await this.#fetchPage(this.#earliest, PAGE);
        if (revisions !== this.#revisions) continue;
        this.entries = [...page, ...this.entries];
        return;
      }
    } finally {
      this.#isFetching = false;
    }
  }
}
