// Reading and searching a transcript.

import { quoted } from "../core/text.js";
import { button, buttons, hint, iconButton } from "../ui/controls.js";
import { menu, open } from "../ui/dialog.js";
import { choosing } from "../ui/drawing.js";
import { select } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { sessionName } from "../ui/words.js";
import { Summaries } from "./summaries.js";

const LINES_BEFORE = 1;

/** @param {number} seconds */
function stopwatch(seconds) {
  const [minutes, rest] = [Math.floor(seconds / 60) % 60, Math.floor(seconds) % 60].map((part) =>
    String(part).padStart(2, "0"),
  );
  return `${Math.floor(seconds / 3600)}:${minutes}:${rest}`;
}

/** @param {Table} table @param {Summaries} summaries @param {number} session @param {number} [sought] A line to open at. */
export function showSpoken(table, summaries, session, sought = 0) {
  const asked = { q: "", scene: "", after: Math.max(0, sought - LINES_BEFORE - 1) };
  /** @param {Http.TranscriptLine | undefined} last @param {number} limit */
  async function fetchAfter(last, limit) {
    const params = { session, q: asked.q, scene: asked.scene || undefined, after: last?.index ?? asked.after, limit };
    return (await table.read("GET ./transcript", params)).lines;
  }
  const lines = paged(fetchAfter, table, () => asked);

  /** @param {Http.TranscriptLine} line */
  const speakerOf = ({ seat, speaker }) => (seat && table.live.seats[seat]?.name) || speaker;

  /** @param {Http.TranscriptOutline} outline @param {Http.TranscriptLine} line */
  function offer({ action, scenes, guessed }, line) {
    const { index, text, seconds = 0, scene: within } = line;
    const speaker = speakerOf(line);
    /** @param {Http.TranscriptScene} scene */
    const quoting = ({ scene, title }) => ({
      label: `Add to the summary of ${quoted(title)}`,
      run() {
        summaries.append(scene, speaker ? `${speaker}: “${text}”` : text, { drew_on: [action], seen: table.seq });
        toast("Added. It is not in the recap until you accept it.");
      },
    });
    /** @param {Http.TranscriptScene} scene */
    const marking = ({ scene, title, marked }) => ({
      label: marked === index ? `Take away the mark of ${quoted(title)}` : `${quoted(title)} began here`,
      run: () => table.send({ type: "mark_scene_start", scene, line: marked === index ? undefined : index }),
    });
    /** @param {Http.TranscriptScene} scene */
    const aligning = (scene) => ({
      label: `${quoted(scene.title)} began here`,
      run: () => table.send({ type: "set_transcript_offset", session, offset: Math.ceil(scene.seconds - seconds) }),
    });
    const shifting = !guessed && {
      label: "Set the offset from this line",
      run: () => menu("Move every scene, so that…", scenes.map(aligning)),
    };
    const own = scenes.filter(({ scene }) => scene === (within ?? scenes[0].scene));
    menu("This line", own.map(quoting), scenes.map(marking), [shifting]);
  }

  /** @param {Http.TranscriptOutline} outline @param {Http.TranscriptLine} line @param {Http.TranscriptLine} [previous] */
  function lineView(outline, line, previous) {
    const scene = outline.scenes.find(({ scene }) => scene === line.scene);
    const isGuess = outline.guessed && scene && !scene.marked && scene !== outline.scenes[0];
    const note = scene?.marked ? " (marked)" : isGuess ? " (a guess)" : "";
    const speaker = speakerOf(line);
    return html`
      <li aria-current=${line.index === sought}>
        ${when(!previous || previous.scene !== line.scene, () => html`<h3><bdi>${scene?.title ?? "Before the first scene"}</bdi>${note}</h3>`)}
        <small>${line.seconds === undefined ? "" : stopwatch(line.seconds)}</small>
        <p>${when(speaker, () => html`<b><bdi>${speaker}</bdi>:</b>`)} <bdi class="words">${line.text}</bdi></p>
        ${when(outline.scenes.length, () => iconButton("more", "Options for this line", () => offer(outline, line)))}
      </li>
    `;
  }

  const choose = choosing(({ name, value }) => Object.assign(asked, { [name]: value, after: 0 }));

  function body() {
    const outline = summaries.fetched.latest()?.transcript;
    if (!outline) return summaries.fetched(() => hint("This session has no transcript now."));
    const scenes = outline.scenes.map(({ scene, title }) => ({ value: String(scene), label: title }));
    return html`
      <div class="recap-choices" @input=${choose}>
        <label class="field"
          ><span class="name">Search what was said</span><input type="search" name="q" dir="auto"
        /></label>
        ${select("scene", "In", [{ value: "", label: "All scenes" }, ...scenes])}
      </div>
      ${when(asked.after, () => buttons(button("From the beginning", () => (asked.after = 0), "small quiet")))}
      ${lines(
        (found) =>
          html`<ul class="spoken">
            ${found.map((line, at) => lineView(outline, line, found[at - 1]))}
          </ul>`,
        "No line matches.",
      )}
    `;
  }
  open(`Transcript of ${sessionName(table.view, session).toLowerCase()}`, body, "wide");
}

/** @param {Table} table @param {number} session @param {number} line */
export const showLine = (table, session, line) => showSpoken(table, new Summaries(table, { session }), session, line);
