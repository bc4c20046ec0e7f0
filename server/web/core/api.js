// The HTTP routes. Every address is relative, so the page works under any sub-path.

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

export const UNREACHABLE = { code: "unavailable", message: "The server cannot be reached. Try again in a moment." };

/** The codes of refusals that pass by themselves, so that the same request is worth making again. */
export const PASSING = ["unavailable", "rate_limited"];

/** @typedef {Record<string, string | number | boolean | undefined>} Params */

// crypto.randomUUID is missing on a plain http address, which is how most home networks are reached.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let unanswered = recall("unanswered", { request: "", key: "" });

export class Api {
  /** @param {string} key @param {string} [campaign] The campaign that routes starting with "." are under. */
  constructor(key, campaign = "") {
    this.key = key;
    this.campaign = campaign;
  }

  /**
   * @template {keyof Http.Answers} Route
   * @param {Route} route @param {Params} [params] @param {object} [body]
   * @returns {Promise<Http.Answers[Route]>}
   */
  async json(route, params, body) {
    return (await this.fetch(route, params, body)).json();
  }

  /**
   * Parameters fill the route's {blanks}, and the rest make the query.
   * @param {keyof Http.Answers} route @param {Params} [params] @param {object} [body]
   */
  async fetch(route, params = {}, body = undefined, more = {}) {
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
    const isFile = body instanceof Blob;
    const headers = {
      Authorization: `Bearer ${this.key}`,
      "Content-Type": isFile ? "application/x-ndjson" : "application/json",
      ...more,
    };
    const response = await fetch(url, { method, headers, body: isFile ? body : JSON.stringify(body) }).catch(
      () => null,
    );
    if (response?.ok) return response;
    throw new Refusal((await response?.json().catch(() => null)) ?? UNREACHABLE, body);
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
    const answer = await (await this.fetch(route, params, body, { "Idempotency-Key": unanswered.key })).json();
    unanswered = { request: "", key: "" };
    remember("unanswered", undefined);
    return answer;
  }

  /** Whether the key opens a seat. */
  works() {
    return this.fetch("GET ./timeline", { limit: 1 }).then(
      () => true,
      (refusal) => (refusal.code === "forbidden" ? false : Promise.reject(refusal)),
    );
  }

  /**
   * A plain link cannot carry the key, so the file is fetched first.
   * @param {keyof Http.Answers} route @param {Params} [params] @param {string} [name] If the server names none.
   */
  async download(route, params, name = "storyfold") {
    const response = await this.fetch(route, params);
    const given = response.headers.get("Content-Disposition")?.split("UTF-8''")[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: given ? decodeURIComponent(given) : name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
