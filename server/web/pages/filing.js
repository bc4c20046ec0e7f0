// Folders and tags, which are for GMs alone: their tree, their links and their fields.

import { bare } from "../core/text.js";
import { addressOf, here } from "../table/places.js";
import { instead } from "../ui/controls.js";
import { changing, once } from "../ui/drawing.js";
import { line, prose } from "../ui/fields.js";
import { html, nothing, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { suggestions } from "../ui/suggestions.js";
import { reading } from "./reading.js";

const MOST_OFFERED = 5;

/** @typedef {"folder" | "tag"} Way Both nest, as `People/Royal Family` does. */

/** @param {Table} table @returns {Http.Filing} Empty until it has come. */
export function filing(table) {
  const held = once(table, "filing", () => reading(table, "GET ./folders", {}, table.pageListing));
  return (table.isGm && held.latest()) || { folders: [], tags: [], vaults: [] };
}

/** @param {Table} table @param {Way} way */
export const shelves = (table, way) => filing(table)[`${way}s`];

const lastPart = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {Table} table @param {Way} way @param {string} name @param {Html} label */
const shelfLink = (table, way, name, label) =>
  html`<a
    href=${addressOf({ place: "world", [way]: name })}
    aria-current=${here().get(way) === name ? "page" : nothing}
    @click=${instead(() => table.views.shelf(table, way, name))}
    >${label}</a
  >`;

/** @param {Table} table @param {Way} way @param {string} path A link to each of its levels. */
export const pathLinks = (table, way, path) =>
  html`<span>
    ${icon(way)}
    ${path.split("/").map((part, at, parts) => [at ? " / " : "", shelfLink(table, way, parts.slice(0, at + 1).join("/"), html`<bdi>${part}</bdi>`)])}
  </span>`;

/** @param {Table} table @param {Http.PageView} page */
export const filedUnder = (table, { folder, tags = [] }) =>
  when(
    folder || tags.length,
    () => html`
      <p class="filed">
        ${when(folder, (folder) => pathLinks(table, "folder", folder))}
        ${tags.map((tag) => shelfLink(table, "tag", tag, html`#<bdi>${tag}</bdi>`))}
      </p>
    `,
  );

/**
 * The folders or the tags under one, or else all of them. It remembers which branches are open.
 * @param {Table} table @param {Way} way
 */
export function tree(table, way, root = "") {
  const opened = new Set();
  const flip = (/** @type {string} */ name) => changing(() => opened.delete(name) || opened.add(name));
  return () => {
    /** @type {Map<string, Http.Counted[]>} By parent, whatever its capitals. */
    const children = new Map();
    const under = (/** @type {string} */ name) => children.get(name.toLowerCase()) ?? [];
    for (const each of shelves(table, way)) {
      const parent = each.name.split("/").slice(0, -1).join("/");
      children.set(parent.toLowerCase(), [...under(parent), each]);
    }
    /** @param {string} name */
    const opener = (name) =>
      html`<button
        type="button"
        class="icon-button"
        aria-label="Inside ${lastPart(name)}"
        aria-expanded=${opened.has(name)}
        @click=${flip(name)}
      >
        ${icon("next")}
      </button>`;
    /** @param {Http.Counted} shelf @returns {Html} */
    const branch = ({ name, pages }) => html`
      <li>
        ${shelfLink(table, way, name, html`${icon(way)} <bdi>${lastPart(name)}</bdi> <small>${pages.toLocaleString("en")}</small>`)}
        ${when(under(name).length, () => opener(name))} ${when(opened.has(name), () => branches(name))}
      </li>
    `;
    /** @param {string} parent */
    const branches = (parent) =>
      when(
        under(parent).length,
        () =>
          html`<ul class="tree">
            ${under(parent).map(branch)}
          </ul>`,
      );
    return branches(root);
  };
}

/**
 * What was typed is the first offer, so that Tab and Enter never put another name in its place.
 * @param {Table} table @param {Way} way @returns {import("../ui/suggestions.js").Completer}
 */
const completer = (table, way) => ({
  label: `Known ${way}s`,
  opening: /(?:^|\n)#?([^\n]+)$/,
  offers(typed) {
    const names = shelves(table, way).map(({ name }) => name);
    const near = names.includes(typed) ? [] : names.filter((name) => bare(name).includes(bare(typed)));
    const offers = near.slice(0, MOST_OFFERED).map((text) => ({ text, line: html`<bdi>${text}</bdi>` }));
    return offers.length ? [{ text: typed, line: html`<bdi>${typed}</bdi> <small>As typed</small>` }, ...offers] : [];
  },
  closing: (after) => ({ replaced: after.split("\n")[0].length, ending: "" }),
});

/** @param {Table} table @param {Draft} draft */
export const folderField = (table, draft) => html`
  <div>
    ${line("folder", "Folder", { optional: true, hint: "Such as People/Royal Family. Leave it empty for none." })}
    ${suggestions(draft, "folder", () => [completer(table, "folder")])}
  </div>
`;

/** @param {Table} table @param {Draft} draft */
export const tagsField = (table, draft, optional = true) => html`
  <div>
    ${prose("tags", "Tags", { optional, hint: "One on each line. Only GMs see folders and tags." })}
    ${suggestions(draft, "tags", () => [completer(table, "tag")])}
  </div>
`;
