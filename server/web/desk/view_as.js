// A GM's look at the table from a player's seat.

import { showPane } from "../table/panes.js";
import { forgetAnnouncements } from "../ui/notices.js";

const TAIL = 50;

/**
 * The live entries are the GM's, so these are fetched again, as the players get them, after each action.
 * @param {Table} table @param {string} seat
 */
export async function seeAs(table, seat) {
  const timeline = table.newTimeline("table");
  const refresh = async () =>
    timeline.reset((await table.api.json("GET ./timeline", { limit: TAIL, audience: "table" })).entries);
  await refresh();
  forgetAnnouncements();
  table.perspective = { seat, timeline, refresh };
  showPane("story");
}
