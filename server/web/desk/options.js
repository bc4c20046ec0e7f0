// The campaign's options, as the server lists them for its game.

import { hint } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { number, tick } from "../ui/fields.js";
import { html } from "../ui/html.js";

/** @param {Table} table */
export async function showOptions(table) {
  const { options } = await table.aboutGame();
  const was = table.view.options;

  /** @param {Http.OptionInfo} option */
  const field = ({ name, kind, label }) =>
    kind === "switch"
      ? tick(name, label, { checked: was[name] === true })
      : number(name, label, {
          value: String(was[name] ?? ""),
          min: 0,
          optional: true,
          hint: "Leave it empty for no limit.",
        });

  ask({
    title: "Options",
    verb: "Save",
    fields: () =>
      html`${options.map(field)} ${hint("A change affects only later play, and everyone sees it in the timeline.")}`,
    async send(answers) {
      for (const { name, kind } of options) {
        const limit = answers.optional(name) ? answers.number(name) : undefined;
        const value = kind === "switch" ? answers.has(name) : limit;
        if (value !== was[name]) await table.send({ type: "set_option", option: name, value });
      }
    },
  });
}
