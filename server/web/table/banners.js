// What nobody should miss: a bad connection, a pause, and what the table is waiting for.

import { recall } from "../core/storage.js";
import { seatBanners } from "../seats/banners.js";
import { button } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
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
  return when(
    lost || pauses.delay || outbox.delay,
    (text) =>
      html`<div class="banner trouble">
        ${icon("warning")}
        <p>${text}</p>
        ${when(connection.isLongLost, () => button("Moved?", () => table.views.followTable(table), "small"))}
      </div>`,
  );
}

/**
 * Those that a dialog must not hide.
 * @param {Table} table
 */
export const urgentBanners = (table) => html`
  <div role="status">${troubleBanner(table)} ${pauseBanner(table)}</div>
  ${doubtBanner(table)}
`;

/** @param {Table} table */
function perspectiveBanner(table) {
  const what = table.perspective?.seat ? `the table as ${table.name(table.me)} does` : "the past";
  return html`
    <div class="banner calm">
      <p>You are seeing <strong>${what}</strong>. Nothing can be changed from here.</p>
      ${button("Back to the table", () => leavePerspective(table), "small")}
    </div>
  `;
}

/** @param {Table} table */
const wantsPush = (table) => table.live.options.play_by_post || recall(table.kept("push"), "");

/** @param {Table} table */
export const banners = (table) => html`
  <section class="banners" aria-label="Notices">
    ${urgentBanners(table)} ${seatBanners(table)}
    ${when(table.isGm, () => table.views.delivery()?.discordBanner(table))}
    ${when(table.perspective, () => perspectiveBanner(table))} ${waitingBanner(table)}
    ${when(wantsPush(table), () => table.views.pushOffer()?.pushBanner(table))}
  </section>
`;
