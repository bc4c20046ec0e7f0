// The service worker's part in web push: it shows what the server sent, and opens the entry on a tap.

const QUIET_MS = 60_000;

/**
 * A seat has one notification at a time. One that soon follows another takes its place without a sound.
 * @param {{title: string, body: string, link: string, tag: string}} message
 */
async function showPush({ title, body, link, tag }) {
  const [last] = await worker.registration.getNotifications({ tag });
  const renotify = !last || Date.now() - last.data.at > QUIET_MS;
  const options = { body, tag, renotify, icon: "web/icon-192.png", data: { link, at: Date.now() } };
  await worker.registration.showNotification(title, options);
}

/** @param {string | URL} address */
const campaignOf = (address) => new URLSearchParams(new URL(address).hash.slice(1)).get("campaign");

/** @param {string} link A window that is at another table is left alone. */
async function openEntry(link) {
  const address = new URL(link, worker.registration.scope);
  const windows = await worker.clients.matchAll({ type: "window" });
  const there = windows.find(({ url }) => campaignOf(url) === campaignOf(address));
  await (there ? Promise.all([there.navigate(address), there.focus()]) : worker.clients.openWindow(address));
}

worker.addEventListener("push", (event) => event.data && event.waitUntil(showPush(event.data.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openEntry(event.notification.data.link));
});
