// Entering and leaving a read-only look at the table. Each is one step in the browser's history, so Back leaves it.

import { closeAll } from "../ui/dialog.js";
import { redraw } from "../ui/drawing.js";
import { showPane } from "./panes.js";

/** @param {Table} table @param {NonNullable<Table["perspective"]>} perspective */
export function enterPerspective(table, perspective) {
  if (!table.perspective) {
    history.pushState(null, "");
    addEventListener("popstate", () => table.perspective && reset(table), { once: true });
  }
  reset(table, perspective);
  showPane("story");
}

/** @param {Table} table */
export function leavePerspective(table) {
  if (!table.perspective) return;
  reset(table);
  history.back();
}

/** @param {Table} table @param {Table["perspective"]} [perspective] */
function reset(table, perspective) {
  Object.assign(table, { perspective, excerpt: undefined });
  closeAll();
  redraw();
}
