// Entering and leaving a read-only look at the table. Each is one step in the browser's history, so Back leaves it.

import { closeAll } from "../ui/dialog.js";
import { redraw } from "../ui/drawing.js";
import { showPane } from "./panes.js";
import { currentPlace } from "./places.js";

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
