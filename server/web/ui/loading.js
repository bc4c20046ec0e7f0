// Views of what must be fetched first. Each fetches again when it is drawn and the table has moved.

import { PASSING, Refusal, UNREACHABLE } from "../core/api.js";
import { button, hint } from "./controls.js";
import { changing, redraw } from "./drawing.js";
import { html, when } from "./html.js";

const PAGE = 50;
const RETRY_MS = 3000;
const AWAY = "The server cannot be reached. This will load as soon as it can.";

/**
 * What a fetched view follows: usually the table.
 * @typedef {object} Source
 * @property {unknown} [version] When it changes, the old value is shown until the new one comes.
 * @property {unknown} [erasures] When it changes, the old value must not be shown or copied any more.
 */

export const loading = () => html`<p class="hint loading">One moment…</p>`;

/**
 * One request is under way at a time, so a busy table costs a slow reader no more than a quiet one.
 * @template T
 * @param {() => Promise<T>} fetch @param {Source} [source]
 * @param {() => unknown} [question] What is being asked for, if that can change. An answer to another is never shown.
 * @returns {((view: (value: T) => Html) => Html) & {latest: () => T | undefined, refresh: () => void}}
 */
export function fetched(fetch, source = {}, question = () => 0) {
  let refreshes = 0;
  const wanted = () => ({
    subject: JSON.stringify([question(), source.erasures]),
    version: `${source.version} ${refreshes}`,
  });
  /** @type {{subject: string, version: string} | undefined} */
  let underWay;
  /** @type {{subject: string, version: string, value?: T, refusal?: Refusal} | undefined} */
  let result;

  async function start() {
    const request = wanted();
    underWay = request;
    const outcome = await fetch().then(
      (value) => ({ value }),
      (error) => (error instanceof Refusal ? { refusal: error } : Promise.reject(error)),
    );
    if (underWay !== request) return;
    // A form may be drawn from the value, so a connection that fails does not take it away. It is asked for again.
    const isPassing = "refusal" in outcome && PASSING.includes(outcome.refusal.code);
    if (isPassing) setTimeout(refresh, RETRY_MS);
    result = { ...request, ...outcome, ...(isPassing && { value: current()?.value }) };
    underWay = undefined;
    redraw();
  }

  const current = () => (result?.subject === wanted().subject ? result : undefined);

  function latest() {
    const { subject, version } = wanted();
    if (current()?.version !== version && underWay?.subject !== subject) start();
    return current()?.value;
  }

  const refresh = changing(() => refreshes++);

  /** @param {Refusal} refusal */
  const problem = ({ message }) =>
    html`<p class="problem" role="alert">${message === UNREACHABLE.message ? AWAY : message}</p>`;

  /** @param {(value: T) => Html} view */
  function draw(view) {
    const value = latest();
    const refusal = current()?.refusal;
    return [when(refusal, problem), value === undefined ? when(!refusal, loading) : view(value)];
  }

  return Object.assign(draw, { latest, refresh });
}

/**
 * A list that comes a page at a time. When the table moves it is fetched again, as far as it had been read.
 * @template T
 * @param {(last: T | undefined, limit: number) => Promise<T[]>} fetchAfter @param {Source} source
 * @param {() => unknown} [question]
 * @returns {((view: (items: T[]) => Html, whenEmpty: string) => Html) & {latest: () => T[] | undefined}}
 */
export function paged(fetchAfter, source, question = () => 0) {
  let wanted = PAGE;
  let held = { key: "", items: /** @type {T[]} */ ([]) };

  async function fill() {
    const key = JSON.stringify([question(), source.erasures, source.version]);
    const items = held.key === key ? [...held.items] : [];
    while (items.length < wanted) {
      const page = await fetchAfter(items.at(-1), PAGE);
      if (!page.length) break; // A short page is not the end: its items may just be long.
      items.push(...page);
    }
    held = { key, items };
    return items;
  }

  const list = fetched(fill, source, question);
  function more() {
    wanted += PAGE;
    list.refresh();
  }
  /** @param {(items: T[]) => Html} view @param {string} whenEmpty */
  const draw = (view, whenEmpty) =>
    list(
      (items) => html`
        ${items.length ? view(items) : hint(whenEmpty)}
        ${when(items.length >= wanted, () => button("Show more", more, "small"))}
      `,
    );
  return Object.assign(draw, { latest: list.latest });
}
