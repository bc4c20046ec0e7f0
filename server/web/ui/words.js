// Small pieces of English, and times in the reader's own zone.

import { isolated } from "../core/text.js";
import { html } from "./html.js";

const LIST = new Intl.ListFormat("en-GB");
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const CALENDAR = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

/** @param {string[]} items */
export const listed = (items) => LIST.format(items);

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/**
 * A wire name, such as `die_spent`, as people read it.
 * @param {string} name
 */
export const plain = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/**
 * Rounding never shows a chance as a certainty.
 * @param {number} chance From 0 to 1.
 */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  if (rounded === 100 && chance < 1) return ">99%";
  return rounded === 0 && chance > 0 ? "<1%" : `${rounded}%`;
}

/** @param {View} view @param {number} number From 1, as routes count. A campaign that moved in is shown to count on. */
export const sessionName = ({ beginning }, number) => `Session ${number + (beginning?.first_session ?? 1) - 1}`;

/** @param {View} view @param {number | undefined} session @param {string | undefined} scene */
export const whereabouts = (view, session, scene) =>
  [session ? sessionName(view, session) : "Between sessions", isolated(scene ?? "")].filter(Boolean).join(" · ");

/** @param {number} count Of those that have begun since. */
export const sessionsAgo = (count) => (count ? `${counted(count, "session")} ago` : "in the latest session");

/**
 * Every session so far, the latest first, as options for a field.
 * @param {View} view
 */
export const sessionOptions = (view) =>
  Array.from({ length: view.sessions }, (_, index) => view.sessions - index).map((number) => ({
    value: String(number),
    label: sessionName(view, number),
  }));

/** @param {string} at */
export const timeOfDay = (at) =>
  html`<time datetime=${at} title=${CALENDAR.format(new Date(at))}>${CLOCK.format(new Date(at))}</time>`;

/** @param {string} at */
export const date = (at) => html`<time datetime=${at}>${CALENDAR.format(new Date(at))}</time>`;

/** @param {string} at */
export const day = (at) => DAY.format(new Date(at));

/** @type {Record<Wire.SeatView["role"], string>} */
export const ROLES = { gm: "GM", player: "player", spectator: "spectator" };
