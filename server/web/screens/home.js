// The screen for an address with no link: the seats that this browser remembers.

import { forgetEverything, fragment, recall, seatsKept } from "../core/storage.js";
import { isolated } from "../core/text.js";
import { button, hint, row, rows, section, warning } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { show } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { ROLES } from "../ui/words.js";
import { frontScreen } from "./frame.js";

/** @param {import("../core/storage.js").KeptSeat} kept */
function seatRow({ campaign, seat, title, name, role, refused }) {
  const address = fragment({ campaign, seat });
  const retry = () => location.hash === address && location.reload(); // A link to where the page is does nothing.
  const link = html`<a class="row-link" href=${address} @click=${retry}><strong>${title}</strong></a>`;
  return row(link, `${isolated(name)}, ${ROLES[role]}${refused ? ". It did not open last time." : ""}`);
}

function forgetAll() {
  const consequence = "This browser will need the links again, and loses its drafts. Nothing changes at any table.";
  confirm("Forget everything?", consequence, "Forget", forgetEverything);
}

/** @param {string} [problem] Why the reader is here, and not where their link led. */
export function showHome(problem) {
  document.title = "Storyfold";
  show(() => {
    const [seats, isHost] = [seatsKept(), recall("host", "")];
    return frontScreen(
      "A table for story games",
      "Play by the link that your GM sends. There is no account, and nothing to install.",
      html`
        ${when(problem, warning)} ${when(seats.length, () => section("Your seats", rows(seats.map(seatRow))))}
        ${when(!isHost, () => hint(html`Hosting? Open the link that <code>storyfold serve</code> printed.`))}
        <div class="buttons">
          ${when(isHost, () => html`<a class="button" href="#host">The host’s page</a>`)}
          ${when(isHost || seats.length, () => button("Forget me on this device", forgetAll, "quiet"))}
        </div>
      `,
    );
  });
}
