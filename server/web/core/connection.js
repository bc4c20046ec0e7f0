// The socket. It notices silence, and dials again until it gets through.

import { dial } from "./dialling.js";
import { noteIndexing, withProgress } from "./progress.js";

const PING_AFTER_MS = 3000;
const GIVE_UP_AFTER_MS = 5000;
const LONGEST_REDIAL_MS = 4000;

/** @typedef {Wire.Done | Wire.Previewed | Wire.Refused} Answer */

/** Silence proves nothing, since the request may have gone down a dead line that the browser had kept open. */
const isServerAway = () =>
  fetch("healthz", { cache: "no-store", signal: AbortSignal.timeout(PING_AFTER_MS) }).then(
    // Only the server's own refusal has that header, and the socket will say why.
    ({ ok, headers }) => !ok && !headers.has("Retry-After"),
    ({ name }) => name === "TypeError",
  );

export class Connection {
  /**
   * The last two are final: the key was "refused" on connecting, or the seat was "dismissed" later.
   * @type {"connecting" | "open" | "lost" | "refused" | "dismissed"}
   */
  state = "connecting";
  /** Why the server last turned the socket away. */
  refusal = "";

  #campaign;
  #key;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, {resolve: (answer?: Answer) => void, report: (step: import("./progress.js").Step) => void}>} */
  #awaited = new Map();
  #failures = 0;
  /** What happens next if nothing is heard. */
  #timer = 0;

  /**
   * @param {string} campaign @param {string} key
   * @param {(message?: Wire.ServerMessage) => void} listener Called with no message when only the state has changed.
   */
  constructor(campaign, key, listener) {
    this.#campaign = campaign;
    this.#key = key;
    this.#listener = listener;
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.state === "open" && this.#lose());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#dial();
  }

  /**
   * Sends a message once. There is no answer if the connection is down, or breaks first.
   * @param {"do" | "preview"} type @param {string} id @param {Command} command @param {object} [saw] @returns {Promise<Answer | undefined>}
   */
  async ask(type, id, command, saw) {
    if (this.state !== "open") return undefined;
    this.#socket?.send(JSON.stringify({ type, id, command, saw }));
    return withProgress((report) => new Promise((resolve) => this.#awaited.set(id, { resolve, report })));
  }

  /**
   * Sends a message that needs no answer, and says whether it could.
   * @param {Wire.Mark} message
   */
  tell(message) {
    if (this.state === "open") this.#socket?.send(JSON.stringify(message));
    return this.state === "open";
  }

  /**
   * Use a new key from now on, as when a GM replaces their own.
   * @param {string} key
   */
  rekey(key) {
    this.#key = key;
    this.state = "connecting";
    this.#dial();
  }

  /** For longer than a passing break. */
  get isLongLost() {
    return this.state === "lost" && this.#failures > 3;
  }

  /** Firefox holds a socket back for up to a minute after several have failed, so none is tried that is sure to. */
  async #redial() {
    const isAway = this.#failures > 1 && (await isServerAway());
    if (this.state !== "lost" || this.#socket) return;
    if (isAway) this.#lose();
    else this.#dial();
  }

  #dial() {
    this.#hangUp();
    const socket = dial(this.#campaign);
    const greet = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, key: this.#key }));
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    if (this.state === "open") this.state = "connecting";
    this.#after(GIVE_UP_AFTER_MS * (1 + Math.min(this.#failures, 2)), () => this.#lose());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    for (const id of this.#awaited.keys()) this.#settle(id);
  }

  #lose() {
    this.#hangUp();
    this.state = "lost";
    const wait = Math.min(LONGEST_REDIAL_MS, 250 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#redial());
    this.#listener();
  }

  #ping() {
    this.#socket?.send(JSON.stringify({ type: "ping" }));
    this.#after(GIVE_UP_AFTER_MS, () => this.#lose());
  }

  /** A phone that has slept cannot know whether its socket survived. */
  #wake() {
    if (this.state === "open") this.#ping();
    else if (this.state === "lost") this.#redial();
  }

  /** @param {number} milliseconds @param {() => void} next */
  #after(milliseconds, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, milliseconds);
  }

  /** @param {Wire.ServerMessage} message */
  #hear(message) {
    if (message.type === "welcome") {
      this.state = "open";
      this.#failures = 0;
      noteIndexing({ done: 0, total: 0 });
    }
    if (this.state === "open") this.#after(PING_AFTER_MS, () => this.#ping());
    if (message.type === "refused" && (message.wrong_key || !message.id)) this.refusal = message.message;
    if (message.type === "refused" && message.wrong_key) {
      this.#hangUp();
      this.state = this.state === "open" ? "dismissed" : "refused";
    } else if (message.type === "progress") {
      this.#awaited.get(message.id)?.report({ ...message, doing: "Going through the story" });
    } else if (message.type === "indexing") {
      noteIndexing(message);
    } else if ("id" in message && message.id) {
      this.#settle(message.id, message);
    }
    if (message.type !== "pong") this.#listener(message);
  }

  /** @param {string} id @param {Answer} [answer] */
  #settle(id, answer) {
    this.#awaited.get(id)?.resolve(answer);
    this.#awaited.delete(id);
  }
}
