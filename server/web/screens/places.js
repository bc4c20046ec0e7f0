// From an address to the view that it names, and the frame of each place.

import { showAudit } from "../history/audit.js";
import { editPage, newPage } from "../pages/editor.js";
import { pageList, showSearch, showShelf, showWorld } from "../pages/list.js";
import { showPage } from "../pages/page.js";
import { selectionBar } from "../pages/selection.js";
import { showPrep } from "../prep/prep.js";
import { showRecaps } from "../recaps/recaps.js";
import { showStory } from "../story/contents.js";
import { currentPlace, placeView } from "../table/places.js";
import { showThread, showThreads } from "../threads/threads.js";
import { showWrapUp } from "../wrap_up/wrap_up.js";

/** @param {Table} table @param {URLSearchParams} address */
export function openAddress(table, address) {
  const { place, show, page, q, of, session, title, kind, character, thread, folder, tag, section } =
    Object.fromEntries(address);
  if (q) return showSearch(table, q);
  if (place === "prep") return showPrep(table);
  if (place === "story") {
    if (table.perspective?.seat) return showStory(table);
    if (show === "recap") return showRecaps(table, of);
    if (show === "wrap-up") return showWrapUp(table, Number(session));
    return show === "audit" ? showAudit(table) : showStory(table);
  }
  if (show === "new") return newPage(table, { title, kind: /** @type {Http.Listed["kind"]} */ (kind) });
  if (show === "threads") return showThreads(table);
  if (thread) return showThread(table, thread);
  if (character) return showPage(table, character);
  if (folder || tag) return showShelf(table, folder ? "folder" : "tag", folder || tag);
  if (!page) return showWorld();
  return show === "edit" ? editPage(table, page) : showPage(table, page, section);
}

/** @param {Table} table */
export function otherPlace(table) {
  if (currentPlace() === "table") return "";
  if (currentPlace() === "story") return placeView("The story", () => showStory(table));
  if (currentPlace() === "prep") return placeView("Prep", () => showPrep(table));
  return placeView("The world", showWorld, [selectionBar(table), pageList(table)]);
}
