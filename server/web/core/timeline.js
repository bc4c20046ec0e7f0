// An unbroken stretch of the timeline, which reads on in both directions on request.

const PAGE = 50;
const MOST_HELD = 300;

/** Kinds of action that change earlier entries. */
export const REVISING = ["undo", "rewind", "redo", "correct_wording", "retract", "mark_moment"];

/** @typedef {(params: {before?: number, after?: number, limit: number}) => Promise<Wire.Entry[]>} FetchPage */

export class Timeline {
  /**
   * Oldest first.
   * @type {Wire.Entry[]}
   */
  entries = [];
  /** The last action that there is to read, whether or not it is held. */
  latest = 0;
  /** The action that this stretch was opened at, if any. */
  sought = 0;

  #fetchPage;
  #isFetching = false;
  /** Counts changes to entries that are not held, any of which may have overtaken a page on its way here. */
  #revisions = 0;

  /** @param {FetchPage} fetchPage */
  constructor(fetchPage) {
    this.#fetchPage = fetchPage;
  }

  get hasEarlier() {
    return this.#first > 1;
  }

  get hasLater() {
    return this.#last < this.latest;
  }

  get #first() {
    return this.entries[0]?.action ?? 0;
  }

  get #last() {
    return this.entries.at(-1)?.action ?? 0;
  }

  /** @param {Wire.Entry[]} tail The latest entries. */
  reset(tail) {
    this.entries = tail;
    this.latest = this.#last;
    this.#revisions++;
  }

  /**
   * New entries, and earlier ones that have changed.
   * @param {Wire.Entry[]} entries
   */
  take(entries) {
    for (const entry of entries) {
      if (entry.action > this.latest) {
        if (!this.hasLater) this.entries.push(entry);
        this.latest = entry.action;
      } else if (entry.action < this.#first || entry.action > this.#last) this.#revisions++;
      else this.entries = this.entries.map((held) => (held.action === entry.action ? entry : held));
    }
  }

  /** Keeps a long evening's page light. Only for a reader who is at the end. Says whether anything went. */
  trim() {
    const isLong = this.entries.length > MOST_HELD + PAGE;
    if (isLong) this.reset(this.entries.slice(-MOST_HELD));
    return isLong;
  }

  /** @param {number} action @param {number} latest */
  openAt(action, latest) {
    Object.assign(this, { sought: action, latest });
    const sides = [{ before: action + 1 }, { after: action }];
    return this.#extend(
      async () => (await Promise.all(sides.map((side) => this.#fetchPage({ ...side, limit: PAGE / 2 })))).flat(),
      (page) => page,
    );
  }

  fetchEarlier() {
    return this.#extend(
      () => this.#fetchPage({ before: this.#first, limit: PAGE }),
      (page) => [...page, ...this.entries],
    );
  }

  fetchLater() {
    return this.#extend(
      () => this.#fetchPage({ after: this.#last, limit: PAGE }),
      (page) => [...this.entries, ...page],
    );
  }

  /** @param {() => Promise<Wire.Entry[]>} fetch @param {(page: Wire.Entry[]) => Wire.Entry[]} joined */
  async #extend(fetch, joined) {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      for (;;) {
        const revisions = this.#revisions;
        const page = await fetch();
        if (revisions !== this.#revisions) continue;
        this.entries = joined(page.filter(({ action }) => action <= this.latest)); // The socket brings any later ones.
        return;
      }
    } finally {
      this.#isFetching = false;
    }
  }
}
