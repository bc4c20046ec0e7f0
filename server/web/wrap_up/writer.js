// Asking the host's writer for drafts. The server keeps each, so the wrap-up shows it like any other.

import { objection } from "../core/api.js";
import { isolated, quoted } from "../core/text.js";
import { button, hint, row } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { redraw } from "../ui/drawing.js";
import { anyOf, tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { counted } from "../ui/words.js";

const CUT_OFF = "The connection was lost before the writer had finished.";

/** @type {AbortController | undefined} */
let running;
let problem = "";

/** @param {Table} table @param {Http.WrapUp} wrapUp @param {{scenes: number[], transcript: boolean}} wanted */
async function run({ api }, { session, scenes }, wanted) {
  running = new AbortController();
  const { signal } = running;
  /** @param {Http.WriterLine} line */
  function stepOf({ progress }) {
    const title = scenes.find(({ scene }) => scene === progress?.scene)?.title;
    return progress && { ...progress, doing: `The writer is reading ${quoted(title ?? "")}` };
  }
  try {
    const lines = await api.lines("POST ./wrap-up/drafts", { session }, wanted, signal, stepOf);
    const empty = wanted.scenes.length - lines.filter(({ draft }) => draft).length;
    problem = !lines.at(-1)?.finished
      ? CUT_OFF
      : empty
        ? `${counted(empty, "scene")} had nothing for the writer to read.`
        : "";
  } catch (error) {
    problem = signal.aborted ? "" : /** @type {Error} */ (error).message;
  } finally {
    running = undefined;
    redraw();
  }
}

/** @param {Table} table @param {Http.WrapUp} wrapUp @param {Http.WriterNotice} writer @param {Http.WrapUpScene[]} scenes */
function askFirst(table, wrapUp, { origin, model }, scenes) {
  const options = scenes.map(({ scene, title, drafts }) => ({
    value: String(scene),
    label: isolated(title),
    checked: !drafts.some(({ origin }) => origin === "writer"),
  }));
  ask({
    title: "Ask the writer",
    verb: "Send",
    draft: false,
    fields: () => html`
      <p>
        The words of these scenes will go to
        <b>${origin}</b>${when(model, () => html`, for the model ${quoted(model)}`)}. It gets only what the players may
        see in a recap: no secrets, hidden pages or chat.
      </p>
      ${anyOf("scenes", "Scenes", options)}
      ${when(wrapUp.transcript, () =>
        tick("transcript", "Send the transcript too", {
          hint: "That is everything that was said, table talk included.",
        }),
      )}
      ${hint("Nothing goes into the recap until you accept it.")}
    `,
    send(answers) {
      const wanted = { scenes: answers.all("scenes").map(Number), transcript: answers.has("transcript") };
      if (!wanted.scenes.length) throw objection("Choose at least one scene.");
      run(table, wrapUp, wanted);
    },
  });
}

/** @param {Table} table @param {Http.WrapUp} wrapUp @param {Http.WrapUpScene[]} scenes Those with no summary. */
export function writerRow(table, wrapUp, scenes) {
  const { writer } = wrapUp;
  if (running)
    return row(
      "The writer is drafting…",
      "Each draft appears as it is made.",
      button("Cancel", () => running?.abort(), "small"),
    );
  if (!writer || !scenes.length) return "";
  return row(
    "This server’s writer can draft these",
    problem ? html`<span class="problem" role="alert">${problem}</span>` : `The words would go to ${writer.origin}.`,
    button("Ask the writer", () => askFirst(table, wrapUp, writer, scenes), "small"),
  );
}
