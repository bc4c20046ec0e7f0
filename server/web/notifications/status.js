// Whether the table is connected to Discord, and for a GM whether that is working. The log knows neither.

import { banner, button } from "../ui/controls.js";
import { once } from "../ui/drawing.js";
import { when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";

const STALE_MS = 30_000;

const clock = {
  get version() {
    return Math.floor(Date.now() / STALE_MS);
  },
};

/** @param {Table} table */
export const discordStatus = (table) =>
  once(table, "discord", () => fetched(() => table.api.json("GET ./discord"), clock));

/** @param {Table} table */
export function discordBanner(table) {
  const { delivery, failures } = discordStatus(table).latest() ?? {};
  const why = button("See why", () => table.views.discord(table), "small");
  return when(delivery?.problem || failures, () => banner("trouble", "Something is not reaching Discord.", why));
}
