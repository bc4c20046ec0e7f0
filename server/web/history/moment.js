// One entry among its neighbours, however far back it lies.

import { passages } from "../table/timeline.js";
import { iconButton } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { fetched } from "../ui/loading.js";

/** Every entry has a number of its own, so this many entries before `action + AFTER` must include the action. */
const [AROUND, AFTER] = [30, 15];

/** @param {Table} table @param {number} action */
export function showMoment(table, action) {
  async function fetchAndPoint() {
    const { entries } = await table.api.json("GET ./timeline", {
      before: action + AFTER,
      limit: AROUND,
      audience: table.isGm ? undefined : "table",
    });
    requestAnimationFrame(() =>
      [...document.querySelectorAll("dialog [aria-current=true]")].at(-1)?.scrollIntoView({ block: "center" }),
    );
    return entries;
  }
  const around = fetched(fetchAndPoint, () => table.versionOf());
  open("In the timeline", () => around((entries) => passages(table, entries, action)), "wide");
}

/** @param {Table} table @param {number} action */
export const sourceButton = (table, action) =>
  iconButton("source", "Show in the timeline", () => showMoment(table, action));
