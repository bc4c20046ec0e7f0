// Every move that has no answer yet, in order. One leaves at a time, and is sent again under the same id until it is
// answered, so it happens once. A seat's tabs share one outbox in local storage, and the tab last used does the sending.

import { newId, PASSING, Refusal, sleep } from "./api.js";
import { recall, remember, watch } from "./storage.js";

const RESEND_AFTER_MS = 1500;
const GATHER_MS = 1500;
const LOOK_AGAIN_MS = 100;
const RECEIPTS_KEPT = 20;
const SETS_THE_SCENE = [
  "frame_scene",
  "end_scene",
  "start_session",
  "end_session",
  "begin_story",
  "end_story",
  "undo",
  "rewind",
  "redo",
];
const WITHDRAWN = { code: "withdrawn", message: "You took this back." };

/**
 * @typedef {object} Move
 * @property {string} id
 * @property {Command} command
 * @property {string} [subject] The roll, say, that it is about. It builds on earlier moves with the same subject.
 * @property {boolean} [settles] The server must first check that nobody else has changed its subject since `seq`.
 * @property {import("./drafts.js").SavedDraft} [draft] The form that it came from.
 * @property {string} scene Where the story stood when the person last meant it.
 * @property {number} seq The table's seq at that time.
 * @property {number} [gatheredAt] It waits a moment from this time, in case another press adds to it.
 * @property {boolean} [hasLeft] The server may have it, so it cannot be withdrawn.
 * @property {string} [doubt] Why it waits, with all behind it, for the person to confirm it.
 * @property {Http.Problem} [refusal] Why it was given back.
 */

/**
 * What an outbox needs from its table.
 * @typedef {object} Context
 * @property {import("./connection.js").Connection} connection
 * @property {() => {scene: string, seq: number}} now
 * @property {(move: Move) => Promise<Partial<Move> | undefined>} review Any changes to make to a move that has waited.
 * @property {() => void} changed
 */

export class Outbox {
  /** Why the server could not take the first move yet. */
  delay = "";

  #context;
  #tab = newId();
  /** Its name in local storage. With none, it lasts only as long as the page. */
  #name = "";
  /** Receipts let a tab learn the answer to a move that another tab sent for it. */
  #state = { sender: this.#tab, moves: /** @type {Move[]} */ ([]), receipts: /** @type {Wire.Done[]} */ ([]) };
  #isStored = false;
  #isSending = false;
  /** @type {Map<string, PromiseWithResolvers<Wire.Done>>} */
  #answers = new Map();

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {string} name */
  keepAs(name) {
    if (this.#name) return;
    this.#name = name;
    this.#isStored = true;
    const takeOver = () => this.#change(() => (this.#state.sender = this.#tab));
    watch((changed) => {
      if (changed !== name) return;
      this.#load();
      if (this.#state.sender) this.#follow();
      else takeOver();
    });
    document.addEventListener("visibilitychange", () => document.hidden || takeOver());
    addEventListener(
      "pagehide",
      () => this.#state.sender === this.#tab && this.#change(() => (this.#state.sender = "")),
    );
    takeOver();
  }

  get pending() {
    return this.#state.moves.filter(({ refusal }) => !refusal);
  }

  /** Moves that were refused or withdrawn. They stay until they are dismissed, so that their words are not lost. */
  get returned() {
    return this.#state.moves.filter(({ refusal }) => refusal);
  }

  /**
   * A button that is pressed again before its answer makes one move. Words that are typed twice make two.
   * @param {Pick<Move, "command" | "subject" | "settles" | "draft"> & {seq?: number}} move @returns {{id: string, answer: Promise<Wire.Done>}}
   */
  add(move) {
    const last = this.pending.at(-1);
    const isRepeat = last && !move.draft && JSON.stringify(last.command) === JSON.stringify(move.command);
    const id = isRepeat ? last.id : newId();
    const answer = this.#answers.get(id) ?? Promise.withResolvers();
    this.#answers.set(id, answer);
    this.#change(() => {
      const kept = this.#state.moves.filter(({ refusal, draft }) => !refusal || draft?.words.length);
      this.#state.moves = isRepeat ? kept : [...kept, { ...this.#context.now(), ...move, id }];
      this.#state.sender = this.#tab;
    });
    return { id, answer: answer.promise };
  }

  /**
   * Quick presses make one move. It is kept from the first, and leaves once they stop or another move is made.
   * @param {string} subject
   * @param {(sofar?: Command) => Command | undefined} build The move with this press added, or none if it cancels out.
   */
  gather(subject, build) {
    this.#change(() => {
      const last = this.pending.at(-1);
      const open = last?.gatheredAt && last.subject === subject && !last.hasLeft && !last.doubt ? last : undefined;
      const command = build(open?.command);
      const others = this.#state.moves.filter((move) => move !== open);
      const added = command ? [{ ...this.#context.now(), id: newId(), command, subject, gatheredAt: Date.now() }] : [];
      this.#state.moves = [...others, ...added];
      this.#state.sender = this.#tab;
    });
  }

  /** @param {string} id @returns {boolean} Whether that was still possible. */
  withdraw(id) {
    this.#load();
    const isPossible = this.pending.some((move) => move.id === id && (!move.hasLeft || move.doubt));
    if (isPossible) this.#giveBack(id, WITHDRAWN);
    return isPossible;
  }

  /**
   * Send a move that was in doubt, as the table stands now.
   * @param {string} id
   */
  confirm(id) {
    this.#update(id, { doubt: undefined, ...this.#context.now() });
  }

  /** @param {string} id */
  dismiss(id) {
    this.#change(() => (this.#state.moves = this.#state.moves.filter((move) => move.id !== id || !move.refusal)));
  }

  /** Sends what can be sent. Call it whenever the connection opens. */
  async flush() {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      await null; // The caller finishes first, so a move is never sent from the middle of a change.
      while (this.#next) await this.#attempt(this.#next);
    } finally {
      this.#isSending = false;
    }
  }

  get #next() {
    const [move] = this.pending;
    const maySend = this.#context.connection.state === "open" && this.#state.sender === this.#tab;
    return maySend && !move?.doubt ? move : undefined;
  }

  /** @param {Move} move */
  async #attempt(move) {
    const { id, command } = move;
    if (this.pending.length === 1 && Math.abs(Date.now() - (move.gatheredAt ?? 0)) < GATHER_MS)
      return void (await sleep(LOOK_AGAIN_MS));
    const changes = await this.#context.review(move);
    if (this.#next?.id !== id) return;
    this.#update(id, changes ?? { hasLeft: true });
    if (changes) return;
    const saw = move.settles ? { subject: move.subject, seq: move.seq } : undefined;
    const answer = await this.#context.connection.ask("do", id, command, saw);
    this.delay = answer?.type === "refused" && PASSING.includes(answer.code) ? answer.message : "";
    if (this.delay) await sleep(RESEND_AFTER_MS);
    else if (answer?.type === "refused" && answer.code === "stale" && saw && !move.draft)
      this.#update(id, { hasLeft: false, doubt: answer.message });
    else if (answer?.type === "refused") this.#giveBack(id, answer);
    else if (answer?.type === "done") this.#finish(move, answer);
  }

  /** @param {Move} move @param {Wire.Done} done */
  #finish(move, done) {
    this.#answers.get(move.id)?.resolve(done);
    this.#change(() => {
      const { scene, seq } = this.#context.now();
      this.#state.moves = this.#state.moves.filter(({ id }) => id !== move.id);
      // Whoever changes the scene means their next moves for the new one.
      if (SETS_THE_SCENE.includes(move.command.type) && seq === done.seq)
        for (const later of this.pending) later.scene = scene;
      const receipt = { ...done, result: { id: done.result.id } }; // A result can also hold a seat's key.
      this.#state.receipts = [...this.#state.receipts, receipt].slice(-RECEIPTS_KEPT);
    });
  }

  /** @param {string} id @param {Http.Problem} refusal */
  #giveBack(id, refusal) {
    this.#change(() => {
      const [move, ...later] = this.pending.slice(this.pending.findIndex((move) => move.id === id));
      if (move?.id !== id) return;
      move.refusal = refusal;
      const dependent = later.find(({ subject }) => subject && subject === move.subject);
      if (dependent) dependent.doubt = "A choice that you made before it did not go through.";
    });
  }

  /** @param {string} id @param {Partial<Move>} changes */
  #update(id, changes) {
    this.#change(() => Object.assign(this.pending.find((move) => move.id === id) ?? {}, changes));
  }

  /** @param {() => unknown} change */
  #change(change) {
    this.#load();
    change();
    this.#isStored = !!this.#name && remember(this.#name, this.#state);
    this.#follow();
  }

  /** When storage is blocked or full, this tab's own copy stands. */
  #load() {
    if (this.#isStored) this.#state = recall(this.#name, { sender: this.#tab, moves: [], receipts: [] });
  }

  /** Acts on the state as it now is: answers those who wait for a move that has ended, and sends the next. */
  #follow() {
    for (const [id, { resolve, reject }] of this.#answers) {
      const move = this.#state.moves.find((move) => move.id === id);
      if (move && !move.refusal) continue;
      const receipt = this.#state.receipts.find((done) => done.id === id);
      if (receipt) resolve(receipt);
      else reject(new Refusal(move?.refusal ?? WITHDRAWN, move?.command));
      this.#answers.delete(id);
    }
    this.#context.changed();
    this.flush();
  }
}
