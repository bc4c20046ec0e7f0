import { fetched } from "../ui/loading.js";

/**
 * A view of a route, for the eyes and the moment that the page is showing. The panel stays open as those change.
 * @template {keyof Http.Answers} Route
 * @param {Table} table @param {Route} route @param {import("../core/api.js").Params} [params]
 * @param {import("../ui/loading.js").Source} [source] What it follows, if not every move.
 */
export const reading = (table, route, params, source = table) =>
  fetched(
    () => table.read(route, params),
    source,
    () => table.viewpoint,
  );
