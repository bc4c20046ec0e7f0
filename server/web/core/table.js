// One seat's knowledge of a campaign. It holds no rules: what makes sense now is in the view.

import { Api, Refusal } from "./api.js";
import { Connection } from "./connection.js";
import { REVISING, Timeline } from "./timeline.js";

/**
 * A read-only look at the table: as an old `view` has it, or as it is now from another `seat`.
 * @template V
 * @typedef {object} Perspective
 * @property {Timeline} timeline
 * @property {V} [view]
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
  /** Entries after this action arrived while the reader was away. */
  awayAfter = Infinity;

  #clockError = 0;
  /**
   * By kind of action, the seq at which one last arrived.
   * @type {Record<string, number>}
   */
  #arrivals = {};
  /** @type {Map<string, Promise<Wire.Done>>} */
  #sending = new Map();

  /**
   * @param {string} id @param {string} key @param {Views} views
   * @param {(message: Wire.ServerMessage | undefined, news: Wire.Entry[]) => void} listener
   */
  constructor(id, key, views, listener) {
    this.id = id;
    this.views = views;
    this.api = new Api(key, id);
    this.timeline = this.newTimeline();
    this.connection = new Connection(id, key, (message) => {
      const latest = this.timeline.latest;
      if (message) this.#take(message);
      listener(message, message && "entries" in message ? message.entries.filter((e) => e.action > latest) : []);
    });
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

  /** @param {Wire.Waiting} waiting */
  isAwaited({ seat }) {
    return seat ? seat === this.me : this.isGm;
  }

  /** @param {string} character */
  name(character) {
    return this.view.characters[character]?.name ?? "Someone";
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
   * A name for something that this browser keeps for this seat alone, such as a draft.
   * @param {string[]} parts
   */
  kept(...parts) {
    return [this.id, this.seat, ...parts].join(":");
  }

  /**
   * Changes whenever what these kinds of action write may have changed.
   * @param {Command["type"][]} kinds
   */
  versionOf(...kinds) {
    return Math.max(...["welcome", ...REVISING, ...kinds].map((kind) => this.#arrivals[kind] ?? 0));
  }

  /**
   * The same command, sent again before its answer, is one command: a double click rolls once.
   * @param {Command} command
   */
  send(command) {
    if (this.perspective && command.type !== "pause") {
      return Promise.reject(
        new Refusal({ code: "read_only", message: "You are only looking. Go back to the table to act." }),
      );
    }
    const text = JSON.stringify(command);
    const sent =
      this.#sending.get(text) ??
      /** @type {Promise<Wire.Done>} */ (this.connection.ask("do", command)).finally(() => this.#sending.delete(text));
    this.#sending.set(text, sent);
    return sent;
  }

  /** @param {Revision} command */
  async preview(command) {
    return /** @type {Wire.Previewed} */ (await this.connection.ask("preview", command)).preview;
  }

  async aboutGame() {
    const { games } = await this.api.json("GET api/games");
    return /** @type {Http.GameInfo} */ (games.find(({ name }) => name === this.live.campaign.game));
  }

  /** @param {"table"} [audience] */
  newTimeline(audience) {
    return new Timeline(
      async (before, limit) => (await this.api.json("GET ./timeline", { before, limit, audience })).entries,
    );
  }

  /** @param {Wire.ServerMessage} message */
  #take(message) {
    if ("online" in message) this.online = message.online;
    if (message.type === "welcome") {
      this.seq = this.#arrivals.welcome = message.seq;
      this.seat = message.seat;
      this.live = /** @type {V} */ (message.view);
      this.#clockError = Date.now() - Date.parse(message.now);
      this.timeline.rejoin(message.entries);
    } else if (message.type === "update") {
      this.seq = message.seq;
      this.live = /** @type {V} */ (patched(this.live, message.patch));
      if (message.reset) this.timeline.reset(message.entries);
      else this.timeline.take(message.entries);
      for (const { kind } of message.entries) this.#arrivals[kind] = message.seq;
    }
  }
}

/**
 * RFC 7396.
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
