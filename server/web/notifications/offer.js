// A table that plays by post offers notifications, once on each device.

import { button } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { deviceOf, obstacle, renew, turnOff, turnOn } from "./push.js";

let isRenewed = false;

/** @param {Table} table */
export function pushBanner(table) {
  if (!isRenewed) renew(table);
  isRenewed = true;
  return when(
    deviceOf(table) === null && !obstacle() && table.writes,
    () => html`
      <div class="banner calm">
        <p>Hear on this device when play waits on you?</p>
        ${button("Notify me", () => turnOn(table), "small")} ${button("Not here", () => turnOff(table), "small quiet")}
      </div>
    `,
  );
}
