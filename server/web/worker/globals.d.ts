// The server defines these, and follows them with each script in this folder, to make the service worker.

declare const worker: ServiceWorkerGlobalScope;
/** A hash of the page's files, so that each release has a worker of its own. */
declare const RELEASE: string;
declare const FILES: string[];
