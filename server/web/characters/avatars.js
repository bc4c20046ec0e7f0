// Each speaker's colour, and their portrait or initial.

import { pageWithId } from "../pages/lookup.js";
import { picture } from "../pages/pictures.js";
import { html, when } from "../ui/html.js";

/** avatars.css has twice as many. Characters take the first six in turn, and NPCs share the rest. */
const HUES = 6;

/** @param {Table} table @param {string} id A character, an NPC or a seat. */
export function hueOf({ view }, id) {
  const place = Math.max(Object.keys(view.characters).indexOf(id), Object.keys(view.seats).indexOf(id));
  return place < 0 ? HUES + (Number(id.replace(/\D/g, "")) % HUES) : place % (2 * HUES);
}

/** @param {Table} table @param {string} id @param {string} name */
export function avatar(table, id, name) {
  const { portraits, characters, seats } = table.view;
  const isNpc = !(id in characters || id in seats);
  const image = (portraits[id] ?? (isNpc ? pageWithId(table, id) : undefined))?.image;
  const portrait = when(image, (image) => picture(table, image, "", { small: true }));
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0];
  return html`<span class="avatar" aria-hidden="true" data-hue=${hueOf(table, id)} data-initial=${initial}
    >${portrait}</span
  >`;
}
