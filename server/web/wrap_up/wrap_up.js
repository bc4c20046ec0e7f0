// The wrap-up: a session's scenes, each with its summary or with drafts of one.

import { go } from "../table/places.js";
import { button, buttons, hint, row, rows } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { anyOf } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, repeat, when } from "../ui/html.js";
import { sessionName } from "../ui/words.js";
import { connectAssistant } from "./assistant.js";
import { draftInAChat } from "./chat.js";
import { newNames } from "./new_names.js";
import { sceneView } from "./scene.js";
import { isSummedUp, Summaries } from "./summaries.js";
import { transcriptRow } from "./transcript.js";
import { writerRow } from "./writer.js";

/** @param {Summaries} summaries @param {Http.WrapUpScene[]} scenes */
function progress(summaries, scenes) {
  const done = scenes.filter(isSummedUp).length;
  const unsaved = scenes.filter((scene) => summaries.current(scene)?.draft.isTouched).length;
  if (!scenes.length) return "";
  if (unsaved) return `${done} of ${scenes.length} summed up, and ${unsaved} not saved yet`;
  return done < scenes.length ? `${done} of ${scenes.length} summed up` : "All summed up";
}

/** @param {Table} table */
const isLiveGm = (table) => table.isGm && !table.perspective;

/** @param {Summaries} summaries @param {number} session */
const ownModelRow = (summaries, session) =>
  row(
    "Your own assistant can draft these",
    "You check each sentence against what was said.",
    button("Use a chat window", () => draftInAChat(summaries, session), "small"),
    button("Connect an assistant", () => connectAssistant(summaries.table), "small quiet"),
  );

/**
 * For a GM: what else to draft from, and who was there.
 * @param {Table} table @param {Summaries} summaries @param {Http.WrapUpScene[]} scenes
 */
function aids(table, summaries, scenes) {
  const wrapUp = summaries.fetched.latest();
  if (!wrapUp || !isLiveGm(table)) return "";
  const open = scenes.filter((scene) => !isSummedUp(scene));
  return [
    rows(
      [
        transcriptRow(table, summaries, wrapUp),
        writerRow(table, wrapUp, open),
        when(scenes.length, () => ownModelRow(summaries, wrapUp.session)),
      ],
      "aids",
    ),
    attendanceForm(table, wrapUp),
  ];
}

/** @param {Table} table @param {number} session */
export function showWrapUp(table, session) {
  const summaries = new Summaries(table, { session });
  const names = newNames(summaries, session);

  const read = () => table.views.recaps(table, `session ${session}`);
  /** @param {Http.WrapUpScene[]} scenes */
  const body = (scenes) => html`
    <p>
      A line or two for each scene is what an absent player will read first. Nothing here goes into the recap until it
      is accepted.
    </p>
    ${aids(table, summaries, scenes)} ${when(!scenes.length, () => hint("This session has no scenes to sum up."))}
    ${repeat(
      scenes,
      ({ scene }) => scene,
      (scene) => sceneView(table, summaries, scene),
    )}
    ${when(isLiveGm(table), names)}
    <div class="wrap-up-foot">
      <p class="hint" role="status">${progress(summaries, scenes)}</p>
      ${button("Read the recap", read, scenes.every(isSummedUp) ? "primary" : "")}
    </div>
  `;
  const title = () => `Wrap up ${sessionName(table.view, session).toLowerCase()}`;
  go(
    { place: "story", show: "wrap-up", session },
    { title, body: () => html`<div class="wrap-up">${summaries.view(body)}</div>` },
  );
}

/**
 * The wrap-up of one scene.
 * @param {Table} table @param {number} action Any action in it.
 */
export function showScene(table, action) {
  const summaries = new Summaries(table, { scene: action });
  /** @param {Http.WrapUpScene[]} scenes */
  const body = ([scene]) =>
    scene ? sceneView(table, summaries, scene) : hint("That scene is no longer in the story.");
  open("What happened?", () => summaries.view(body), "wide wrap-up");
}

/** @param {Table} table @param {Http.WrapUp} wrapUp Until a GM says who was there, the recap calls nobody absent. */
function attendanceForm(table, { session, attendance }) {
  if (!attendance || attendance.confirmed) return "";
  const seats = Object.entries(table.live.seats)
    .map(([value, { role }]) => ({ value, role, label: table.name(value), checked: attendance.seats.includes(value) }))
    .filter(({ role, checked }) => checked || role !== "spectator");
  const gone = attendance.seats.filter((seat) => !(seat in table.live.seats));
  return form(
    {
      title: "Who was there?",
      draft: `attendance ${session}`,
      look: "tile attendance",
      send: (answers) => table.send({ type: "edit_recap", session, attendance: [...answers.all("seats"), ...gone] }),
    },
    [anyOf("seats", "Who was there?", seats), buttons(submitButton("That is who was there", "small"))],
  );
}
