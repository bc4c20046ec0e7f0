// The campaign's options, as the server lists them for its game.

import { hint } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { number, tick } from "../ui/fields.js";
import { html } from "../ui/html.js";

/** @param {Table} table */
export async function showOptions(table) {
  const { options } = await table.aboutGame();
  const original = () =>
    Object.fromEntries(
      options.map(({ name, kind }) => [name, table.view.options[name] ?? (kind === "switch" ? false : "")]),
    );

  /** @param {Http.OptionInfo} option */
  const field = ({ name, kind, label }) =>
    kind === "switch"
      ? tick(name, label)
      : number(name, label, {
          min: 0,
          optional: true,
          hint: "Leave it empty for no limit.",
        });

  ask({
    title: "Options",
    verb: "Save",
    fields: () =>
      html`${options.map(field)} ${hint("A change affects only later play, and everyone sees it in the timeline.")}`,
    original,
    send: (answers) =>
      Promise.all(
        options
          .filter(({ name }) => answers.isChanged(name))
          .map(({ name, kind }) => {
            const limit = answers.optional(name) ? answers.number(name) : undefined;
            return table.send({
              type: "set_option",
              option: name,
              value: kind === "switch" ? answers.has(name) : limit,
            });
          }),
      ),
  });
}
