// The lists and dice tables on a page, to roll on, and the dice in their results.

import { partOf } from "../core/text.js";
import { button, disclosure, hint, row, rows, section, unseen } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { prose } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { counted } from "../ui/words.js";

/** @param {Table} table @param {Http.PageView} page */
export function randomTables(table, { id, version, title, tables = [], lists = [], hidden, behind }) {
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
  const isUnseen = hidden || behind || [...tables, ...lists].some(({ part }) => part === "secret");
  const advice = isUnseen
    ? `What the table cannot read is rolled in secret, and ${table.isGm ? "you" : "you and the GM"} see the result. Tell the table from its entry.`
    : "The result goes into the story.";
  const others = when(lists.length, () =>
    disclosure(tables.length ? "Roll on another list" : "Roll on a list", [
      rows(lists.map(line)),
      when(!tables.length, () => hint(advice)),
    ]),
  );
  return when(table.acts, () =>
    tables.length ? section("Roll on it", [rows(tables.map(line)), others, hint(advice)]) : others,
  );
}

/**
 * The dice of a secret result are thrown for the same eyes.
 * @param {Table} table @param {Wire.Entry} entry
 */
export function throwButtons(table, { throwable = [], secret, undone }) {
  const audience = !secret ? {} : table.isGm ? { secret: true } : { to: [] };
  /** @param {string} formula */
  const control = (formula) =>
    button(`Throw ${formula}`, () => table.send({ type: "throw_dice", formula, ...audience }), "small quiet");
  return table.acts && !undone ? throwable.map(control) : [];
}

/** @param {Table} table @param {Wire.Entry} entry A secret result, to be told whole or in part. */
export function tellResult(table, { action, text, parts = [] }) {
  ask({
    title: "Tell the table",
    verb: "Narrate it",
    draft: `telling ${action}`,
    fields: () => [
      prose("text", "What the table is told", { value: partOf(text, parts.at(-1)) }),
      hint("Take out whatever is for you alone. The table gets only these words."),
    ],
    send: (answers) => table.send({ type: "narrate", text: answers.text("text") }),
  });
}
