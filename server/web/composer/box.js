// The text box: for narration, a character's words, chat, whispers and slash commands.

import { Refusal } from "../core/api.js";
import { draftNamed } from "../core/drafts.js";
import { slashCommand } from "../core/slash.js";
import { isolated } from "../core/text.js";
import { pageWithId } from "../pages/lookup.js";
import { insertPicture } from "../pages/uploads.js";
import { showLatest } from "../table/panes.js";
import { iconButton } from "../ui/controls.js";
import { anyOf } from "../ui/fields.js";
import { receivingFiles } from "../ui/files.js";
import { form } from "../ui/form.js";
import { byId, html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { listed } from "../ui/words.js";
import { boxAids, isPreviewing, postTools } from "./aids.js";

export const [CHAT, NARRATOR, WHISPER] = ["chat", "narrator", "whisper"];
/** @type {Record<string, string>} The voices that are nobody's. */
const LABELS = { [NARRATOR]: "Narrate", [CHAT]: "Chat", [WHISPER]: "Whisper" };
/** @type {Record<string, string>} */
const PLACEHOLDERS = { [CHAT]: "Out of character…", [WHISPER]: "In private…" };
/** Whether words may read otherwise than they are typed. It decides only whether to show a preview. */
const MARKS = /[*_`[\\|]|~~|==|&#?\w+;|^\s*([#>+-]|\d+[.)]\s)/m;

/** @param {Table} table @param {string} voice One of those above, a character, or an NPC. */
const isNpc = (table, voice) => !(voice in LABELS) && !(voice in table.view.characters);

/** @param {Table} table @param {string} voice */
function labelOf(table, voice) {
  const npc = isNpc(table, voice) && (table.view.present[voice]?.name ?? pageWithId(table, voice)?.title);
  return LABELS[voice] ?? `As ${npc ? isolated(npc) : table.name(voice)}`;
}

/**
 * A GM has the NPCs in the scene, and any other that was chosen from its page.
 * @param {Table} table @param {string} wanted
 */
function voices(table, wanted) {
  const { characters, present } = table.view;
  const isPage = (/** @type {string} */ id) => id in present || pageWithId(table, id) !== null;
  const npcs = [...Object.keys(present), wanted].filter((id) => table.isGm && isNpc(table, id) && isPage(id));
  const played = Object.keys(characters).filter((id) => characters[id].status === "active" && table.plays(id));
  return [...(table.acts ? [NARRATOR, ...played, ...npcs] : []), CHAT, WHISPER];
}

/**
 * Enter sends, unless it confirms an input method's choice, or is needed for a new line: on a phone, or in a long post.
 * @param {KeyboardEvent & {target: HTMLTextAreaElement}} event @param {boolean} isPost
 */
function sendOnEnter(event, isPost) {
  const isComposing = event.isComposing || event.keyCode === 229; // Safari has ended the composition by now.
  const breaksLine = event.shiftKey || isPost || matchMedia("(pointer: coarse)").matches;
  if (event.key !== "Enter" || isComposing || (breaksLine && !event.ctrlKey && !event.metaKey)) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}

/**
 * What the box would send now. A slash command takes the place of the voice, but dice stay in a whisper.
 * @param {Table} table @param {Answers} answers @returns {Command}
 */
function commandOf(table, answers) {
  const [text, voice] = [answers.text("text"), answers.optional("voice") ?? NARRATOR];
  const format = "markdown";
  const slashed = slashCommand(table, text, voice in LABELS ? undefined : voice);
  if (slashed?.type === "throw_dice" && voice === WHISPER && !slashed.secret) slashed.to = answers.all("to");
  if (slashed) return slashed;
  if (voice === WHISPER) return { type: "whisper", text, format, to: answers.all("to") };
  if (voice === CHAT) return { type: "chat", text, format };
  return { type: "narrate", text, format, character: voice === NARRATOR ? undefined : voice };
}

/**
 * Nothing, while a slash command is half typed or wrong. Sending it says why.
 * @param {Table} table @param {Draft} draft
 */
function commandSoFar(table, draft) {
  try {
    return commandOf(table, draft);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

/** @param {Table} table */
function recipients(table) {
  const others = table.seats((_, seat) => seat !== table.me);
  return when(others.length, () => anyOf("to", "To", table.options(others)));
}

/** @param {Table} table @param {string[]} to */
function readersLine(table, to) {
  const names = listed(to.map((seat) => table.name(seat))) || "the GM";
  return html`<p class="readers" role="status">
    ${icon("lock")} <span><strong>A whisper to ${names}.</strong> GMs can read every whisper.</span>
  </p>`;
}

/**
 * Typed words keep their voice, even one that cannot speak now. An empty box takes a voice that can. It gets its own
 * back after a pause, unless its owner has used it meanwhile: nothing else turns it from chat or a whisper to story.
 * @param {Table} table
 */
export function box(table) {
  const draft = draftNamed("box");
  const before = !draft.text("text") && draft.text("voice") === CHAT && draft.optional("before");
  if (table.acts || !before) delete draft.values.before;
  if (table.acts && before) draft.set("voice", before);
  const wanted = draft.optional("voice") ?? NARRATOR;
  const usable = voices(table, wanted);
  const voice = draft.text("text") || usable.includes(wanted) ? wanted : usable[0];
  if (voice !== wanted && !table.perspective) {
    draft.values.before = table.view.paused ? [wanted] : [];
    draft.set("voice", voice);
  }
  const command = commandSoFar(table, draft);
  const text = command && "text" in command ? (command.text ?? "") : "";
  const whisper = command?.type === "whisper" || (command?.type === "throw_dice" && command.to) ? command : undefined;
  const isPost = command?.type === "narrate" && !!table.view.options.play_by_post;
  const looks = {
    chatting: command?.type === "chat",
    whispering: whisper,
    post: isPost,
    previewing: isPost && isPreviewing(text),
  };

  /** @param {Answers} answers */
  function send(answers) {
    if (!answers.text("text")) return;
    const command = commandOf(table, answers);
    showLatest(table);
    return table.send(command);
  }

  /** @param {string} value */
  const option = (value) => html`<option value=${value}>${labelOf(table, value)}</option>`;
  const addPicture = (/** @type {File | undefined} */ file) => insertPicture(table, draft, "text", file);
  const writing = form(
    {
      title: labelOf(table, whisper ? WHISPER : voice),
      draft: draft.name,
      repeats: true,
      look: ["box", ...Object.entries(looks).flatMap(([look, isOn]) => (isOn ? look : []))].join(" "),
      send,
    },
    html`
      ${when(voice === WHISPER, () => recipients(table))} ${when(whisper, ({ to }) => readersLine(table, to ?? []))}
      <textarea
        name="text"
        rows="1"
        dir="auto"
        aria-label="Your words"
        @keydown=${(/** @type {Parameters<typeof sendOnEnter>[0]} */ event) => sendOnEnter(event, isPost)}
        ${receivingFiles(addPicture, ".story")}
        placeholder=${PLACEHOLDERS[voice] ?? "What happens next?"}
      ></textarea>
      ${when(isPost, postTools)}
      ${when(table.view.sessions, () => iconButton("picture", "Add a picture", () => addPicture(undefined)))}
      <select name="voice" aria-label="Speak as">
        ${byId([...new Set([...usable, draft.optional("voice") ?? voice])], option)}
      </select>
      <button class="icon-button send" aria-label="Send">${icon("send")}</button>
    `,
  );
  const previewed = looks.previewing || MARKS.test(text) ? text : "";
  return [boxAids(table, draft, previewed, isNpc(table, voice) ? voice : undefined), writing];
}
