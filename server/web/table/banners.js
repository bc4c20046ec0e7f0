// What nobody should miss: a bad connection, a pause, and what the table is waiting for.

import { recall } from "../core/storage.js";
import { pushBanner } from "../notifications/push.js";
import { discordBanner } from "../notifications/status.js";
import { returnBanners, seatBanners } from "../seats/banners.js";
import { banner, button, iconButton } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { counted } from "../ui/words.js";
import { doubtBanner } from "./outbox.js";
import { pauseBanner } from "./pausing.js";
import { leavePerspective } from "./perspective.js";
import { waitingBanner } from "./waiting.js";

/** @param {Table} table */
function troubleBanner(table) {
  const { connection, outbox, pauses, isRestored } = table;
  const { length } = outbox.pending;
  const unsent = length ? ` ${counted(length, "move")} will be sent when it is back.` : "";
  const cause = isRestored ? "The server is away, so this is the table as you last saw it." : "The connection is lost.";
  const lost = connection.state === "lost" && `${cause} Trying again; what you type is kept.${unsent}`;
  const moved = when(connection.isLongLost, () => button("Moved?", () => table.views.followTable(table), "small"));
  return when(lost || pauses.delay || outbox.delay, (text) => banner("trouble", text, moved));
}

/**
 * Those that a dialog must not hide.
 * @param {Table} table
 */
export const urgentBanners = (table) => html`
  ${doubtBanner(table)}
  <div role="status">${pauseBanner(table)} ${troubleBanner(table)}</div>
`;

/** @param {Table} table */
function perspectiveBanner(table) {
  const what = table.perspective?.seat ? `the table as ${table.name(table.me)} does` : "the past";
  const back = button("Back to the table", () => leavePerspective(table), "small");
  return banner("calm", html`You are seeing <strong>${what}</strong>. Nothing can be changed from here.`, back);
}

/** @param {Table} table */
const wantsPush = (table) => table.live.options.play_by_post || recall(table.kept("push"), "");

let showsAll = false;

/**
 * The most pressing come first, since a phone shows only one until it is asked for the rest.
 * @param {Table} table
 */
export const banners = (table) => html`
  <section class="banners ${showsAll ? "all" : ""}" aria-label="Notices">
    <div>
      ${when(table.perspective, () => perspectiveBanner(table))} ${urgentBanners(table)} ${returnBanners(table)}
      ${waitingBanner(table)} ${when(table.isGm, () => discordBanner(table))} ${seatBanners(table)}
      ${when(wantsPush(table), () => pushBanner(table))}
    </div>
    ${iconButton("down", showsAll ? "Fewer notices" : "More notices", () => (showsAll = !showsAll))}
  </section>
`;
