// The server's memory of this browser: a cookie for each seat, which outlasts local storage.

import { Api } from "./api.js";
import { forgetEverything, keepSeat, recall, remember } from "./storage.js";

const NOBODY = new Api("");

/** As the server makes them. A key that the browser chose cannot be lost with the answer. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {Api} api With a seat's key. */
export const rememberDevice = (api) =>
  api.fetch("PUT api/device/{campaign_id}", { campaign_id: api.campaign }).catch(() => {});

/** Puts the seats that the cookies hold back in storage, and gives them. */
export async function restoreSeats() {
  if (recall("forgetting", false)) return [];
  const { seats } = await NOBODY.json("GET api/device/seats").catch(() => ({ seats: [] }));
  for (const seat of seats) keepSeat(seat);
  return seats.toReversed();
}

/** Only the server can remove a cookie. If it is away, a note stays, and no cookie is used until that is done. */
export async function forgetDevice() {
  remember("forgetting", true);
  forgetEverything("forgetting");
  endPush().catch(() => {});
  await finishForgetting();
}

/** Its push service then tells the server that the subscription is gone. */
async function endPush() {
  const worker = await navigator.serviceWorker?.getRegistration();
  await (await worker?.pushManager?.getSubscription())?.unsubscribe();
}

export async function finishForgetting() {
  if (!recall("forgetting", false)) return;
  await NOBODY.fetch("DELETE api/device/seats").then(
    () => remember("forgetting", undefined),
    () => {},
  );
}
