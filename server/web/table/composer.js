// Under the timeline: the likeliest next moves, and the box in which to write.

import { boundaries, endSession } from "../desk/boundaries.js";
import { button, hint, offered } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { form } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { showLatest } from "./panes.js";

const IDLE_MS = 6 * 60 * 60 * 1000;
const [CHAT, NARRATOR] = ["chat", "narrator"];

/** Who the box speaks as: one of the two above, or a character. */
let voice = NARRATOR;
/** The last action before an idle spell that the GM has chosen to play on from. */
let idlenessExcused = 0;

/** @param {Table} table */
function voices(table) {
  const characters = Object.keys(table.view.moves).filter((character) => table.plays(character));
  const inStory = [[NARRATOR, "Narrate"], ...characters.map((character) => [character, `As ${table.name(character)}`])];
  return new Map(/** @type {[string, string][]} */ ([...(table.acts ? inStory : []), [CHAT, "Chat"]]));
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

/** @param {Table} table */
function box(table) {
  const all = voices(table);
  const speaker = all.has(voice) ? voice : table.acts ? NARRATOR : CHAT;
  const choose = changing((/** @type {{target: HTMLSelectElement}} */ event) => {
    voice = event.target.value;
  });

  /** @param {Answers} answers */
  function send(answers) {
    const text = answers.optional("text");
    if (!text) return;
    showLatest();
    return table.send(
      speaker === CHAT
        ? { type: "chat", text }
        : { type: "narrate", text, character: speaker === NARRATOR ? undefined : speaker },
    );
  }

  return form(
    { draft: table.kept("box"), look: "box", send },
    html`
      <textarea
        name="text"
        rows="1"
        dir="auto"
        aria-label="Your words"
        @keydown=${sendOnEnter}
        placeholder=${speaker === CHAT ? "Out of character…" : "What happens next?"}
      ></textarea>
      <select aria-label="Speak as" @change=${choose}>
        ${[...all].map(([value, label]) => html`<option value=${value} .selected=${value === speaker}>${label}</option>`)}
      </select>
      <button class="icon-button send" aria-label="Send">${icon("send")}</button>
    `,
  );
}

/** @param {Table} table */
function idleQuestion(table) {
  const { entries } = table.timeline;
  const last = entries.findLast(({ story }) => story) ?? entries[0];
  const isIdle = table.view.session && table.now - Date.parse(last.at) > IDLE_MS && last.action !== idlenessExcused;
  if (!table.directs || !isIdle) return undefined;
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
  const opening = table.view.scene ? [] : boundaries(table).filter(({ opens }) => opens);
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
        ${idleQuestion(table) ?? prompts(table)}
        ${table.role === "spectator" ? hint("You are watching. You can read everything, and pause the table.") : box(table)}
      </div>
    </div>
  `;
}
