// The GM's secret notes.

import { isolated } from "../core/text.js";
import { button, paragraph, tag, tiles } from "../ui/controls.js";
import { ask, confirm, open } from "../ui/dialog.js";
import { prose } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";

/** @param {Table} table @param {Http.NoteView} note @param {() => Http.NoteView | undefined} latest */
function noteView(table, { id: note, text, revealed }, latest) {
  const reveal = () =>
    confirm("Reveal this to everyone?", isolated(text), "Reveal it", () => table.send({ type: "reveal_note", note }));
  const discard = () =>
    confirm("Discard this note?", "It leaves this list. Your audit keeps it.", "Discard it", () =>
      table.send({ type: "discard_note", note }),
    );
  const edit = () =>
    ask({
      title: "Edit the note",
      verb: "Save",
      draft: `note ${note}`,
      original() {
        const now = latest();
        return now && { version: now.version, text: now.text };
      },
      fields: () => prose("text", "Note", { hint: "The new words are secret, even if the old ones were revealed." }),
      send: (answers) => table.send({ type: "edit_note", note, version: answers.version, text: answers.text("text") }),
    });
  return html`
    <li class="tile">
      ${paragraph(text)}
      <div class="buttons end">
        ${when(revealed, () => html`<span class="spacer">${tag("Revealed")}</span>`)}
        ${button("Discard", discard, "small quiet")} ${button("Edit", edit, "small quiet")}
        ${when(!revealed && table.acts, () => button("Reveal", reveal, "small"))}
      </div>
    </li>
  `;
}

/** @param {Table} table */
export function showNotes(table) {
  const notes = paged(
    async (/** @type {Http.NoteView | undefined} */ last, limit) =>
      (await table.read("GET ./notes", { after: last?.id, limit })).notes,
    table,
  );
  const write = (/** @type {Answers} */ answers) => table.send({ type: "write_note", text: answers.text("text") });
  const writing = form({ title: "New note", repeats: true, send: write }, [
    prose("text", "New note", { hint: "Only GMs see it. Reveal it when the time comes, and it joins the story." }),
    html`<div class="buttons end">${submitButton("Keep the note")}</div>`,
  ]);
  const list = (/** @type {Http.NoteView[]} */ all) =>
    tiles(all.map((note) => noteView(table, note, () => notes.latest()?.find(({ id }) => id === note.id))));
  open("Secret notes", () => [writing, notes(list, "No notes yet.")], "wide");
}
