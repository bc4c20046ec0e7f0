// Opens the timeline at one entry, however far back it lies.

import { showPane } from "../table/panes.js";
import { iconButton } from "../ui/controls.js";
import { putAside } from "../ui/dialog.js";

/** @param {Table} table @param {number} action */
export async function showMoment(table, action) {
  const { perspective } = table;
  const whole = perspective?.timeline ?? table.timeline;
  const timeline = table.newTimeline();
  const { erasures } = table;
  await timeline.openAt(action, whole.latest);
  if (table.perspective !== perspective) return;
  if (table.erasures !== erasures) return showMoment(table, action);
  timeline.latest = whole.latest;
  table.excerpt = { timeline, origin: putAside() };
  showPane("story");
}

/** @param {Table} table @param {number} action */
export const sourceButton = (table, action) =>
  iconButton("source", "Show in the timeline", () => showMoment(table, action));
