// The campaign's options, as the server lists them for its game.

import { hint } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { number, tick } from "../ui/fields.js";
import { html } from "../ui/html.js";

/** @type {Record<string, string>} */
const HINTS = {
  play_by_post: "Sessions stay open for days, and the text box has room for long posts.",
  remind_after_hours: "Leave it empty for no reminder.",
};

/** @param {Table} table */
export async function showOptions(table) {
  const { options } = await table.aboutGame();
  const original = () =>
    Object.fromEntries(
      options.map(({ name, kind }) => [name, table.view.options[name] ?? (kind === "switch" ? false : "")]),
    );

  /** @param {Draft} draft @param {Http.OptionInfo} option */
  function field(draft, { name, kind, label }) {
    if (name === "remind_after_hours" && !isByPost(draft)) return "";
    if (kind === "switch") return tick(name, label, { hint: HINTS[name] });
    return number(name, label, { min: 0, optional: true, hint: HINTS[name] ?? "Leave it empty for no limit." });
  }
  /** @param {Answers} answers */
  const isByPost = (answers) =>
    "play_by_post" in answers.values ? answers.has("play_by_post") : original().play_by_post;

  ask({
    title: "Options",
    verb: "Save",
    fields: (draft) =>
      html`${options.map((option) => field(draft, option))}
      ${hint("A change affects only later play, and everyone sees it in the timeline.")}`,
    original,
    send: (answers) =>
      Promise.all(
        options
          .filter(({ name }) => answers.isChanged(name) && (name !== "remind_after_hours" || isByPost(answers)))
          .map(({ name, kind }) => {
            const value = kind === "switch" ? answers.has(name) : answers.optionalNumber(name);
            return table.send({ type: "set_option", option: name, value });
          }),
      ),
  });
}
