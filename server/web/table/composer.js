// Under the timeline: the likeliest next moves, and the box in which to write.

import { draftNamed } from "../core/drafts.js";
import { isolated } from "../core/text.js";
import { boundaries, endSession } from "../desk/boundaries.js";
import { whatHappened } from "../recaps/what_happened.js";
import { button, hint, iconButton, offered } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { receivingFiles } from "../ui/files.js";
import { form } from "../ui/form.js";
import { byId, html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { unsentWords } from "./outbox.js";
import { showLatest } from "./panes.js";

const IDLE_MS = 6 * 60 * 60 * 1000;
const [CHAT, NARRATOR] = ["chat", "narrator"];
/** Whether words may read otherwise than they are typed. It decides only whether to show a preview. */
const MARKS = /[*_`[\\|]|~~|==|&#?\w+;|^\s*([#>+-]|\d+[.)]\s)/m;

/** The last action before an idle spell that the GM has chosen to play on from. */
let idlenessExcused = 0;
/** The preview and the titles are loaded for the first words that could use them. */
let needsAids = false;

/** @param {Table} table @param {string} voice One of the two above, a character, or an NPC. */
const isNpc = (table, voice) => voice !== CHAT && voice !== NARRATOR && !(voice in table.view.characters);

/** @param {Table} table @param {string} voice */
function labelOf(table, voice) {
  const npc =
    isNpc(table, voice) && (table.view.present[voice]?.name ?? table.views.entries()?.pageWithId(table, voice)?.title);
  return { [CHAT]: "Chat", [NARRATOR]: "Narrate" }[voice] ?? `As ${npc ? isolated(npc) : table.name(voice)}`;
}

/**
 * A GM has the NPCs in the scene, and any other that was chosen from its page.
 * @param {Table} table @param {string} wanted
 */
function voices(table, wanted) {
  const { characters, present } = table.view;
  const isPage = (/** @type {string} */ id) => id in present || table.views.entries()?.pageWithId(table, id) !== null;
  const npcs = [...Object.keys(present), wanted].filter((id) => table.isGm && isNpc(table, id) && isPage(id));
  const played = Object.keys(characters).filter((id) => characters[id].status === "active" && table.plays(id));
  return [...(table.acts ? [NARRATOR, ...played, ...npcs] : []), CHAT];
}

/**
 * Enter sends, unless it confirms an input method's choice, or is a phone's only way to a new line.
 * @param {KeyboardEvent & {target: HTMLTextAreaElement}} event
 */
function sendOnEnter(event) {
  const isComposing = event.isComposing || event.keyCode === 229; // Safari has ended the composition by now.
  if (event.key !== "Enter" || isComposing || event.shiftKey || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}

/**
 * Typed words keep their voice, even one that cannot speak now. An empty box takes a voice that can, and nothing but
 * its owner ever turns it from chat back to story.
 * @param {Table} table
 */
function box(table) {
  const draft = draftNamed("box");
  const wanted = draft.optional("voice") ?? NARRATOR;
  const usable = voices(table, wanted);
  const voice = draft.text("text") || usable.includes(wanted) ? wanted : usable[0];
  if (voice !== wanted && !table.perspective) draft.set("voice", voice);

  /** @param {Answers} answers */
  function send(answers) {
    const [text, voice] = [answers.text("text"), answers.text("voice")];
    if (!text) return;
    showLatest(table);
    return table.send(
      voice === CHAT
        ? { type: "chat", text, format: "markdown" }
        : { type: "narrate", text, format: "markdown", character: voice === NARRATOR ? undefined : voice },
    );
  }

  /** @param {string} value */
  const option = (value) => html`<option value=${value}>${labelOf(table, value)}</option>`;
  const markedUp = MARKS.test(draft.text("text")) ? draft.text("text") : "";
  const npc = isNpc(table, voice) ? voice : undefined;
  needsAids ||= !!(markedUp || npc);
  const aids = when(needsAids, () => table.views.composing()?.boxAids(table, markedUp, npc));
  const addPicture = (/** @type {File | undefined} */ file) => table.views.insertPicture(table, ".box textarea", file);
  const writing = form(
    {
      title: labelOf(table, voice),
      draft: draft.name,
      repeats: true,
      look: voice === CHAT ? "box chatting" : "box",
      send,
    },
    html`
      <textarea
        name="text"
        rows="1"
        dir="auto"
        aria-label="Your words"
        @keydown=${sendOnEnter}
        ${receivingFiles(addPicture, ".story")}
        placeholder=${voice === CHAT ? "Out of character…" : "What happens next?"}
      ></textarea>
      ${iconButton("picture", "Add a picture", () => addPicture(undefined))}
      <select name="voice" aria-label="Speak as">
        ${byId([...new Set([...usable, draft.optional("voice") ?? voice])], option)}
      </select>
      <button class="icon-button send" aria-label="Send">${icon("send")}</button>
    `,
  );
  return [aids, writing];
}

/** @param {Table} table */
function idleQuestion(table) {
  const { entries } = table.timeline;
  const last = entries.findLast(({ story }) => story) ?? entries[0];
  const isIdle = last && table.now - Date.parse(last.at) > IDLE_MS && last.action !== idlenessExcused;
  if (!table.directs || !table.view.session || !isIdle) return undefined;
  const playOn = changing(() => {
    idlenessExcused = last.action;
  });
  return html`
    <div class="idle">
      <p>
        <strong>Session ${table.view.session?.number} is still open</strong>, and the story has not moved for over six
        hours.
      </p>
      <div class="buttons">
        ${
          table.view.boundaries.includes("end_session")
            ? button("End that session", () => endSession(table), "small primary")
            : hint("To end it, first settle what is unfinished above.")
        }
        ${button("Keep it open", playOn, "small")}
      </div>
    </div>
  `;
}

/** @param {Table} table */
function prompts(table) {
  const opening = table.view.scene ? [] : boundaries(table).filter(({ opens, barred }) => opens && !barred);
  const choices = [...opening, ...offered(table.game.prompts(table))];
  const lookAt = (/** @type {number} */ index) => (index || table.waits.length ? "small" : "small primary");
  const all = choices.map(({ label, run }, index) => button(label, run, lookAt(index)));
  return when(all.length, () => html`<div class="prompts">${all}</div>`);
}

/** @param {Table} table */
export function composer(table) {
  if (table.perspective?.controls)
    return html`<div class="dock"><div class="column">${table.perspective.controls()}</div></div>`;
  return html`
    <div class="dock" tabindex="-1">
      <div class="column">
        ${when(!table.perspective, () => unsentWords(table))} ${whatHappened(table)}
        ${idleQuestion(table) ?? prompts(table)}
        ${table.role === "spectator" ? hint("You are watching. You can read everything, and pause the table.") : box(table)}
      </div>
    </div>
  `;
}
