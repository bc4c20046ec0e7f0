// Who a character is: reading their backstory, and describing them.

import { markdownField } from "../pages/editor.js";
import { markup } from "../pages/markup.js";
import { showInPanel } from "../pages/panel.js";
import { reading } from "../pages/reading.js";
import { button, buttons, hint, paragraph } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { line, prose } from "../ui/fields.js";
import { html, when } from "../ui/html.js";

/** @param {Table} table @param {string} character */
const profileOf = (table, character) => reading(table, "GET ./characters/{character}/profile", { character });

/** @param {Table} table @param {string} character */
export function describe(table, character) {
  const profile = profileOf(table, character);
  const backstory = markdownField(table, "backstory", "Backstory");
  ask({
    title: `Describe ${table.name(character)}`,
    verb: "Save",
    look: "wide",
    draft: `profile ${character}`,
    original() {
      const now = profile.latest();
      return (
        now && { version: now.version, pronouns: now.pronouns, description: now.description, backstory: now.backstory }
      );
    },
    fields: (draft) => [
      line("pronouns", "Pronouns", { optional: true, example: "she/her, he/him, they/them…" }),
      prose("description", "Description", { optional: true, hint: "What people notice first. It shows on the sheet." }),
      backstory(draft, "Everyone can read this. Keep a secret on a private page.", true),
    ],
    send(answers) {
      const [pronouns, description, backstory] = ["pronouns", "description", "backstory"].map((name) =>
        answers.changed(name),
      );
      if ((pronouns ?? description ?? backstory) === undefined) return undefined;
      const { version } = answers;
      return table.send({ type: "describe_character", character, version, pronouns, description, backstory });
    },
  });
}

/** @param {Table} table @param {string} character */
export function showBackstory(table, character) {
  const profile = profileOf(table, character);
  const title = () => table.view.characters[character]?.name ?? "Backstory";
  const isMine = () => !table.perspective && (table.isGm || table.owns(character));
  /** @param {Http.WholeProfile} now */
  const view = ({ pronouns, description, tree }) => html`
    <header class="page-head">
      <div>
        <h2 dir="auto">${title()}</h2>
        ${when(pronouns, () => hint(html`<bdi>${pronouns}</bdi>`))}
      </div>
    </header>
    ${when(isMine(), () => buttons(button("Edit", () => describe(table, character), "small")))}
    ${when(description, () => paragraph(description))} ${markup(table, tree, { isResolved: true, isMine: isMine() })}
  `;
  showInPanel({ key: character, address: { character }, label: () => "Backstory", title, body: () => profile(view) });
}
