// A table that plays by post offers notifications, once on each device.

import { button } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { deviceOf, obstacle, renew, turnOff, turnOn } from "./device.js";

let isRenewed = false;

/** @param {Table} table */
export function pushBanner(table) {
  if (!isRenewed) renew(table);
  isRenewed = true;
  return when(
    deviceOf(table) === null && !obstacle() && table.role !== "spectator" && !table.perspective,
    () => html`
      <div class="banner calm">
        <p>Hear on this device when it is your move?</p>
        ${button("Notify me", () => turnOn(table), "small")} ${button("Not here", () => turnOff(table), "small quiet")}
      </div>
    `,
  );
}
