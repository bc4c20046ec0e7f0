import { fetched } from "../ui/loading.js";

/** @import { Params } from "../core/api.js" */

/**
 * A view of a route, for the eyes and the moment that the page is showing. The panel stays open as those change.
 * @template {keyof Http.Answers} Route
 * @param {Table} table @param {Route} route @param {Params | (() => Params)} [params] A function, if they can change.
 * @param {import("../ui/loading.js").Source} [source] What it follows, if not every move.
 */
export function reading(table, route, params = {}, source = table) {
  const question = () => ({ ...table.viewpoint, ...(typeof params === "function" ? params() : params) });
  return fetched(() => table.api.json(route, question()), source, question);
}
