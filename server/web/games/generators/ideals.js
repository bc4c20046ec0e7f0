// A claim's card.

import { quoted } from "../../core/text.js";
import { card } from "../../table/card.js";
import { button, buttons, hint, paragraph } from "../../ui/controls.js";
import { when } from "../../ui/html.js";
import { BETRAYAL } from "./advice.js";

/** @import { GeneratorsTable } from "./index.js" */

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
