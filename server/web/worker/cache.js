// The service worker holds one whole release of the page's files, and nothing of any campaign.

const FAMILY = `storyfold ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;
const PATIENCE_MS = 4000;

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const path = url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (method !== "GET") return;
  if (mode === "navigate" && !path) event.respondWith(page(event.request));
  else if (FILES.includes(path)) event.respondWith(held(path).then((file) => file ?? fetch(event.request)));
});

/** @param {string} path */
const held = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

async function fill() {
  await (await caches.open(CACHE)).addAll([".", ...FILES]);
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * The server's own page whenever it answers, so that nobody runs an old release against a new server.
 * @param {Request} request
 */
async function page(request) {
  const served = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([served, late]).catch(() => undefined);
  // A proxy or a tunnel answers for a server that is away, with an error page of its own.
  if (!answer || answer.status >= 400) return (await held(".")) ?? served;
  const release = answer.headers.get("Storyfold-Release");
  if (release && release !== RELEASE) await caches.delete(CACHE);
  return answer;
}
