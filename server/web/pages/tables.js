// The lists and dice tables on a page, to roll on.

import { button, hint, row, rows, section, unseen } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { counted } from "../ui/words.js";

/** @import { Page } from "./text.js" */

/** @param {Table} table @param {Page} page */
export function randomTables(table, { id, version, title, tables = [], hidden, behind }) {
  /** @param {Http.Rollable} rollable */
  function line({ part, table: index, heading = title, dice, rows: size, problem }) {
    async function roll() {
      const { result } = await table.send({ type: "roll_on_table", page: id, part, table: index, version });
      toast(String(result.text));
    }
    const about = `${dice} · ${counted(size, "row")}${part === "secret" ? " · in the secret part" : ""}`;
    const control = when(!problem, () => button(html`Roll${unseen(`on ${heading}`)}`, roll, "small"));
    return row(html`<bdi>${heading}</bdi>`, problem ?? about, control);
  }
  const isUnseen = hidden || behind || tables.some(({ part }) => part === "secret");
  const advice = isUnseen
    ? `What the table cannot read is rolled in secret, and ${table.isGm ? "you" : "you and the GM"} see the result. Tell the table from its entry.`
    : "The result goes into the story.";
  return when(tables.length && table.acts, () => section("Roll on it", [rows(tables.map(line)), hint(advice)]));
}
