// Beginning and ending scenes, sessions and stories.

import { isolated } from "../core/text.js";
import { foundOrMade, pagePicker } from "../pages/picker.js";
import { reading } from "../pages/reading.js";
import { pictureIn } from "../pages/uploads.js";
import { showPane } from "../table/panes.js";
import { button, buttons, coaching } from "../ui/controls.js";
import { ask, closeAll, confirm } from "../ui/dialog.js";
import { once } from "../ui/drawing.js";
import { line, prose, tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";

const MOST_PREPARED = 6;

/**
 * For a GM there are always four, each in its own place. Any that the rules forbid are barred, and the likeliest leads.
 * @param {Table} table @returns {(Choice & {opens?: boolean, leads?: boolean})[]}
 */
export function boundaries(table) {
  const all = {
    frame_scene: { label: "Frame a scene", opens: true, run: () => frameScene(table) },
    end_scene: { label: "End scene", run: () => table.send({ type: "end_scene" }) },
    start_session: { label: "Start session", run: () => begin(table, "start_session", "Start a session") },
    end_session: { label: "End session", run: () => endSession(table) },
    begin_story: { label: "Begin story", opens: true, run: () => begin(table, "begin_story", "Begin the next story") },
    end_story: { label: "End story", run: () => endStory(table) },
  };
  const { scene, session, story, boundaries } = table.view;
  const senseless = [session ? "start_session" : "end_session", story.open ? "begin_story" : "end_story"];
  const likeliest = scene ? "end_scene" : story.open ? "frame_scene" : "begin_story";
  const types = /** @type {(keyof typeof all)[]} */ (Object.keys(all));
  return types
    .filter((type) => table.isGm && !senseless.includes(type))
    .map((type) =>
      table.acts && boundaries.includes(type)
        ? { ...all[type], leads: type === likeliest }
        : { ...all[type], barred: type },
    );
}

/**
 * The latest scenes that were prepared as pages. Pressing one opens the form that frames it.
 * @param {Table} table @param {Draft} draft
 */
function preparedScenes(table, draft) {
  const scenes = once(draft, "prepared", () => reading(table, "GET ./titles", { kind: "scene", limit: MOST_PREPARED }));
  /** @param {string} page */
  async function use(page) {
    const { framing } = await table.read("GET ./pages/{page}", { page });
    closeAll();
    frameScene(table, page, framing);
  }
  const all = (scenes.latest()?.pages ?? []).map(({ id, title }) => button(isolated(title), () => use(id), "small"));
  return when(
    all.length,
    () =>
      html`<div class="cluster">
        <p class="label">Prepared</p>
        ${buttons(all)}
      </div>`,
  );
}

/** @param {Table} table @param {string} [page] The page that it starts from, @param {Partial<Http.Framing>} [start] and what that fills in. */
export function frameScene(table, page = "", { title, situation, place, pictures = [] } = {}) {
  ask({
    title: "Frame a scene",
    verb: "Open the scene",
    draft: page ? `scene ${page}` : undefined,
    fields: (draft) => html`
      ${line("title", "Title", { value: title, example: "The toll bridge at dusk" })}
      ${prose("situation", "Situation", { value: situation, optional: true, hint: "Where are we, and what is about to go wrong?" })}
      ${pagePicker(table, draft, { name: "place", label: "Place", kind: "place", value: place, blank: "Nowhere in particular" })}
      ${when(!(draft.all("place")[0] ?? place), () => line("new", "A new place", { optional: true, hint: "It gets a page, which starts hidden." }))}
      ${when(pictures.length, () => tick("pictures", `Show its ${pictures.length > 1 ? "pictures" : "picture"} too`, { checked: true }))}
      ${when(!page, () => preparedScenes(table, draft))} ${coaching("Ways to apply pressure", table.game.pressure)}
    `,
    async send(answers) {
      const [title, situation, place] = [
        answers.text("title"),
        answers.optional("situation"),
        answers.optional("new") ? await foundOrMade(table, "place", answers.text("new")) : answers.optional("place"),
      ];
      const shown = answers.has("pictures") ? pictures.map(({ image = "", alt }) => pictureIn(image, alt)) : [];
      await table.send({ type: "frame_scene", title, situation, place });
      if (shown.length) await table.send({ type: "narrate", text: shown.join("\n"), format: "markdown" });
      showPane("story");
    },
  });
}

/** @param {Table} table @param {"start_session" | "begin_story"} type @param {string} title */
function begin(table, type, title) {
  ask({
    title,
    verb: "Begin",
    fields: () => [
      when(type === "begin_story", () => table.game.beforeStory?.(table)),
      line("title", "Title", { optional: true }),
    ],
    send: (answers) => table.send({ type, title: answers.optional("title") }),
  });
}

/** @param {Table} table */
export function endSession(table) {
  confirm(
    "End the session?",
    "Any open scene ends with it. Next you can say what happened in each, and send the recap to the group.",
    "End the session",
    async () => {
      await table.send({ type: "end_session" });
      table.views.wrapUp(table, table.live.sessions);
    },
  );
}

/** @param {Table} table */
function endStory(table) {
  const consequence = "Any open scene ends with it. The session goes on, and you can still frame epilogues.";
  confirm("End the story?", consequence, "End the story", () => table.send({ type: "end_story" }));
}
