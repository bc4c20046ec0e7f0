// Who can reach this server, as the terminal also says.

import { button, hint, paragraph, section, warning } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { copy } from "../ui/notices.js";
import { qrCode } from "../ui/share.js";

const TROUBLES = {
  open: "",
  starting: "The address does not answer yet. This page will say when it does.",
  lost: "Players cannot reach the table just now. Storyfold is opening the tunnel again.",
};

/** @param {Http.Reached} reach */
const whereTo = ({ address, qr }) => html`
  <div class="inline">
    <input type="url" readonly aria-label="Public address" .value=${address} /> ${button("Copy", () => copy(address))}
  </div>
  <div class="centred">${qrCode(qr)} ${hint("This alone seats nobody: open a campaign, and press Invite.")}</div>
`;

/** @param {Http.Reached} reach */
export const reachView = (reach) =>
  section(
    "Who can reach it",
    html`<div class="form">
      ${when(TROUBLES[reach.state], warning)}
      ${when(reach.news, (news) => (reach.state === "open" ? warning(news) : paragraph(news)))}
      ${when(reach.way !== "local" && reach.state === "open", () => whereTo(reach))}
      ${when(reach.state !== "lost", () => [hint(reach.who), when(reach.lasts, hint)])}
    </div>`,
  );
