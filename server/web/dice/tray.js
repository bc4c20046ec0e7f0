// The dice tray. Its buttons only write a formula, which the server reads.

import { showLatest, showPane } from "../table/panes.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { line, select, tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { facesInLine, facesLine } from "./real.js";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "dF"];
const CONSTANT = /\s*([-+−])\s*(\d+)$/;

/** @param {string} formula @param {number} change */
function withConstant(formula, change) {
  const [, sign, digits = 0] = formula.match(CONSTANT) ?? [];
  const sum = (sign === "+" ? 1 : -1) * Number(digits) + change;
  return formula.replace(CONSTANT, "") + (sum ? ` ${sum > 0 ? "+" : "−"} ${Math.abs(sum)}` : "");
}

/** @param {string} formula @param {string} die It joins any of its kind that come last, and stays before a number. */
function withDie(formula, die) {
  const [dice, constant] = [formula.replace(CONSTANT, ""), formula.match(CONSTANT)?.[0] ?? ""];
  const same = dice.match(new RegExp(`(?<=^|\\+ ?)(\\d*)${die}$`, "i"));
  if (same) return `${dice.slice(0, same.index)}${Number(same[1] || 1) + 1}${die}${constant}`;
  return `${dice}${dice && " + "}1${die} ${constant.trim()}`.trim();
}

/** @param {Draft} draft */
function keys(draft) {
  /** @param {string} label @param {(formula: string) => string} change */
  const key = (label, change) => button(label, () => draft.set("formula", change(draft.text("formula"))), "repeats");
  return html`
    <div class="tray" role="group" aria-label="Add to the formula">
      ${DICE.map((die) => key(die, (formula) => withDie(formula, die)))}
      ${key("−1", (formula) => withConstant(formula, -1))} ${key("+1", (formula) => withConstant(formula, 1))}
      ${key("Clear", () => "")}
    </div>
  `;
}

/** @param {Table} table */
function throwers(table) {
  const { characters, present } = table.view;
  const ids = [...new Set([...Object.keys(characters), ...Object.keys(present)])];
  const played = ids.filter((id) => (characters[id]?.status ?? "active") === "active" && table.plays(id));
  const options = table.options(played);
  const myself = { value: "", label: "Myself" };
  return when(played.length, () =>
    select("character", "For", table.isGm ? [myself, ...options] : [...options, myself]),
  );
}

/** @param {Table} table */
export function showTray(table) {
  ask({
    title: "Throw dice",
    verb: "Throw",
    fields: (draft) => [
      keys(draft),
      line("formula", "Formula", { example: "2d6 + 1", hint: "Also 2d6+1 vs 7, 4d6kh3, 3d6!, 5d10>=8 or d66." }),
      line("reason", "What for", { optional: true, example: "to climb the wall" }),
      throwers(table),
      facesLine(table),
      when(table.isGm, () => tick("secret", "In secret", { hint: "Only GMs see it, and it is outside the story." })),
    ],
    async send(answers) {
      await table.send({
        type: "throw_dice",
        formula: answers.text("formula"),
        reason: answers.optional("reason"),
        character: answers.optional("character"),
        secret: answers.has("secret") || undefined,
        faces: facesInLine(answers),
      });
      showPane("story");
      showLatest(table);
    },
  });
}
