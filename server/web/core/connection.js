// The socket. It notices silence, dials again, and resends what was never answered under the same id.

import { Refusal } from "./api.js";

const PING_AFTER_MS = 3000;
const GIVE_UP_AFTER_MS = 5000;
const LONGEST_REDIAL_MS = 5000;
const RESEND_AFTER_MS = 1500;
const MOST_CHARACTERS = 250_000; // Far more than any field takes. Too big a frame closes the socket, at every resend.
const PASSING = ["unavailable", "rate_limited"];

/**
 * @typedef {object} Pending
 * @property {{type: "do" | "preview", id: string, command: Command}} message
 * @property {(answer: Wire.Done | Wire.Previewed) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {Wire.Progress} [progress]
 * @property {string} [delay] Why the server could not take it yet.
 */

export class Connection {
  /** @type {"connecting" | "open" | "lost" | "refused" | "dismissed"} "refused" (on connecting) and "dismissed" (later) are final. */
  state = "connecting";
  /** Why the server last turned the socket away. */
  refusal = "";
  /** @type {Map<string, Pending>} */
  pending = new Map();

  #url;
  #key;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** What happens next if nothing is heard. */
  #timer = 0;

  /**
   * @param {string} campaign @param {string} key
   * @param {(message?: Wire.ServerMessage) => void} listener Called with no message when only the state has changed.
   */
  constructor(campaign, key, listener) {
    this.#url = new URL(`ws/${encodeURIComponent(campaign)}`, location.href).href.replace(/^http/, "ws");
    this.#key = key;
    this.#listener = listener;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#dial();
  }

  /** @param {"do" | "preview"} type @param {Command} command @returns {Promise<Wire.Done | Wire.Previewed>} */
  ask(type, command) {
    if (JSON.stringify(command).length > MOST_CHARACTERS) {
      return Promise.reject(new Refusal({ code: "too_large", message: "That is far too long. Send it in parts." }));
    }
    // crypto.randomUUID is missing on a plain http address, which is how most home networks are reached.
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    return new Promise((resolve, reject) => {
      this.pending.set(id, { message: { type, id, command }, resolve, reject });
      this.#post(id);
      this.#listener();
    });
  }

  /**
   * Use a new key from now on, as when a GM replaces their own.
   * @param {string} key
   */
  rekey(key) {
    this.#key = key;
    this.#dial();
  }

  #dial() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, key: this.#key }));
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
  }

  #lose() {
    this.#hangUp();
    this.state = "lost";
    const wait = Math.min(LONGEST_REDIAL_MS, 250 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
    this.#listener();
  }

  #ping() {
    this.#socket?.send(JSON.stringify({ type: "ping" }));
    this.#after(GIVE_UP_AFTER_MS, () => this.#lose());
  }

  /** A phone that has slept cannot know whether its socket survived. */
  #wake() {
    if (this.state === "open") this.#ping();
    else if (this.state === "lost") this.#dial();
  }

  /** @param {number} milliseconds @param {() => void} next */
  #after(milliseconds, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, milliseconds);
  }

  /** @param {string} id */
  #post(id) {
    const pending = this.pending.get(id);
    if (pending && this.state === "open") this.#socket?.send(JSON.stringify(pending.message));
  }

  /** @param {Wire.ServerMessage} message */
  #hear(message) {
    if (message.type === "welcome") {
      this.state = "open";
      this.#failures = 0;
      for (const id of this.pending.keys()) this.#post(id);
    }
    if (this.state === "open") this.#after(PING_AFTER_MS, () => this.#ping());
    if (message.type === "refused" && (message.wrong_key || !message.id)) this.refusal = message.message;
    if (message.type === "refused" && message.wrong_key) {
      this.#hangUp();
      this.state = this.state === "open" ? "dismissed" : "refused";
    } else if ("id" in message && message.id) {
      this.#settle(message.id, message);
    }
    if (message.type !== "pong") this.#listener(message);
  }

  /** @param {string} id @param {Wire.Done | Wire.Previewed | Wire.Progress | Wire.Refused} answer */
  #settle(id, answer) {
    const pending = this.pending.get(id);
    if (!pending) return;
    if (answer.type === "progress") {
      pending.progress = answer;
    } else if (answer.type === "refused" && PASSING.includes(answer.code)) {
      pending.delay = answer.message;
      setTimeout(() => this.#post(id), RESEND_AFTER_MS);
    } else {
      this.pending.delete(id);
      if (answer.type === "refused") pending.reject(new Refusal(answer));
      else pending.resolve(answer);
    }
  }
}
