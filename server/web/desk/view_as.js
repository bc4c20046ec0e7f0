// A GM's look at the table from a player's seat.

import { enterPerspective } from "../table/perspective.js";
import { forgetAnnouncements } from "../ui/notices.js";

const TAIL = 50;

/**
 * The live entries are the GM's, so these are fetched again, as that seat gets them, after each action.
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
