// One seat at a table: what it may do, and how it sends and reads. It holds no rules: what makes sense is in the view.

import { Api, newId, objection, Refusal, UNREACHABLE } from "./api.js";
import { Connection } from "./connection.js";
import { Draft } from "./drafts.js";
import { Inbox } from "./inbox.js";
import { Outbox } from "./outbox.js";
import { Replica } from "./replica.js";
import { refuseStrayCommand } from "./slash.js";
import { review, sceneOf } from "./staleness.js";
import { noteInTab } from "./storage.js";
import { isolated } from "./text.js";
import { Timeline } from "./timeline.js";

const MOST_CHARACTERS = 250_000; // Far more than any field takes. Too big a frame closes the socket, at every resend.

/** @template {View} [V=View] @extends {Replica<V>} */
export class Table extends Replica {
  game = /** @type {Game} */ ({});
  /** @type {string | undefined} A key that this seat has asked for in place of its own. */
  nextKey;
  /** The server has not been heard yet, and all this is what the browser had saved. */
  isRestored = false;
  /** The server has a newer release than this page. */
  isOutdated = false;
  /** A pause was still on its way when the page was last left. */
  hasLostPause = noteInTab("pausing", false);

  /**
   * @param {string} id @param {string} key @param {Views} views
   * @param {(message?: Wire.ServerMessage, news?: Wire.Entry[]) => void} listener Called after any change.
   */
  constructor(id, key, views, listener) {
    const [api, changed] = [new Api(key, id), () => listener()];
    super(new Timeline(async (params) => (await api.json("GET ./timeline", params)).entries), changed);
    this.id = id;
    this.api = api;
    this.views = views;
    this.connection = new Connection(id, key, (message) => {
      const latest = this.timeline.latest;
      if (message) this.take(message);
      listener(message, message && "entries" in message ? message.entries.filter((e) => e.action > latest) : []);
    });
    this.inbox = new Inbox(this);
    const context = { connection: this.connection, now: () => ({ scene: sceneOf(this.live), seq: this.seq }), changed };
    this.outbox = new Outbox({ ...context, review: (move) => review(this, move) });
    /** A pause waits behind nothing, and leaves no trace in this browser. */
    this.pauses = new Outbox({ ...context, review: async () => undefined });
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

  /** Whether this seat can write outside the story, as in a page or a whisper. A pause does not stop that. */
  get writes() {
    return this.role !== "spectator" && !this.perspective;
  }

  /** Whether this seat can move the story now. */
  get acts() {
    return this.role !== "spectator" && !this.view.paused;
  }

  get directs() {
    return this.acts && this.isGm;
  }

  /** What the table waits for from this seat. */
  get waits() {
    return Object.values(this.view.waiting).filter(
      (waiting) =>
        this.acts &&
        this.isAwaited(waiting) &&
        !this.game.hasPassed?.(/** @type {any} */ (this), waiting.subject ?? ""),
    );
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

  /** @param {string[]} ids Characters or seats, for a field that chooses among them. */
  options(ids) {
    return ids.map((id) => ({ value: id, label: this.name(id) }));
  }

  /** @param {(seat: Wire.SeatView, id: string) => boolean} [fits] */
  seats(fits = () => true) {
    return Object.keys(this.live.seats).filter((id) => fits(this.live.seats[id], id));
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
   * @param {Command} command @param {number} [seq] The table that it was meant for, if not the one that is showing.
   * @returns {Promise<Wire.Done>}
   */
  async send(command, seq = this.seq) {
    if (command.type === "pause") return this.#pause(command);
    if (this.perspective) throw objection("You are only looking. Go back to the table to act.");
    if (JSON.stringify(command).length > MOST_CHARACTERS) throw objection("That is far too long. Send it in parts.");
    if ("text" in command) refuseStrayCommand(command.text ?? "");
    const draft = Draft.sending;
    const settles = this.game.settles?.includes(command.type);
    const { id, answer } = this.outbox.add({
      command,
      subject: this.game.subjectOf(command),
      settles,
      seq,
      draft: draft?.saved,
    });
    draft?.tickets.push({ outbox: this.outbox, id });
    return answer;
  }

  /** @param {Command} command While it is on its way the tab notes that, so that a reload can say it was lost. */
  #pause(command) {
    noteInTab("pausing", true);
    return this.pauses.add({ command }).answer.finally(() => noteInTab("pausing", false));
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
  restore(last) {
    this.take(last);
    this.isRestored = true;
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
  take(message) {
    super.take(message);
    if (message.type === "marked") this.inbox.takeMarks(message);
    if (message.type !== "welcome") return;
    this.isRestored = false;
    this.outbox.keepAs(this.kept("outbox"));
    for (const outbox of [this.pauses, this.outbox]) outbox.flush();
  }
}
