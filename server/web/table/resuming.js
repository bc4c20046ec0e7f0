// Coming back: the timeline opens where this seat left off, on whichever device that was.

import { redraw } from "../ui/drawing.js";

let attempts = 0;

/**
 * Call it on each welcome, and whenever the page is hidden or shown.
 * @param {Table} table
 */
export async function resume(table) {
  const [{ inbox }, attempt] = [table, ++attempts];
  inbox.isResuming = true;
  if (table.connection.state !== "open") return;
  inbox.fetchCalls().then(redraw);
  await inbox.swapMarks();
  if (document.hidden) return redraw();
  const { read } = inbox;
  const isBehind = read > 0 && inbox.unread.length > 0 && !table.perspective;
  const isBeyondReach = isBehind && table.shown.hasEarlier && table.shown.entries[0]?.action > read;
  const timeline = isBeyondReach && !table.excerpt && (await table.timelineAround(read).catch(() => undefined));
  if (attempt !== attempts) return;
  if (timeline) table.excerpt ??= { timeline: Object.assign(timeline, { sought: 0 }) };
  if (isBehind) Object.assign(inbox, { awayAfter: read, returns: inbox.returns + 1 });
  inbox.isResuming = false;
  redraw();
}
