// Notices about getting in: a new release, a link that its owner has yet to keep, and people who ask to be let back.

import { recall } from "../core/storage.js";
import { banner, button, unseen } from "../ui/controls.js";
import { byId, html, when } from "../ui/html.js";

/** @param {Table} table @param {string} request */
function returner(table, request) {
  const { seat, number, granted } = table.live.returns[request];
  const answer = (/** @type {string} */ label, /** @type {boolean} */ let_back) =>
    button(
      [label, unseen(`request ${number}`)],
      () => table.send({ type: "answer_return", request, let_back }),
      "small",
    );
  const name = html`<strong>${table.name(seat)}</strong>`;
  if (granted)
    return banner(
      "calm",
      html`${name} may come back. Until they do, the old link works.`,
      answer("Take it back", false),
    );
  const who = [name, table.online.includes(seat) ? ", who is here already" : ""];
  const text = html`Request ${number}: someone asks to come back as ${who}. Once they are in, the seat’s old link stops.`;
  return banner("urgent crowded", text, answer("Let them in", true), answer("No", false));
}

/** @param {Table} table */
export function seatBanners(table) {
  const reload = button("Reload", () => location.reload(), "small");
  const showLink = button("Show my link", () => table.views.ownLink(table), "small");
  return [
    when(table.isOutdated, () =>
      banner("calm", "There is a new release of Storyfold. What you have typed is kept.", reload),
    ),
    when(recall(table.kept("link unseen"), false), () =>
      banner("calm", "Your seat has its own link. Keep it, to get back in.", showLink),
    ),
  ];
}

/** @param {Table} table */
export const returnBanners = (table) =>
  when(table.isGm, () => byId(Object.keys(table.live.returns), (request) => returner(table, request)));
