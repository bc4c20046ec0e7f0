import { fetched } from "../ui/loading.js";

/**
 * A view of a route, for the eyes and the moment that the page is showing. The panel stays open as those change.
 * @template {keyof Http.Answers} Route
 * @param {Table} table @param {Route} route @param {import("../core/api.js").Params} [params]
 */
export const reading = (table, route, params) =>
  fetched(
    () => table.read(route, params),
    table,
    () => table.viewpoint,
  );
