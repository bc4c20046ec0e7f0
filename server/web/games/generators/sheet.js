// A character's sheet, and the GM's ways of mending one.

import { foldedPart, why } from "../../characters/sheets.js";
import { isolated } from "../../core/text.js";
import { die } from "../../dice/die.js";
import { showCard } from "../../table/panes.js";
import { move } from "../../table/reasons.js";
import { button, tag } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { line, number } from "../../ui/fields.js";
import { html, when } from "../../ui/html.js";
import { counted } from "../../ui/words.js";
import { callRoll } from "./calling.js";
import { award, claim, replaceGenerator, subvert } from "./deeds.js";
import { mayTrade, trade } from "./trading.js";

const MOST_DICE_DRAWN = 6;
const STATES = { active: "", disabled: "Silent this session", deleted: "To be replaced" };

/** @param {number} supply */
const supplyView = (supply) => html`
  <span class="supply">
    <strong>${supply ? counted(supply, "die", "dice") : "No dice"}</strong>
    ${Array.from({ length: Math.min(supply, MOST_DICE_DRAWN) }, () => die(10))}
  </span>
`;

/** @param {GeneratorsTable} table @param {string} id */
export function sheet(table, id) {
  const { generator, supply, traits, injuries } = table.view.characters[id];
  /** @param {Wire.TraitView} trait */
  const traitView = (trait) =>
    html`<bdi>${trait.name}</bdi>
      <small>${[trait.kind, isolated(trait.when ?? "")].filter(Boolean).join(", ")}</small>`;
  /** @param {[string, Wire.InjuryView]} injury */
  const injuryView = ([injury, { text }]) => html`
    <li>
      ${text ? isolated(text) : html`<i>Not yet described</i>`}
      ${when(table.isGm && !text, () => button("Describe", () => describe(table, id, injury), "small quiet"))}
      ${when(table.isGm && table.may(id, "heal"), () => button("Heal", () => heal(table, id, injury), "small quiet"))}
    </li>
  `;
  return html`
    <div>
      ${why(table, id, "generator", html`<q class="ideal ${generator.state}" dir="auto">${generator.text}</q>`)}
      ${when(STATES[generator.state], tag)}
    </div>
    ${why(table, id, "supply", supplyView(supply))}
    ${foldedPart(table, id, "traits", Object.values(traits).map(traitView))}
    ${when(
      Object.keys(injuries).length,
      () => html`
        <div class="hurt">
          ${why(table, id, "injuries", html`<span class="label">Hurt, so no free die</span>`)}
          <ul class="lines">
            ${Object.entries(injuries).map(injuryView)}
          </ul>
        </div>
      `,
    )}
  `;
}

/** @param {GeneratorsTable} table @param {string} id @returns {Choices} */
export function choices(table, id) {
  const { isGm } = table;
  const { characters, rolls } = table.view;
  const isActive = characters[id].status === "active";
  const unhelped = Object.values(rolls).filter(
    ({ state, character, offers }) => state === "open" && character !== id && !(id in offers),
  );
  const helping = {
    label: "Help with a die",
    run: () =>
      showCard(
        table,
        Object.keys(rolls).find((roll) => rolls[roll].may_help?.includes(id)),
      ),
  };
  return [
    move(table, id, "call_roll", { label: "Call a roll", run: () => callRoll(table, id) }),
    unhelped.length > 0 &&
      move(table, id, "offer_help", helping, table.acts && unhelped.some(({ may_help }) => may_help?.includes(id))),
    !isGm && move(table, id, "claim_generator", { label: "Claim a die", run: () => claim(table, id) }),
    isGm &&
      move(table, id, "activate_generator", {
        label: "Award a die",
        hint: "The generator was upheld, at a cost.",
        run: () => award(table, id),
      }),
    isGm &&
      move(table, id, "subvert_generator", {
        label: "Confirm a betrayal",
        hint: "The generator was betrayed.",
        run: () => subvert(table, id),
      }),
    move(table, id, "replace_generator", { label: "Write a new generator", run: () => replaceGenerator(table, id) }),
    move(table, id, "buy_trait", { label: "Trade traits", run: () => trade(table, id) }, mayTrade(table, id)),
    table.directs && isActive && { label: "Correct the supply", run: () => correctSupply(table, id) },
  ];
}

/** @param {GeneratorsTable} table @param {string} character @param {string} injury */
function heal(table, character, injury) {
  ask({
    title: `Heal ${table.name(character)}`,
    verb: "Heal",
    draft: `healing ${injury}`,
    fields: () => line("how", "How it heals", { optional: true }),
    send: (answers) => table.send({ type: "heal", character, injury, how: answers.optional("how") }),
  });
}

/** @param {GeneratorsTable} table @param {string} character @param {string} injury */
function describe(table, character, injury) {
  ask({
    title: `${table.name(character)}’s injury`,
    verb: "Describe it",
    draft: `injury ${injury}`,
    fields: () => line("text", "The injury", { hint: "It holds in the story until it is healed." }),
    send: (answers) => table.send({ type: "describe_injury", character, injury, text: answers.text("text") }),
  });
}

/** @param {GeneratorsTable} table @param {string} character */
function correctSupply(table, character) {
  ask({
    title: `Correct ${table.name(character)}’s supply`,
    verb: "Correct it",
    fields: () => html`
      ${number("change", "Dice to add", { hint: "A number below zero takes dice away." })}
      ${line("reason", "Reason", { hint: "It goes in the ledger." })}
    `,
    send: (answers) =>
      table.send({
        type: "correct_supply",
        character,
        change: answers.number("change"),
        reason: answers.text("reason"),
      }),
  });
}
