// Chooses a screen by the address's fragment, which is where links carry their keys.

import { Refusal } from "./core/api.js";
import { finishForgetting, restoreSeats } from "./core/device.js";
import { recall, seatsKept } from "./core/storage.js";
import { toast, toastUnlessShown } from "./ui/notices.js";
import { steadyTargets } from "./ui/targets.js";
import { applyTheme } from "./ui/theme.js";

/**
 * The latest used of those that fit. If storage has none that works, a cookie may.
 * @param {string | null} campaign @param {string | null} seat
 */
async function seatFor(campaign, seat) {
  /** @param {import("./core/storage.js").KeptSeat} kept */
  const fits = (kept) => kept.campaign === (campaign ?? kept.campaign) && kept.seat === (seat ?? kept.seat);
  const seats = seatsKept().filter(fits);
  return seats.find(({ refused }) => !refused) ?? (await restoreSeats()).find(fits) ?? seats[0];
}

async function route() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [campaign, invitation] = [link.get("campaign"), link.get("invitation")];
  if (link.has("host")) return (await import("./screens/host.js")).showHost(link.get("host") || recall("host", ""));
  await finishForgetting();
  const kept = link.has("key") ? undefined : await seatFor(campaign, link.get("seat"));
  if (campaign && invitation) return (await import("./screens/join.js")).showJoin(campaign, invitation);
  // An icon on a home screen opens #latest.
  const [table, key] = [campaign ?? (link.has("latest") && kept?.campaign), link.get("key") ?? kept?.key];
  if (table && key) return (await import("./screens/table.js")).showTable(table, key, link);
  return (await import("./screens/home.js")).showHome(campaign ? "This browser has no seat at that table." : "");
}

// A refusal that no form was waiting for is still an answer, and is shown as one.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (event.reason.code !== "withdrawn") toastUnlessShown(event.reason.message);
});
addEventListener("hashchange", () => location.reload());
steadyTargets(() => toast("That changed just as you pressed it, so nothing was done."));
applyTheme();
if (document.getElementById("too-old")?.hidden) route();
