// The GMs' short list of pages for tonight.

import { section } from "../ui/controls.js";
import { when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { pageRows } from "./rows.js";

/** @type {ReturnType<typeof fetched<Http.Answers["GET ./at-hand"]>> | undefined} */
let list;

/** @param {Table} table */
export function atHand(table) {
  list ??= fetched(() => table.api.json("GET ./at-hand"), table.pageListing);
  const pages = (table.isGm && list.latest()?.pages) || [];
  return when(pages.length, () => section("At hand", pageRows(table, pages)));
}
