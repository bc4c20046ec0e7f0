// For a campaign that began somewhere else: its veterans, its count of sessions, and the story so far.

import { ask, menu } from "../ui/dialog.js";
import { number, prose } from "../ui/fields.js";
import { html } from "../ui/html.js";

/** @param {Table} table */
function setBeginning(table) {
  ask({
    title: "The story so far",
    verb: "Save",
    original: () => ({ first_session: 1, story_so_far: "", ...table.view.beginning }),
    fields: () => html`
      ${number("first_session", "The first session here is number", { min: 0, hint: "If you have played 13, put 14." })}
      ${prose("story_so_far", "What has happened", { optional: true, hint: "Everyone can read it. It opens the book." })}
    `,
    send: (answers) =>
      table.send({
        type: "set_beginning",
        first_session: answers.isChanged("first_session") ? answers.number("first_session") : undefined,
        story_so_far: answers.changed("story_so_far"),
      }),
  });
}

/** @param {Table} table */
export const showMovingIn = (table) =>
  menu("Move a campaign in", [
    table.directs && {
      label: "Enter a veteran",
      hint: "A character as they stand today.",
      run: () => table.game.veteran(table),
    },
    { label: "The story so far", hint: "And the number that sessions start from.", run: () => setBeginning(table) },
    { label: "Import notes", hint: "A folder of Markdown.", run: () => table.views.importNotes(table) },
  ]);
