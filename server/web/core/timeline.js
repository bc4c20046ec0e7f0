// An unbroken stretch of the timeline, which reads on in both directions on request.

const PAGE = 50;
const MOST_DRAWN = 3 * PAGE;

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
  /** The range of actions that is drawn. It slides, so a long look back makes the page no heavier. */
  #from = 0;
  #upto = Infinity;
  #drawn = { from: 0, upto: 0, of: this.entries, entries: this.entries };
  /** It changes when the reader is sent to the end. */
  jump = {};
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
    [this.#from, this.#upto] = [0, Infinity];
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

  get drawn() {
    const [from, upto, of, last] = [this.#from, this.#upto, this.entries, this.#drawn];
    if (from !== last.from || upto !== last.upto || of !== last.of)
      this.#drawn = { from, upto, of, entries: of.filter(({ action }) => from <= action && action <= upto) };
    return this.#drawn.entries;
  }

  get showsStart() {
    return !this.hasEarlier && this.drawn[0] === this.entries[0];
  }

  get showsEnd() {
    return !this.hasLater && this.#upto === Infinity;
  }

  async showEarlier() {
    const first = this.drawn[0];
    if (first === this.entries[0]) await this.fetchEarlier();
    if (first !== this.entries[0] && this.drawn[0]?.action >= (first?.action ?? 0))
      this.#from = this.entries[Math.max(0, this.entries.indexOf(this.drawn[0]) - PAGE)].action;
    if (this.drawn.length > MOST_DRAWN) this.#upto = this.drawn[MOST_DRAWN - 1].action;
  }

  async showLater() {
    if (this.#upto === Infinity) await this.fetchLater();
    else this.#upto = this.entries.filter(({ action }) => action > this.#upto)[PAGE]?.action ?? Infinity;
    if (this.drawn.length > MOST_DRAWN) this.#from = this.drawn[this.drawn.length - MOST_DRAWN].action;
  }

  showLatest() {
    if (this.#upto === Infinity) return;
    [this.#from, this.#upto, this.jump] = [this.entries.at(-PAGE)?.action ?? 0, Infinity, {}];
  }

  /** Keeps a long evening's page light. Only for a reader who is at the end. Says whether anything went. */
  trim() {
    const isLong = this.showsEnd && (this.drawn.length > 2 * PAGE || this.entries.length > MOST_DRAWN);
    if (isLong) this.reset(this.entries.slice(-PAGE));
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

  fetchEarlier(limit = PAGE) {
    return this.#extend(
      () => this.#fetchPage({ before: this.#first, limit }),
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
