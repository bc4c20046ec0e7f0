// A conflict's card, which fills in from the goals to the outcome.

import { draftNamed } from "../../core/drafts.js";
import { recall, remember } from "../../core/storage.js";
import { isolated, quoted } from "../../core/text.js";
import { die, thrown } from "../../dice/die.js";
import { faceFields, facesIn } from "../../dice/real.js";
import { aboutRoll, asSeen, card, cardMoves, oddsView } from "../../table/card.js";
import { button, buttons, choiceList, hint } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { prose } from "../../ui/fields.js";
import { form, submitButton } from "../../ui/form.js";
import { html, when } from "../../ui/html.js";
import { counted, plain } from "../../ui/words.js";
import { oppose } from "./opposing.js";

/**
 * @param {DrivesTable} table @param {{goal: string, dice: number, target: number, npc?: Wire.NpcOpposing}} pool
 * @param {Wire.SideView | undefined} side
 * @param {Pick<Wire.ConflictView, "faces" | "hits" | "cancelled" | "successes">} result
 */
function sideView(table, { goal, dice, target, npc }, side, { faces, hits = [], cancelled, successes = 0 }) {
  const sheet = side && table.view.characters[side.character];
  const means = [
    ...(side?.abilities.map((id) => isolated(sheet?.abilities[id]?.name ?? "")) ?? []),
    ...(side?.driven_by.map(quoted) ?? []),
  ];
  return html`
    <div class="side">
      <p class="label">${sheet?.name ?? npc?.name ?? "The opposition"}</p>
      <p dir="auto"><i>${goal}</i></p>
      <div class="dice">${faces ? thrown(6, faces, hits, cancelled) : Array.from({ length: dice }, () => die(6))}</div>
      <p>
        <b>${faces ? counted(successes, "success", "successes") : counted(dice, "die", "dice")}</b> at&nbsp;${target}+
      </p>
      ${when(means.length, () => hint(means.join(" · ")))}
    </div>
  `;
}

/** @param {[string, Wire.Likelihood]} outcome The server's percentage is rounded, so only `exact` tells a certainty. */
function likelihood([name, { exact, percent }]) {
  const chance = exact.includes("/") ? Math.min(0.999, Math.max(0.001, percent / 100)) : Number(exact);
  return { name: plain(name), chance, exact };
}

/** @param {DrivesTable} table @param {string} id @param {Wire.ConflictView} conflict */
export function conflictCard(table, id, conflict) {
  const { opposition, outcome, choices = [] } = conflict;
  const opposing = {
    faces: conflict.opposing_faces,
    hits: conflict.opposing_hits,
    cancelled: conflict.opposing_cancelled,
    successes: conflict.opposing_successes,
  };
  const waiting = table.view.waiting[id];
  const name = table.name(conflict.character);
  const foe = opposition?.rival
    ? table.name(opposition.rival.character)
    : isolated(opposition?.npc?.name ?? "the opposition");
  const title = opposition ? `${name} against ${foe}` : `Who stands in ${name}’s way?`;
  const mayChoose = choices.length > 0 && table.acts && waiting && (table.isGm || table.isAwaited(waiting));
  const sides = [
    sideView(table, conflict, conflict, conflict),
    when(opposition, (other) => sideView(table, other, other.rival, opposing)),
  ];
  return card(table, id, `${name}’s conflict`, title, [
    html`<div class=${outcome ? "result" : ""}>
      ${when(outcome, () => html`<p><strong>${conflict.hint}</strong></p>`)}
      <div class="sides">${sides}</div>
    </div>`,
    when(conflict.typed, () => hint("Real dice, typed in.")),
    when(conflict.odds, ({ win, both, tie, loss }) =>
      oddsView(Object.entries({ win, both, tie, loss }).map(likelihood)),
    ),
    when(!outcome && (opposition || table.isGm), () => hint(conflict.hint)),
    when(mayChoose, () => choiceList(choices.map((choice) => cancelling(table, id, choice)))),
    preparation(table, id, conflict),
    narration(table, id, conflict),
  ]);
}

/** @param {DrivesTable} table @param {string} conflict @param {Wire.Choice} choice @returns {Choice} */
const cancelling = (table, conflict, { count, hint }) => ({
  label: count ? `Cancel ${count}` : "Cancel none",
  hint,
  run: () => table.send({ type: "cancel_successes", conflict, count }),
});

/** @param {DrivesTable} table @param {string} id @param {Wire.ConflictView} conflict */
function preparation(table, id, { character, moves, opposition }) {
  const may = (/** @type {Command["type"]} */ command) => table.plays(character) && moves.includes(command);
  /** @param {"roll_conflict" | "call_off_conflict"} type */
  const sending = (type) => () => table.send({ type, conflict: id });
  const likely = [
    may("roll_conflict") && { label: "Roll the dice", run: sending("roll_conflict") },
    may("roll_conflict") &&
      table.view.options.typed_dice === true && { label: "Type real dice", run: () => typeDice(table, id) },
    may("oppose") &&
      table.isGm && { label: opposition ? "Change the opposition" : "Oppose", run: () => oppose(table, id) },
  ];
  const hint = table.view.hints.call_off_conflict;
  return cardMoves("This conflict", likely, [
    may("call_off_conflict") && { label: "Call it off", hint, run: sending("call_off_conflict") },
  ]);
}

/** @param {DrivesTable} table @param {string} id @param {Wire.ConflictView} conflict */
function narration(table, id, { may_narrate = [] }) {
  const character = may_narrate.find((teller) => table.plays(teller));
  const send = (/** @type {Answers} */ answers) =>
    table.send({ type: "narrate_conflict", conflict: id, character, text: answers.text("text") });
  return when(character, () =>
    form(
      {
        title: `Narrate ${table.name(table.view.conflicts[id].character)}’s conflict`,
        draft: `narration ${id}`,
        rescue: true,
        about: aboutRoll(table, id),
        send,
      },
      [
        prose("text", "What happens?", { hint: table.view.hints.narrate_conflict }),
        buttons(
          submitButton("Narrate"),
          button("Told it aloud", () => remember(table.kept("told"), id), "quiet"),
        ),
      ],
    ),
  );
}

/** @param {DrivesTable} table @param {string} id */
function typeDice(table, id) {
  const seen = asSeen(table, () => table.view.conflicts[id]);
  ask({
    title: "Real dice",
    verb: "Use these",
    draft: `faces ${id}`,
    fields: () =>
      when(
        seen.now,
        ({ character, dice, opposition }) => html`
          ${faceFields("faces", table.name(character), dice, 6)}
          ${faceFields("opposing", "The opposition", opposition?.dice ?? 0, 6)}
          ${hint("Everyone will see that these were typed in.")}
        `,
      ),
    send: (answers) =>
      seen.send({
        type: "roll_conflict",
        conflict: id,
        faces: facesIn(answers, "faces"),
        opposing_faces: facesIn(answers, "opposing"),
      }),
  });
}

/**
 * Whether it is settled, and the table has played on or put it away. Words that someone is typing keep it open.
 * @param {DrivesTable} table @param {string} id
 */
export function hasPassed(table, id) {
  if (!table.view.conflicts[id]?.outcome || draftNamed(`narration ${id}`).words.length) return false;
  const last = table.timeline.entries.findLast(
    ({ story, undone, kind }) => story && !undone && !kind.includes("_drive"),
  );
  return last?.subject !== id || recall(table.kept("told"), "") === id;
}
