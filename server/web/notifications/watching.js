// Delivery goes on apart from the log, so no update says that it has changed.

const EVERY_MS = 1500;

/**
 * A fetched view that asks again at once, and then every so often for as long as it is being drawn.
 * @template T
 * @param {ReturnType<typeof import("../ui/loading.js").fetched<T>>} value
 * @returns {(view: (value: T) => Html) => Html}
 */
export function keptFresh(value) {
  let timer = 0;
  function refresh() {
    timer = 0;
    value.refresh();
  }
  value.refresh();
  return (view) => {
    if (!timer) timer = setTimeout(refresh, EVERY_MS);
    return value(view);
  };
}
