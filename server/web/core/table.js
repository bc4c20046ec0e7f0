// One seat's knowledge of a campaign. It holds no rules: what makes sense now is in the view.

import { Api, Refusal, UNREACHABLE } from "./api.js";
import { Connection, newId } from "./connection.js";
import { Draft } from "./drafts.js";
import { Inbox } from "./inbox.js";
import { Outbox } from "./outbox.js";
import { patched } from "./patch.js";
import { refuseStrayCommand } from "./slash.js";
import { review, sceneOf } from "./staleness.js";
import { isolated } from "./text.js";
import { ERASING, REVISING, Timeline } from "./timeline.js";

const MOST_CHARACTERS = 250_000; // Far more than any field takes. Too big a frame closes the socket, at every resend.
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
export class Table {
  seq = 0;
  seat = "";
  /** @type {string[]} */
  online = [];
  /** The live view. No page is drawn before the welcome brings it. */
  live = /** @type {V} */ ({});
  game = /** @type {Game} */ ({});
  /** @type {Perspective<V> | undefined} */
  perspective;
  /**
   * An earlier stretch of the timeline that the reader has opened, and the way back to the dialog that led there.
   * @type {{timeline: Timeline, origin?: {title: string, reopen: () => void}} | undefined}
   */
  excerpt;
  /** Counts the times that words on the screen may have been retracted. */
  erasures = 0;
  /** What the server's links start with. */
  base = "";
  /** @type {string | undefined} A key that this seat has asked for in place of its own. */
  nextKey;
  /** The server has not been heard yet, and all this is what the browser last knew. */
  isRecollected = false;
  /** The server has a newer release than this page. */
  isOutdated = false;
  /** Counts the times that a name may have come to lead to another page. */
  pageChanges = 0;

  /**
   * How far the server has got with the indexes that some reads wait for, while it is far behind.
   * @type {Wire.Indexing | undefined}
   */
  indexing;

  /** Of this page's latest move. One with no entry, such as keeping a page at hand, brings no update. */
  #doneSeq = 0;
  #clockError = 0;
  #changed;

  /**
   * @param {string} id @param {string} key @param {Views} views
   * @param {(message?: Wire.ServerMessage, news?: Wire.Entry[]) => void} listener Called after any change.
   */
  constructor(id, key, views, listener) {
    this.id = id;
    this.views = views;
    this.#changed = () => listener();
    this.api = new Api(key, id);
    this.timeline = new Timeline(async (params) => (await this.api.json("GET ./timeline", params)).entries);
    this.connection = new Connection(id, key, (message) => {
      const latest = this.timeline.latest;
      if (message) this.#take(message);
      listener(message, message && "entries" in message ? message.entries.filter((e) => e.action > latest) : []);
    });
    this.inbox = new Inbox(this);
    const context = {
      connection: this.connection,
      now: () => ({ scene: sceneOf(this.live), seq: this.seq }),
      changed: this.#changed,
    };
    this.outbox = new Outbox({ ...context, review: (move) => review(this, move) });
    /** A pause waits behind nothing, and leaves no trace in this browser. */
    this.pauses = new Outbox({ ...context, review: async () => undefined });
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
    const seq = Math.max(this.seq, this.#doneSeq);
    return this.perspective?.at ? `${this.perspective.at} ${this.erasures}` : String(seq);
  }

  get view() {
    return this.perspective?.view ?? this.live;
  }

  /** The seat that the page is drawn for. */
  get me() {
    return this.perspective?.seat ?? this.seat;
  }

  get role() {
    return (!this.perspective?.view && this.live.seats[this.me]?.role) || "spectator";
  }

  get isGm() {
    return this.role === "gm";
  }

  /** Whether this seat can move the story now. */
  get acts() {
    return this.role !== "spectator" && !this.view.paused;
  }

  get directs() {
    return this.acts && this.isGm;
  }

  /** The server's time, in milliseconds. A device's own clock may be anything. */
  get now() {
    return Date.now() - this.#clockError;
  }

  /** What the table waits for from this seat. */
  get waits() {
    return Object.values(this.view.waiting).filter((waiting) => this.acts && this.isAwaited(waiting));
  }

  get hasTurn() {
    return this.acts && this.me in this.view.turns;
  }

  /** @param {Wire.Waiting} waiting */
  isAwaited({ seat }) {
    return seat ? seat === this.me : this.isGm;
  }

  /** @param {string} id A character or a seat. The name is ready to stand in a sentence. */
  name(id) {
    return isolated((this.view.characters[id] ?? this.view.seats[id])?.name ?? "Someone");
  }

  /** @param {string} character */
  owns(character) {
    return this.view.characters[character]?.seat === this.me;
  }

  /**
   * A GM may act for anyone.
   * @param {string} character
   */
  plays(character) {
    return this.acts && (this.isGm || this.owns(character));
  }

  /** @param {string} character @param {Command["type"]} command */
  may(character, command) {
    return this.plays(character) && (this.view.moves[character]?.includes(command) ?? false);
  }

  /**
   * The active characters for whom this seat could send a command now.
   * @param {Command["type"]} command
   */
  whoMay(command) {
    return Object.keys(this.view.moves).filter((character) => this.may(character, command));
  }

  /**
   * A name for something that this browser keeps for this seat alone, such as its outbox.
   * @param {string[]} parts
   */
  kept(...parts) {
    return [this.id, this.seat, ...parts].join(":");
  }

  /**
   * Puts a move in the outbox. Sent from a form, it takes that form's draft with it.
   * @param {Command} command @returns {Promise<Wire.Done>}
   */
  async send(command) {
    if (command.type === "pause") return this.pauses.add({ command }).answer;
    if (this.perspective)
      throw new Refusal({ code: "read_only", message: "You are only looking. Go back to the table to act." });
    if (JSON.stringify(command).length > MOST_CHARACTERS)
      throw new Refusal({ code: "too_large", message: "That is far too long. Send it in parts." });
    if ("text" in command) refuseStrayCommand(command.text ?? "");
    const draft = Draft.sending;
    const { id, answer } = this.outbox.add({ command, subject: this.game.subjectOf(command), draft: draft?.saved });
    draft?.tickets.push({ outbox: this.outbox, id });
    return answer;
  }

  /**
   * This seat's commands about a roll or the like that have no answer yet, in order.
   * @param {string} subject
   */
  pending(subject) {
    return this.outbox.pending.filter((move) => move.subject === subject).map(({ command }) => command);
  }

  /**
   * Reads a route from the page's viewpoint, so that time travel shows one moment everywhere.
   * @template {keyof Http.Answers} Route
   * @param {Route} route @param {import("./api.js").Params} [params] @returns {Promise<Http.Answers[Route]>}
   */
  read(route, params) {
    return this.api.json(route, { ...this.viewpoint, ...params });
  }

  /** @param {string} key */
  rekey(key) {
    this.api.key = key;
    this.connection.rekey(key);
  }

  /** @param {Wire.Welcome} last */
  recollect(last) {
    this.#take(last);
    this.isRecollected = true;
  }

  /** @param {Revision} command */
  async preview(command) {
    const answer = await this.connection.ask("preview", newId(), command);
    if (answer?.type === "previewed") return answer.preview;
    throw new Refusal(answer?.type === "refused" ? answer : UNREACHABLE);
  }

  async aboutGame() {
    const { games } = await this.api.json("GET api/games");
    return /** @type {Http.GameInfo} */ (games.find(({ name }) => name === this.live.campaign.game));
  }

  /** A timeline that reads from the page's viewpoint. */
  newTimeline() {
    return new Timeline(async (params) => (await this.read("GET ./timeline", params)).entries);
  }

  /**
   * The stretch of the timeline around an action, or nothing if the page's viewpoint changes before it has come.
   * @param {number} action @returns {Promise<Timeline | undefined>}
   */
  async timelineAround(action) {
    const { perspective, erasures } = this;
    const [whole, timeline] = [perspective?.timeline ?? this.timeline, this.newTimeline()];
    await timeline.openAt(action, whole.latest);
    if (this.perspective !== perspective) return undefined;
    if (this.erasures !== erasures) return this.timelineAround(action);
    return Object.assign(timeline, { latest: whole.latest });
  }

  /** @param {Wire.ServerMessage} message */
  #take(message) {
    if ("online" in message) this.online = message.online;
    if (message.type === "done" || message.type === "welcome") this.#doneSeq = message.seq;
    if (message.type === "welcome") {
      this.seq = message.seq;
      this.seat = message.seat;
      this.indexing = undefined;
      this.pageChanges++;
      this.live = /** @type {V} */ (message.view);
      this.live.campaign.name = message.title;
      this.base = message.base;
      this.isRecollected = false;
      this.#clockError = Date.now() - Date.parse(message.now);
      // What is held is kept only if it joins the new tail and is still true.
      const missed = message.entries.filter(({ action }) => action > this.timeline.latest);
      const isBroken = missed.length === message.entries.length || missed.some(({ kind }) => REVISING.includes(kind));
      this.#takeEntries(isBroken ? message.entries : missed, isBroken);
      this.outbox.keepAs(this.kept("outbox"));
      for (const outbox of [this.pauses, this.outbox]) outbox.flush();
    } else if (message.type === "update") {
      this.seq = message.seq;
      this.live = /** @type {V} */ (patched(this.live, message.patch));
      this.#takeEntries(message.entries, message.reset);
    } else if (message.type === "marked") {
      this.inbox.takeMarks(message);
    } else if (message.type === "indexing") {
      this.indexing = message.done < message.total ? message : undefined;
    }
  }

  /** @param {Wire.Entry[]} entries @param {boolean} [isReset] Whether they replace all that is held. */
  #takeEntries(entries, isReset) {
    const isErased = isReset || entries.some(({ kind }) => ERASING.includes(kind));
    if (isErased) this.erasures++;
    if (entries.some(({ kind, page }) => page || kind === "finish_import" || REVISING.includes(kind)))
      this.pageChanges++;
    if (isReset) this.#startFrom(entries);
    else this.timeline.take(entries);
    if (isReset || (isErased && this.perspective)) this.excerpt = undefined;
    else if (!this.perspective) this.excerpt?.timeline.take(entries);
  }

  /** @param {Wire.Entry[]} tail It can be short or empty, as after an import, whose many actions have no entries. */
  #startFrom(tail) {
    this.timeline.reset(tail, this.seq);
    if (tail.length < FEWEST_ENTRIES && this.timeline.hasEarlier)
      this.timeline.fetchEarlier().then(this.#changed, () => {});
  }
}
