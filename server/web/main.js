// Chooses a screen by the address's fragment, which is where links carry their keys.

import { Refusal } from "./core/api.js";
import { recall, seatsKept } from "./core/storage.js";
import { toast, toastUnlessShown } from "./ui/notices.js";
import { steadyTargets } from "./ui/targets.js";
import { applyTheme } from "./ui/theme.js";

async function route() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [campaign, invitation] = [link.get("campaign"), link.get("invitation")];
  if (link.has("host")) return (await import("./screens/host.js")).showHost(link.get("host") || recall("host", ""));
  if (campaign && invitation) return (await import("./screens/join.js")).showJoin(campaign, invitation);
  const seats = seatsKept(campaign).filter(({ seat }) => seat === (link.get("seat") ?? seat));
  const kept = seats.find(({ refused }) => !refused) ?? seats[0];
  const key = link.get("key") ?? kept?.key;
  if (campaign && key) return (await import("./screens/table.js")).showTable(campaign, key, link);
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
route();
