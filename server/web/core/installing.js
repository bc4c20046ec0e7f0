// The service worker, which lets the page open while the server is away, and word of a new release.

export const RELEASE = document.querySelector("meta[name=release]")?.getAttribute("content");

/** There is none at a plain http address, or in some private windows. The page then needs its server to open. */
export const install = () => navigator.serviceWorker?.register("worker.js").catch(() => {});

/** Whether the server now has other files than this page was made from. */
export async function isOutdated() {
  const page = await fetch(".", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  const served = page?.headers.get("Storyfold-Release");
  return !!served && served !== RELEASE;
}

/** @type {() => boolean} */
let stays = () => false;

/** @param {() => boolean} test Whether the page that is showing can follow a change of address by itself. */
export function staysFor(test) {
  stays = test;
}

export const followAddress = () => stays() || location.reload();
