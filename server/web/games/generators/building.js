// Who may make a character, or trade traits.

import { warning } from "../../ui/controls.js";
import { when } from "../../ui/html.js";
import { listed } from "../../ui/words.js";

/** @import { GeneratorsTable } from "./index.js" */

/** @param {GeneratorsTable} table */
export const mayCreate = (table) =>
  table.acts && (table.isGm || !Object.keys(table.view.moves).some((id) => table.owns(id)));

/** @param {GeneratorsTable} table @param {string} id */
export const mayTrade = (table, id) => table.may(id, "buy_trait") || table.may(id, "drop_trait");

/** @param {GeneratorsTable} table */
export function couldStillBuy(table) {
  const names = table.whoMay("buy_trait").map((id) => table.name(id));
  return when(names.length, () =>
    warning(`${listed(names)} could still buy a trait. Once the story begins, every supply is one die.`),
  );
}
