// The server's memory of this browser: a cookie for each seat, which outlasts local storage.

import { Api } from "./api.js";
import { forgetEverything, forgetSeats, isSameSeat, namesKept, recall, remember, seatsKept } from "./storage.js";

const NOBODY = new Api("");

/** As the server makes them. A key that the browser chose cannot be lost with the answer. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {Api} api With a seat's key. */
export const rememberDevice = (api) =>
  api.json("PUT api/device/{campaign_id}", { campaign_id: api.campaign }).catch(() => {});

/** Puts the seats that the cookies hold back in storage, after those that it has, and gives them. */
export async function restoreSeats() {
  if (toForget().length) return [];
  const { seats } = await NOBODY.json("GET api/device/seats").catch(() => ({ seats: [] }));
  const kept = seatsKept().filter((old) => !(old.refused && seats.some((seat) => isSameSeat(old, seat))));
  const more = seats.toReversed().filter((seat) => !kept.some((old) => isSameSeat(old, seat)));
  if (more.length) remember("seats", [...kept, ...more]);
  return seats.toReversed();
}

/** @typedef {{campaign?: string, seat?: string}} Scope With neither, it is everything. */

/** @returns {Scope[]} */
const toForget = () => [recall("forgetting", [])].flat();

/**
 * Only the server can remove a cookie. If it is away, a note stays, and no cookie is used until that is done.
 * @param {Scope} scope
 */
export async function forgetOnDevice({ campaign, seat }) {
  remember("forgetting", [...toForget(), { campaign, seat }]);
  if (!campaign) {
    forgetEverything("forgetting");
    endPush().catch(() => {});
  } else {
    const isGone = (/** @type {Scope} */ kept) => kept.campaign === campaign && kept.seat === (seat ?? kept.seat);
    for (const kept of seatsKept().filter(isGone)) {
      const device = recall(`${campaign}:${kept.seat}:push`, "");
      if (device && seat) new Api(kept.key, campaign).json("DELETE ./push", { device }).catch(() => {});
    }
    forgetSeats(isGone);
    for (const name of namesKept(`${campaign}:${seat ? `${seat}:` : ""}`)) remember(name, undefined);
  }
  await finishForgetting();
}

/** Its push service then tells the server that the subscription is gone. */
async function endPush() {
  const worker = await navigator.serviceWorker?.getRegistration();
  await (await worker?.pushManager?.getSubscription())?.unsubscribe();
}

export async function finishForgetting() {
  await Promise.all(
    toForget().map(({ campaign, seat }) => NOBODY.json("DELETE api/device/seats", { campaign, seat })),
  ).then(
    () => remember("forgetting", undefined),
    () => {},
  );
}
