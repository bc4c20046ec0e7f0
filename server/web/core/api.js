// The HTTP routes. Every address is relative, so the page works under any sub-path.

import { withProgress } from "./progress.js";
import { recall, remember } from "./storage.js";

export class Refusal extends Error {
  /** @param {Http.Problem & {field?: string}} problem @param {object} [sent] The command or body that was refused. */
  constructor({ code, message, field }, sent) {
    super(message);
    this.code = code;
    /** The path of the field at fault, such as `traits.0.name`. */
    this.field = field;
    /** What that field held. */
    this.value = field?.split(".").reduce((part, key) => Object(part)[key], /** @type {unknown} */ (sent));
  }
}

/** @param {string} message Why the page itself will not go on. @param {string} [field] */
export const objection = (message, field) => new Refusal({ code: "malformed", message, field });

export const UNREACHABLE = { code: "unavailable", message: "The server cannot be reached. Try again in a moment." };

/** The codes of refusals that pass by themselves, so that the same request is worth making again. */
export const PASSING = ["unavailable", "rate_limited"];

/** @typedef {Record<string, string | number | boolean | undefined>} Params */

/** @import { Step } from "./progress.js" */

/**
 * @typedef {object} Options
 * @property {Record<string, string>} [headers]
 * @property {boolean} [isFile] The answer is a blob.
 * @property {AbortSignal} [signal]
 * @property {(request: XMLHttpRequest, event: ProgressEvent) => Step | undefined} [follow] Reads the answer so far.
 */

/** @param {XMLHttpRequest} request */
const isOk = ({ status }) => status >= 200 && status < 300;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// crypto.randomUUID is missing on a plain http address, which is how most home networks are reached.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const ASK_EVERY_MS = 1000;

let unanswered = recall("unanswered", { request: "", key: "" });

export class Api {
  /** @param {string} key @param {string} [campaign] The campaign that routes starting with "." are under. */
  constructor(key, campaign = "") {
    this.key = key;
    this.campaign = campaign;
  }

  /**
   * @template {keyof Http.Answers} Route
   * @param {Route} route @param {Params} [params] @param {object} [body] @param {Options} [options]
   * @returns {Promise<Http.Answers[Route]>}
   */
  async json(route, params, body, options) {
    return JSON.parse((await this.request(route, params, body, options)).response);
  }

  /**
   * Parameters fill the route's {blanks}, and the rest make the query. `fetch` could not tell how much has been sent.
   * @param {keyof Http.Answers} route @param {Params} [params] @param {object} [body] @param {Options} [options]
   */
  async request(route, params = {}, body = undefined, { headers, isFile, signal, follow } = {}) {
    const [method, path] = route.split(" ");
    const url = new URL(
      path
        .replace(/^\./, `api/campaigns/${encodeURIComponent(this.campaign)}`)
        .replace(/{(\w+)}/g, (_, name) => encodeURIComponent(String(params[name]))),
      location.href,
    );
    for (const [name, value] of Object.entries(params)) {
      if (value !== undefined && !path.includes(`{${name}}`)) url.searchParams.set(name, String(value));
    }
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.responseType = isFile ? "blob" : "text";
    const type = body instanceof Blob ? "application/octet-stream" : "application/json";
    for (const header of Object.entries({ Authorization: `Bearer ${this.key}`, "Content-Type": type, ...headers }))
      request.setRequestHeader(...header);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => request.abort());
    await withProgress((report) => {
      request.upload.onprogress = ({ loaded: done, total }) =>
        report(body instanceof Blob && done < total ? { doing: "Sending", done, total } : undefined);
      request.onprogress = (event) => follow && isOk(request) && report(follow(request, event));
      request.send(body instanceof Blob ? body : JSON.stringify(body));
      return new Promise((resolve) => (request.onloadend = resolve));
    });
    if (isOk(request)) return request;
    throw new Refusal(await new Response(request.response).json().catch(() => UNREACHABLE), body);
  }

  /**
   * For long work, whose answer comes a line at a time. It gives all the lines, or throws the refusal that ends them.
   * @template {"POST ./vault" | "POST ./wrap-up/drafts"} Route
   * @param {Route} route @param {Params} params @param {object} body @param {AbortSignal} signal
   * @param {(line: Http.Answers[Route]) => Step | undefined} stepOf @returns {Promise<Http.Answers[Route][]>}
   */
  async lines(route, params, body, signal, stepOf) {
    const linesIn = (/** @type {XMLHttpRequest} */ { responseText }) => responseText.split("\n").slice(0, -1);
    const follow = (/** @type {XMLHttpRequest} */ request) => stepOf(JSON.parse(linesIn(request).at(-1) ?? "{}"));
    const lines = linesIn(await this.request(route, params, body, { signal, follow })).map((line) => JSON.parse(line));
    if (lines.at(-1)?.refused) throw new Refusal(lines.at(-1).refused);
    return lines;
  }

  /**
   * For a request that makes a campaign. Until it is answered, the same one again is no second request.
   * @template {keyof Http.Answers} Route
   * @param {Route} route @param {Params} [params] @param {object} [body]
   * @returns {Promise<Http.Answers[Route]>}
   */
  async once(route, params, body) {
    const request = JSON.stringify([this.campaign, route, params, body instanceof File ? body.size : body]);
    if (unanswered.request !== request) unanswered = { request, key: newId() };
    remember("unanswered", unanswered);
    const { key } = unanswered;
    const answer = await withProgress((report) => {
      const ask = async () => {
        const { done, total } = await this.json("GET api/progress", { key }).catch(() => ({ done: 0, total: 0 }));
        if (total) report({ doing: "Making the campaign", done, total });
      };
      const timer = setInterval(ask, ASK_EVERY_MS);
      const headers = { "Idempotency-Key": key };
      return this.json(route, params, body, { headers }).finally(() => clearInterval(timer));
    });
    unanswered = { request: "", key: "" };
    remember("unanswered", undefined);
    return answer;
  }

  /** Whether the key opens a seat. */
  works() {
    return this.json("GET ./timeline", { limit: 1 }).then(
      () => true,
      (refusal) => (refusal.code === "forbidden" ? false : Promise.reject(refusal)),
    );
  }

  /**
   * A plain link cannot carry the key, so the file is fetched first.
   * @param {keyof Http.Answers} route @param {Params} [params]
   */
  async download(route, params) {
    const request = await this.request(route, params, undefined, {
      isFile: true,
      follow: (_, { loaded, total }) => ({ doing: "Downloading", done: loaded, total, isBytes: true }),
    });
    const name = request.getResponseHeader("Content-Disposition")?.split("UTF-8''")[1] ?? "storyfold";
    const href = URL.createObjectURL(request.response);
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
