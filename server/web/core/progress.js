// What the page is waiting for. Every request and every move comes through here, so no view shows progress itself.

const PATIENCE_MS = 1000;
const TICK_MS = 250;

/** @typedef {{doing: string, done?: number, total?: number, isBytes?: boolean}} Step */
/** @typedef {{began: number, step?: Step}} Wait */

/** @type {Set<Wait>} */
const waits = new Set();
/** @type {Step | undefined} */
let indexing;
/** @type {(wait?: Wait) => void} */
let listener = () => {};

/** @param {typeof listener} show Called with what has taken over a second, or with nothing once that has ended. */
export function watchProgress(show) {
  listener = show;
}

/** @param {{done: number, total: number}} index While the server's index is far behind, reads wait for it. */
export function noteIndexing({ done, total }) {
  indexing = done < total ? { doing: "Reading the past, just this once", done, total } : undefined;
}

function tell() {
  const long = [...waits].filter(({ began }) => performance.now() - began >= PATIENCE_MS);
  listener(long.findLast(({ step }) => step) ?? (long[0] && { ...long[0], step: indexing }));
}

/** @template T @param {(report: (step?: Step) => void) => Promise<T>} work It may report how far it has got. */
export async function withProgress(work) {
  /** @type {Wait} */
  const wait = { began: performance.now() };
  const timer = setInterval(tell, TICK_MS);
  waits.add(wait);
  try {
    return await work((step) => (wait.step = step));
  } finally {
    clearInterval(timer);
    waits.delete(wait);
    tell();
  }
}
