// A link to hand to someone: to copy, or to scan.

import { button, hint, warning } from "./controls.js";
import { open } from "./dialog.js";
import { html, when } from "./html.js";
import { fetched } from "./loading.js";
import { copy } from "./notices.js";

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;
const QUIET_ZONE = 4;

/** @param {string[]} rows */
export function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => [...row].map((cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg
      class="qr"
      viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
      role="img"
      aria-label="The link as a QR code"
    >
      <path d=${squares.join("")} />
    </svg>
  `;
}

/** @param {import("../core/api.js").Api} api @param {string} title @param {string} link @param {Html} advice */
export function share(api, title, link, advice) {
  const code = fetched(() => api.json("POST ./qr", {}, { link }));
  open(
    title,
    () => html`
      <p>${advice}</p>
      ${when(THIS_COMPUTER.test(new URL(link).hostname), () =>
        warning(html`
          This link works only on this computer. For other devices, start the server with
          <code>make share</code> or <code>storyfold serve --share</code>, and make the link again.
        `),
      )}
      <div class="inline">
        <input
          type="url"
          readonly
          aria-label="Link"
          .value=${link}
          @focus=${(/** @type {{target: HTMLInputElement}} */ event) => event.target.select()}
        />
        ${button("Copy", () => copy(link), "primary")}
      </div>
      <div class="centred">
        ${code(({ rows }) => qrCode(rows))} ${hint("In the same room? Point a phone’s camera here.")}
      </div>
    `,
  );
}
