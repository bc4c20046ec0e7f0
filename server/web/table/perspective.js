// Entering and leaving a read-only look at the table. Each is one step in the browser's history, so Back leaves it.

import { closeAll } from "../ui/dialog.js";
import { redraw } from "../ui/drawing.js";
import { forgetAnnouncements } from "../ui/notices.js";
import { showPane } from "./panes.js";
import { currentPlace } from "./places.js";

const TAIL = 50;

/** @param {Table} table @param {NonNullable<Table["perspective"]>} perspective */
export function enterPerspective(table, perspective) {
  if (currentPlace() === "table" && !table.perspective) history.pushState(history.state, "");
  showPane("story");
  history.replaceState({ ...history.state, isLooking: true }, "");
  reset(table, perspective);
}

/** @param {Table} table */
export function leavePerspective(table, toTheTable = true) {
  if (!table.perspective) return;
  history.replaceState({ ...history.state, isLooking: false }, "");
  reset(table);
  if (toTheTable) showPane("story");
}

/** @param {Table} table @param {Table["perspective"]} [perspective] */
function reset(table, perspective) {
  Object.assign(table, { perspective, excerpt: undefined });
  closeAll();
  redraw();
}

/**
 * A GM's look from a player's seat. The live entries are the GM's, so these are fetched again after each action.
 * @param {Table} table @param {string} seat
 */
export async function seeAs(table, seat) {
  const timeline = table.newTimeline();
  const refresh = async () =>
    timeline.reset((await table.api.json("GET ./timeline", { limit: TAIL, audience: seat })).entries);
  await refresh();
  forgetAnnouncements();
  enterPerspective(table, { seat, timeline, refresh });
}
