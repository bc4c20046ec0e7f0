// The outbox on the screen: moves on their way, moves that came back, and words whose form has gone.

import { draftNamed, draftsPutAway } from "../core/drafts.js";
import { quoted } from "../core/text.js";
import { button, buttons, paragraph } from "../ui/controls.js";
import { focus, whenDrawn } from "../ui/drawing.js";
import { prose } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { byId, eachById, html, when } from "../ui/html.js";
import { copy, toast } from "../ui/notices.js";
import { plain } from "../ui/words.js";

/** @import { Move } from "../core/outbox.js" */

/** @param {Move} move */
const titleOf = ({ draft, command }) => draft?.title ?? plain(command.type);

/** @param {{words: {value: string}[]} | undefined} draft */
const wordsOf = (draft) => draft?.words.map(({ value }) => value.trim()).join("\n") ?? "";

/** @param {Table} table @param {Move} move */
function withdraw({ outbox }, { id, draft }) {
  if (!outbox.withdraw(id)) toast("That was already on its way, so it cannot be taken back.");
  else if (!draft?.words.length || (draftNamed(draft.name).isDrawn && restore(draft))) outbox.dismiss(id);
}

/**
 * Puts words back in their form, unless newer ones are there. Says whether it did.
 * @param {import("../core/drafts.js").SavedDraft} saved
 */
function restore(saved) {
  const draft = draftNamed(saved.name);
  if (draft.words.length && !draft.isBusy) return false;
  draft.save(saved);
  whenDrawn(() => {
    const field = document.querySelector(`[data-draft="${CSS.escape(saved.name)}"] :is(textarea, input)`);
    if (field) focus(field);
    else toast(`Open ${quoted(saved.title)} again, and your words will be there.`);
  });
  return true;
}

/**
 * At the end of the timeline, where each will appear.
 * @param {Table} table
 */
export function pendingMoves(table) {
  /** @param {Move} move */
  const item = (move) => html`
    <li>
      <div>
        <small>${titleOf(move)} · ${move.hasLeft ? "sending" : "waiting"}…</small
        >${when(wordsOf(move.draft), paragraph)}
      </div>
      ${when(!move.hasLeft, () => button("Take it back", () => withdraw(table, move), "small quiet"))}
    </li>
  `;
  const { pending } = table.outbox;
  return when(
    pending.length,
    () =>
      html`<ul class="rows pending" aria-label="On its way">
        ${eachById(pending, item)}
      </ul>`,
  );
}

/**
 * Nothing is sent until the person has answered.
 * @param {Table} table
 */
export function doubtBanner(table) {
  const [move] = table.outbox.pending;
  return when(
    move?.doubt,
    (doubt) => html`
      <div class="banner urgent doubt" role="alert">
        <div>
          <strong>Still send ${quoted(titleOf(move))}?</strong> ${doubt}
          ${when(wordsOf(move.draft), (words) => paragraph(words, "excerpt"))}
        </div>
        ${buttons(
          button("Send it", () => table.outbox.confirm(move.id), "small"),
          button("Take it back", () => withdraw(table, move), "small"),
        )}
      </div>
    `,
  );
}

/** @param {Table} table @param {Move} move */
function returnedMove({ outbox }, move) {
  const { id, draft, refusal } = move;
  const words = wordsOf(draft);
  const edit = () =>
    draft && restore(draft) ? outbox.dismiss(id) : toast("First send or clear what you have typed there since.");
  return html`
    <div class="unsent">
      <p role="alert"><strong>Not sent: ${titleOf(move)}.</strong> ${refusal?.message}</p>
      ${when(words, () => paragraph(words, "excerpt"))}
      ${buttons(
        when(words, () => [button("Edit", edit, "small"), button("Copy", () => copy(words), "small quiet")]),
        button(words ? "Discard" : "Dismiss", () => outbox.dismiss(id), "small quiet"),
      )}
    </div>
  `;
}

/**
 * The action in which a draft's dice fell, unless it has been undone or someone has narrated it.
 * @param {Table} table @param {Draft} draft
 */
function untoldRoll({ timeline }, draft) {
  const [dice, own] = [draft.number("dice"), draft.text("subject")];
  const isClosed = timeline.entries.some(({ action, subject, kind, undone }) =>
    undone ? action === dice : subject === own && kind.startsWith("narrate"),
  );
  return isClosed ? 0 : dice;
}

/**
 * The same draft, so the person can type on, and it goes back to its card if that returns.
 * @param {Table} table @param {Draft} draft
 */
function rescuedDraft(table, draft) {
  const { name, title, words } = draft;

  const hasText = words.some(({ name }) => name === "text");
  const action = hasText && untoldRoll(table, draft);
  /** @param {Answers} answers */
  function send(answers) {
    const text = draft.text("text");
    /** @type {Command} */
    const narration =
      action && !answers.has("apart") ? { type: "add_narration", action, text, version: 0 } : { type: "narrate", text };
    const commands = [...(table.game.rescued?.(table, draft) ?? []), ...(text ? [narration] : [])];
    return Promise.all(commands.map((command) => table.send(command)));
  }
  return form({ title, draft: name, rescue: true, isPartial: true, repeats: true, look: "unsent", send }, [
    html`<p><strong>${title}.</strong> Its card is no longer showing, and your words are kept.</p>`,
    words.map(({ name, label }) => prose(name, label, { optional: true })),
    buttons(
      submitButton(action ? "Add to the roll" : hasText ? "Send as narration" : "Send it", "small"),
      when(action, () => html`<button class="button small quiet" name="apart">Send as narration</button>`),
      button("Discard", () => draft.discard(), "small quiet"),
    ),
  ]);
}

/**
 * Above the text box. Draw it after the cards, so that it is known which of their forms have gone.
 * @param {Table} table
 */
export function unsentWords(table) {
  const rescued = draftsPutAway().filter(({ rescue }) => rescue);
  return html`
    <div class="unsent-list">
      ${eachById(table.outbox.returned, (move) => returnedMove(table, move))}
      ${byId(
        rescued.map(({ name }) => name),
        (name) => rescuedDraft(table, draftNamed(name)),
      )}
    </div>
  `;
}
