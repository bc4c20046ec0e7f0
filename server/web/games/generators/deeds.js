// Upholding, betraying and replacing a generator: the forms, and a claim's card.

import { quoted } from "../../core/text.js";
import { card } from "../../table/card.js";
import { button, buttons, coaching, hint, paragraph } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { line, oneOf, tick } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";
import { BETRAYAL, GOOD_GENERATOR } from "./advice.js";

/** @param {GeneratorsTable} table @param {string} id */
const ideal = (table, id) => html`<p><q class="ideal" dir="auto">${table.view.characters[id]?.generator.text}</q></p>`;

const deedField = () => line("deed", "The deed", { optional: true, hint: "A few words, for the recap." });

/** @param {GeneratorsTable} table @param {string} character */
export function award(table, character) {
  ask({
    title: `Award ${table.name(character)} a die`,
    verb: "Award the die",
    fields: () => html`${ideal(table, character)} ${deedField()}`,
    send: (answers) => table.send({ type: "activate_generator", character, deed: answers.optional("deed") }),
  });
}

/** @param {GeneratorsTable} table @param {string} character */
export function subvert(table, character) {
  ask({
    title: `${table.name(character)} betrays the generator`,
    verb: "Confirm it",
    fields: () =>
      html`${ideal(table, character)} ${deedField()} ${tick("costly", "It took sacrifice or risk", { hint: BETRAYAL })}`,
    send: (answers) =>
      table.send({
        type: "subvert_generator",
        character,
        deed: answers.optional("deed"),
        costly: answers.has("costly"),
      }),
  });
}

/** @param {GeneratorsTable} table @param {string} character */
export function claim(table, character) {
  ask({
    title: "Claim a die",
    verb: "Ask the GM",
    draft: `claim ${character}`,
    fields: () => html`
      ${ideal(table, character)}
      ${oneOf("kind", `What did ${table.name(character)} do?`, [
        { value: "activation", label: "Lived up to it", hint: "At some risk or sacrifice. That earns a die." },
        { value: "subversion", label: "Betrayed it", hint: BETRAYAL },
      ])}
      ${deedField()}
    `,
    send(answers) {
      const kind = /** @type {Wire.ClaimView["kind"]} */ (answers.text("kind"));
      return table.send({ type: "claim_generator", character, kind, deed: answers.optional("deed") });
    },
  });
}

/** @param {GeneratorsTable} table @param {string} character */
export function replaceGenerator(table, character) {
  ask({
    title: `A new generator for ${table.name(character)}`,
    verb: "Live by it",
    draft: `generator ${character}`,
    fields: () => html`
      ${ideal(table, character)}
      <p>
        That was betrayed, and is gone. What did the betrayal show to matter more? There are no rolls until you say.
      </p>
      ${line("generator", "New generator")} ${coaching("What makes a good one", GOOD_GENERATOR)}
    `,
    send: (answers) => table.send({ type: "replace_generator", character, generator: answers.text("generator") }),
  });
}

/** @param {GeneratorsTable} table @param {string} claim */
export function claimCard(table, claim) {
  const { character, kind, deed } = table.view.claims[claim];
  const isBetrayal = kind === "subversion";
  const answer = (grant = true, costly = false) => table.send({ type: "answer_claim", claim, grant, costly });
  const answers = [
    hint(isBetrayal ? BETRAYAL : "If it took risk or sacrifice, it earns a die."),
    buttons(
      button("Grant", answer, "primary"),
      when(isBetrayal, () => button("Grant as costly", () => answer(true, true))),
      button("Decline", () => answer(false), "quiet"),
    ),
  ];
  const heading = `${table.name(character)} claims to have ${isBetrayal ? "betrayed" : "upheld"}`;
  const title = quoted(table.view.characters[character].generator.text);
  return card(table, claim, heading, title, [when(deed, paragraph), table.directs ? answers : ""]);
}
