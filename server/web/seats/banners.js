// Notices about getting in: a new release, a link that its owner has yet to keep, and people who ask to be let back.

import { recall } from "../core/storage.js";
import { button, unseen } from "../ui/controls.js";
import { byId, html, when } from "../ui/html.js";

/** @param {Table} table */
const keepLink = (table) => html`
  <div class="banner calm">
    <p>Your seat has its own link. Keep it, to get back in.</p>
    ${button("Show my link", () => table.views.ownLink(table), "small")}
  </div>
`;

const newRelease = () => html`
  <div class="banner calm">
    <p>There is a new release of Storyfold. What you have typed is kept.</p>
    ${button("Reload", () => location.reload(), "small")}
  </div>
`;

/** @param {Table} table @param {string} request */
function returner(table, request) {
  const { seat, number, granted } = table.live.returns[request];
  const answer = (/** @type {string} */ label, /** @type {boolean} */ let_back) =>
    button(
      [label, unseen(`request ${number}`)],
      () => table.send({ type: "answer_return", request, let_back }),
      "small",
    );
  if (granted)
    return html`<div class="banner calm">
      <p><strong>${table.name(seat)}</strong> may come back. Until they do, the old link works.</p>
      ${answer("Take it back", false)}
    </div>`;
  const isHere = table.online.includes(seat);
  return html`
    <div class="banner urgent crowded">
      <p>
        Request ${number}: someone asks to come back as
        <strong>${table.name(seat)}</strong>${isHere ? ", who is here already" : ""}. Once they are in, the seat’s old
        link stops.
      </p>
      ${answer("Let them in", true)} ${answer("No", false)}
    </div>
  `;
}

/** @param {Table} table */
export const seatBanners = (table) => [
  when(table.isOutdated, newRelease),
  when(recall(table.kept("link unseen"), false), () => keepLink(table)),
];

/** @param {Table} table */
export const returnBanners = (table) =>
  when(table.isGm, () => byId(Object.keys(table.live.returns), (request) => returner(table, request)));
