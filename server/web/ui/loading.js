// Views of what must be fetched first. Each fetches again when it is drawn and its `version` has changed.

import { Refusal } from "../core/api.js";
import { button, hint } from "./controls.js";
import { changing, redraw } from "./drawing.js";
import { html, when } from "./html.js";

const PAGE = 50;

export const LOADING = html`<p class="hint loading">One moment…</p>`;

/**
 * @template T
 * @param {() => Promise<T>} fetch @param {() => unknown} [version]
 * @returns {(view: (value: T) => Html) => Html}
 */
export function fetched(fetch, version = () => 0) {
  /** @type {{version: unknown} | undefined} */
  let latest;
  /** @type {{value: T} | Refusal | undefined} */
  let result;

  async function start() {
    const request = { version: version() };
    latest = request;
    const outcome = await fetch().then(
      (value) => ({ value }),
      (error) => (error instanceof Refusal ? error : Promise.reject(error)),
    );
    if (latest === request) result = outcome;
    redraw();
  }

  return (view) => {
    if (!latest || latest.version !== version()) start();
    if (!(result instanceof Refusal)) return result ? view(result.value) : LOADING;
    return html`
      <p class="problem" role="alert">${result.message}</p>
      ${when(result.code === "unavailable", () => button("Try again", start, "small"))}
    `;
  };
}

/**
 * A list that comes a page at a time. After a change of version it is fetched again, as far as it had been read.
 * @template T
 * @param {(last: T | undefined, limit: number) => Promise<T[]>} fetchAfter @param {() => unknown} version
 * @returns {(view: (items: T[]) => Html, whenEmpty: string) => Html}
 */
export function paged(fetchAfter, version) {
  let wanted = PAGE;
  let held = { version: /** @type {unknown} */ (undefined), items: /** @type {T[]} */ ([]) };

  async function fill() {
    const now = version();
    const items = held.version === now ? [...held.items] : [];
    while (items.length < wanted) {
      const page = await fetchAfter(items.at(-1), PAGE);
      items.push(...page);
      if (page.length < PAGE) break;
    }
    held = { version: now, items };
    return items;
  }

  const list = fetched(fill, () => `${wanted} ${version()}`);
  const more = changing(() => {
    wanted += PAGE;
  });
  return (view, whenEmpty) =>
    list(
      (items) => html`
        ${items.length ? view(items) : hint(whenEmpty)}
        ${when(items.length >= wanted, () => button("Show more", more, "small"))}
      `,
    );
}
