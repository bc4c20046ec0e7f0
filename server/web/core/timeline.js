// An unbroken stretch of the timeline, which reads on in both directions on request.

const PAGE = 50;
const MOST_HELD = 300;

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

  /** Every entry in this range of actions is held. Not every action has one, so the entries cannot tell its ends. */
  #first = 1;
  #last = 0;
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

  /** @param {Wire.Entry[]} tail The latest entries. @param {number} [seq] Where they end, in case there are none. */
  reset(tail, seq = 0) {
    this.entries = tail;
    this.latest = this.#last = tail.at(-1)?.action ?? seq;
    this.#first = tail[0]?.action ?? seq + 1;
    this.#revisions++;
  }

  /**
   * New entries, and earlier ones that have changed.
   * @param {Wire.Entry[]} entries
   */
  take(entries) {
    for (const entry of entries) {
      if (entry.action > this.latest) {
        if (!this.hasLater) this.#append([entry]);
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
      (page) => {
        this.#first = page[0]?.action ?? 1;
        this.#append(page);
      },
    );
  }

  fetchEarlier() {
    return this.#extend(
      () => this.#fetchPage({ before: this.#first, limit: PAGE }),
      (page) => {
        this.entries = [...page, ...this.entries];
        this.#first = page[0]?.action ?? 1;
      },
    );
  }

  fetchLater() {
    return this.#extend(
      () => this.#fetchPage({ after: this.#last, limit: PAGE }),
      (page, latest) => this.#append(page, latest),
    );
  }

  /** @param {Wire.Entry[]} page @param {number} [end] How far there is known to be nothing, if it is empty. */
  #append(page, end = this.#last) {
    this.entries = [...this.entries, ...page];
    this.#last = page.at(-1)?.action ?? end;
  }

  /** @param {() => Promise<Wire.Entry[]>} fetch @param {(page: Wire.Entry[], latest: number) => void} join */
  async #extend(fetch, join) {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      for (;;) {
        const [revisions, latest] = [this.#revisions, this.latest];
        const page = await fetch();
        if (revisions !== this.#revisions) continue;
        const known = page.filter(({ action }) => action <= this.latest); // The socket brings any later ones.
        return join(known, latest);
      }
    } finally {
      this.#isFetching = false;
    }
  }
}
