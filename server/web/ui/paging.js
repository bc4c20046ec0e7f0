// Lists that are fetched a page at a time.

import { button, hint } from "./controls.js";
import { html, when } from "./html.js";
import { fetched } from "./loading.js";

/** @import { Source } from "./loading.js" */

const PAGE = 50;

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
