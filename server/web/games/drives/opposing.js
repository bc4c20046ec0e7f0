// Setting a conflict up: the player's side, and then the GM's.

import { pagePicker } from "../../pages/picker.js";
import { showCard } from "../../table/panes.js";
import { hint } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { anyOf, line, number, select } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";
import { drivesOf } from "./changing.js";

/**
 * What pertains on one side.
 * @param {DrivesTable} table @param {string} character @param {Wire.SideView} [chosen]
 */
function sideFields(table, character, chosen) {
  const [name, abilities] = [table.name(character), table.view.characters[character]?.abilities ?? {}];
  const pertains = [...(chosen?.abilities ?? []), ...(chosen?.drives ?? [])];
  /** @param {{value: string, label: string}[]} options */
  const ticked = (options) => options.map((option) => ({ ...option, checked: pertains.includes(option.value) }));
  const abilityOptions = Object.entries(abilities).map(([value, { name }]) => ({ value, label: name }));
  const drives = ticked(drivesOf(table, character));
  return [
    anyOf(`abilities-${character}`, `${name}’s abilities that pertain: a die each`, ticked(abilityOptions)),
    when(drives.length, () =>
      anyOf(`drives-${character}`, `${name}’s drives that pertain: each lowers the target`, drives),
    ),
  ];
}

/** @param {Answers} answers @param {string} character */
const sideIn = (answers, character) => ({
  abilities: answers.all(`abilities-${character}`),
  drives: answers.all(`drives-${character}`),
});

/** @param {DrivesTable} table @param {string} character */
export function openConflict(table, character) {
  ask({
    title: "Open a conflict",
    verb: "Open it",
    draft: `goal ${character}`,
    fields: () => html`
      ${line("goal", `${table.name(character)} wants to…`, { example: "stop the tram before the bridge" })}
      ${sideFields(table, character)}
      ${hint("The GM has the last word on what pertains, and sets the opposition next.")}
    `,
    async send(answers) {
      const { result } = await table.send({
        type: "open_conflict",
        character,
        goal: answers.text("goal"),
        ...sideIn(answers, character),
      });
      showCard(table, String(result.id));
    },
  });
}

/** @param {DrivesTable} table @param {string} id */
export function oppose(table, id) {
  const conflict = table.view.conflicts[id];
  const { character, opposition, may_rival = [] } = conflict;
  const firstRival = opposition?.rival?.character ?? "";
  const rivals = table.options([...new Set([firstRival, ...may_rival])].filter(Boolean));
  const forces = [{ value: "", label: "Dice that you set" }, ...rivals];
  const rivalIn = (/** @type {Answers} */ answers) => answers.all("rival")[0] ?? firstRival;

  const ownDice = (/** @type {Draft} */ draft) => html`
    <div class="pair">
      ${number("dice", "Dice", { value: String(opposition?.dice ?? 2), min: 1, max: 20, hint: "More is stronger." })}
      ${number("target", "Target", { value: String(opposition?.target ?? 5), min: 2, max: 6, hint: "Lower is keener." })}
    </div>
    ${pagePicker(table, draft, { name: "npc", label: "Who they are", kind: "npc", blank: "Nobody in particular", value: opposition?.npc?.id })}
  `;
  ask({
    title: `Oppose ${table.name(character)}`,
    verb: "Set the opposition",
    draft: `opposition ${id}`,
    fields: (draft) => html`
      <p><q class="ideal" dir="auto">${conflict.goal}</q></p>
      ${line("goal", "The other side wants to…", { value: opposition?.goal, hint: table.view.hints.oppose })}
      ${when(forces.length > 1, () => select("rival", "The other side is", forces, firstRival))}
      ${rivalIn(draft) ? sideFields(table, rivalIn(draft), opposition?.rival) : ownDice(draft)}
      ${sideFields(table, character, conflict)}
    `,
    send(answers) {
      const rival = rivalIn(answers);
      const force = rival
        ? { rival: { character: rival, ...sideIn(answers, rival) } }
        : { dice: answers.number("dice"), target: answers.number("target"), npc: answers.optional("npc") };
      return table.send({
        type: "oppose",
        conflict: id,
        goal: answers.text("goal"),
        ...force,
        ...sideIn(answers, character),
      });
    },
  });
}
