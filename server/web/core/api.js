// The HTTP routes. Every address is relative, so the page works under any sub-path.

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
  async fetch(route, params = {}, body = undefined) {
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
    };
    const response = await fetch(url, { method, headers, body: isFile ? body : JSON.stringify(body) }).catch(
      () => null,
    );
    if (response?.ok) return response;
    throw new Refusal((await response?.json().catch(() => null)) ?? UNREACHABLE, body);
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
