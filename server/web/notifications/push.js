// Web push on this device. A browser has one subscription for the whole site, which each of its seats may use.

import { objection } from "../core/api.js";
import { recall, remember } from "../core/storage.js";
import { banner, button, buttons, hint, warning } from "../ui/controls.js";
import { once, redraw } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";

const BLOCKED = "This browser blocks notifications from this address. Allow them in its settings for the site.";

/** Why this device cannot be notified, if it cannot. */
function obstacle() {
  if (!isSecureContext) return "A browser notifies only for an https address, and this table’s is plain http.";
  if (!("PushManager" in window && navigator.serviceWorker))
    return "This browser cannot notify you. On an iPhone or iPad, add the page to the Home Screen and open it there.";
  return Notification.permission === "denied" ? BLOCKED : "";
}

/**
 * The server's name for this device, or "" once the person has said no, or null before they have been asked.
 * @param {Table} table
 */
const deviceOf = (table) => recall(table.kept("push"), /** @type {string | null} */ (null));

/** @param {Table} table */
async function subscribe(table) {
  const [{ pushManager }, { key }] = await Promise.all([navigator.serviceWorker.ready, table.api.json("GET ./push")]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw objection("This browser could not reach its push service.");
    await (await pushManager.getSubscription())?.unsubscribe(); // It was made for another store's key.
    return pushManager.subscribe(options);
  });
  remember(table.kept("push"), (await table.api.json("POST ./push", {}, subscription)).device);
}

/** @param {Table} table The browser lets a page ask only straight after a press. */
async function turnOn(table) {
  if ((await Notification.requestPermission()) !== "granted") throw objection(BLOCKED);
  await subscribe(table);
  redraw();
}

/** @param {Table} table */
async function turnOff(table) {
  const device = deviceOf(table);
  if (device) await table.api.json("DELETE ./push", { device });
  remember(table.kept("push"), "");
  redraw();
}

/**
 * A browser may replace its subscription, and the server forgets one when a seat's link changes, or it is restored.
 * @param {Table} table
 */
async function renew(table) {
  if (deviceOf(table) && !obstacle() && Notification.permission === "granted") await subscribe(table).catch(() => {});
}

/** @param {Table} table */
export function deviceView(table) {
  const status = fetched(
    () => table.api.json("GET ./push", { device: deviceOf(table) ?? "" }),
    {},
    () => deviceOf(table),
  );
  /** @param {Http.PushStatus} now */
  const view = ({ subscribed, delivery }) => [
    html`<p>
      ${subscribed ? "This device is told" : "This device can be told"} of your turn, an @name or a whisper, when you
      are not at the table. It shows who wants you, and never their words.
    </p>`,
    when(delivery?.problem, warning),
    buttons(
      subscribed
        ? button("Stop notifying this device", () => turnOff(table), "small")
        : button("Notify this device", () => turnOn(table).then(status.refresh), "small primary"),
    ),
  ];
  return () => (obstacle() ? hint(obstacle()) : status(view));
}

/** @param {Table} table One that plays by post offers notifications, once on each device. */
export function pushBanner(table) {
  once(table, "push", () => renew(table));
  const answers = [
    button("Notify me", () => turnOn(table), "small"),
    button("Not here", () => turnOff(table), "small quiet"),
  ];
  const isUnasked = deviceOf(table) === null && !obstacle() && table.writes;
  return when(isUnasked, () => banner("calm", "Hear on this device when play waits on you?", answers));
}
