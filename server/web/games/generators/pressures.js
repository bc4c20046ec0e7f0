// In the GM's prep: which NPC presses on whose generator.

import { pageLink } from "../../pages/names.js";
import { pagePicker } from "../../pages/picker.js";
import { button, hint, iconButton, row, rows, section } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { line, select } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";

/** @param {Table} table @param {Http.PrepCharacter[]} characters */
function notePressure(table, characters) {
  const whenNone = "There are no NPCs yet. Make one in the world.";
  ask({
    title: "Note a pressure",
    verb: "Note it",
    fields: (draft) => [
      pagePicker(table, draft, { name: "npc", label: "NPC", kind: "npc", whenNone, isOutsidePlay: true }),
      select("character", "Presses on", table.options(characters.map(({ id }) => id))),
      line("how", "How", { optional: true, hint: "Only GMs see this." }),
    ],
    send: (answers) =>
      table.send({
        type: "note_pressure",
        npc: answers.text("npc"),
        character: answers.text("character"),
        how: answers.optional("how"),
      }),
  });
}

/** @param {Table} table @param {Http.Prep} prep */
export function pressures(table, { characters }) {
  const lines = characters.flatMap(({ id: character, name, pressures = [] }) =>
    pressures.map(({ npc, title, how }) =>
      row(
        html`<bdi>${pageLink(table, npc, title)}</bdi> presses on <bdi>${pageLink(table, character, name)}</bdi>`,
        when(how, () => html`<bdi>${how}</bdi>`),
        iconButton("close", `${title} no longer presses on ${name}`, () =>
          table.send({ type: "note_pressure", npc, character, presses: false }),
        ),
      ),
    ),
  );
  return when(characters.length, () =>
    section(
      "Who presses on whom",
      lines.length ? rows(lines) : hint("Give each generator an NPC who will test it."),
      button("Note a pressure", () => notePressure(table, characters), "small quiet"),
    ),
  );
}
