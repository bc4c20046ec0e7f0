// Opens the timeline at one entry, however far back it lies.

import { showPane } from "../table/panes.js";
import { iconButton } from "../ui/controls.js";
import { putAside } from "../ui/dialog.js";

/** @param {Table} table @param {number} action */
export async function showMoment(table, action) {
  const timeline = await table.timelineAround(action);
  if (!timeline) return;
  const place = document.querySelector(".leaf")?.ariaLabel;
  table.excerpt = {
    timeline,
    origin: putAside() ?? (place ? { title: place, reopen: () => history.back() } : undefined),
  };
  showPane("story");
}

/** @param {Table} table @param {number} action */
export const sourceButton = (table, action) =>
  iconButton("source", "Show in the timeline", () => showMoment(table, action));
