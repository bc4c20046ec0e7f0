// Chooses a screen by the address's fragment, which is where links carry their keys.

import { Refusal } from "./core/api.js";
import { finishForgetting, restoreSeats } from "./core/device.js";
import { followAddress } from "./core/installing.js";
import { watchProgress } from "./core/progress.js";
import { fragment, isShared, recall, seatsKept } from "./core/storage.js";
import { showHome } from "./screens/home.js";
import { showHost } from "./screens/host.js";
import { showJoin } from "./screens/join.js";
import { showTable } from "./screens/table.js";
import { toast, toastUnlessShown } from "./ui/notices.js";
import { showProgress } from "./ui/progress.js";
import { steadyTargets } from "./ui/targets.js";
import { applyTheme } from "./ui/theme.js";

/**
 * Those that fit, the latest used first. If storage has none that works, a cookie may.
 * @param {string | null} campaign @param {string | null} seat
 */
async function seatsFor(campaign, seat) {
  const fitting = () => seatsKept(campaign).filter((kept) => kept.seat === (seat ?? kept.seat));
  const open = () => fitting().filter(({ refused }) => !refused);
  const restored = open().length ? [] : await restoreSeats();
  const withoutStorage = restored.filter(
    (kept) => kept.campaign === (campaign ?? kept.campaign) && kept.seat === (seat ?? kept.seat),
  );
  return [open(), withoutStorage, fitting().slice(0, 1)].find((seats) => seats.length) ?? [];
}

/** A key leaves the address bar at once, where a shared screen would show it. The tab's history holds it meanwhile. */
function linkOpened() {
  const link = new URLSearchParams(history.state?.link ?? location.hash.slice(1));
  const shown = Object.fromEntries(
    [...link].flatMap(([name, value]) => (name === "key" ? [] : [[name, name === "host" ? "" : value]])),
  );
  if (link.get("key") || link.get("host")) history.replaceState({ link: String(link) }, "", fragment(shown));
  return link;
}

async function route() {
  const link = linkOpened();
  const [campaign, invitation] = [link.get("campaign"), link.get("invitation")];
  if (link.has("host")) return showHost(link.get("host") || recall("host", ""));
  await finishForgetting();
  const seats = link.has("key") ? [] : await seatsFor(campaign, link.get("seat"));
  if (campaign && invitation) return showJoin(campaign, invitation);
  // An icon on a home screen opens #latest. Where people share a browser, it must not open another's whispers.
  const kept = isShared(seats) ? undefined : seats[0];
  const [table, key] = [campaign ?? (link.has("latest") && kept?.campaign), link.get("key") ?? kept?.key];
  if (table && key) return showTable(table, key, link);
  return showHome(
    campaign && !seats.length ? "This browser has no seat at that table." : "",
    seats.length ? link : undefined,
  );
}

// A refusal that no form was waiting for is still an answer, and is shown as one.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (event.reason.code !== "withdrawn") toastUnlessShown(event.reason.message);
});
addEventListener("hashchange", followAddress);
steadyTargets(() => toast("That changed just as you pressed it, so nothing was done."));
watchProgress(showProgress);
applyTheme();
if (document.getElementById("too-old")?.hidden) route();
