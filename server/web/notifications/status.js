// Whether the table is connected to Discord, and for a GM whether that is working. The log knows neither.

import { button } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { fetched } from "../ui/loading.js";

const STALE_MS = 30_000;

/** @type {ReturnType<typeof fetched<Http.DiscordStatus>> | undefined} */
let status;

const clock = {
  get version() {
    return Math.floor(Date.now() / STALE_MS);
  },
};

/** @param {Table} table */
export const discordStatus = (table) => (status ??= fetched(() => table.api.json("GET ./discord"), clock));

/** @param {Table} table */
export const discordBanner = (table) =>
  when(
    discordStatus(table).latest()?.delivery?.problem || discordStatus(table).latest()?.failures,
    () => html`
      <div class="banner trouble">
        ${icon("warning")}
        <p>Something is not reaching Discord.</p>
        ${button("See why", () => table.views.discord(table), "small")}
      </div>
    `,
  );
