// The line above the text box that asks about the scene that has just ended. Play goes on whether or not it is answered.

import { draftNamed } from "../core/drafts.js";
import { recall, remember } from "../core/storage.js";
import { quoted } from "../core/text.js";
import { linkAids } from "../pages/linking.js";
import { reading } from "../pages/reading.js";
import { iconButton } from "../ui/controls.js";
import { once } from "../ui/drawing.js";
import { line } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, keyed, when } from "../ui/html.js";
import { basisIn } from "./basis.js";

/** @type {View["ended_scene"]} */
let asked;

/** @param {number} scene @param {string | number} start What it starts from: a stored draft is named by its action. */
export const summaryDraft = (scene, start = "own") => `summary ${scene} ${start}`;

/** @param {Table} table @param {NonNullable<View["ended_scene"]>} scene */
function question(table, { action: scene, title }) {
  function skip() {
    asked = undefined;
    remember(table.kept("skipped"), scene);
  }
  const asking = `What happened in ${quoted(title)}?`;
  /** @param {Answers} answers */
  function send(answers) {
    const basis = basisIn(draftNamed(summaryDraft(scene)));
    return table.send({ type: "summarise_scene", scene, text: answers.text("text"), basis, version: answers.version });
  }
  function original() {
    if (table.live.ended_scene?.action === scene) return { version: 0, text: "" };
    // Someone else may have answered first.
    const wrapUp = once(draftNamed(summaryDraft(scene)), "answered", () => reading(table, "GET ./wrap-up", { scene }));
    const [now] = wrapUp.latest()?.scenes ?? [];
    return now && { version: now.version, text: now.summary?.text ?? "" };
  }
  return form(
    { title: asking, draft: summaryDraft(scene), look: "what-happened", original, send },
    (/** @type {Draft} */ draft) =>
      html`${line("text", asking, { example: "One line for the recap" })} ${submitButton("Save", "small")}
      ${iconButton("list", "What was said", () => table.views.sceneSummary(table, scene))}
      ${iconButton("close", "Not now", skip)} ${linkAids(table, draft)}`,
  );
}

/**
 * Players are asked only between scenes. Whoever has begun to answer keeps the line, whatever happens at the table.
 * @param {Table} table
 */
export function whatHappened(table) {
  const { ended_scene: ended, scene } = table.live;
  if (!asked || !draftNamed(summaryDraft(asked.action)).words.length) {
    const isWanted = (table.isGm || !scene) && ended?.action !== recall(table.kept("skipped"), 0);
    asked = isWanted ? ended : undefined;
  }
  return when(table.acts && !table.perspective && asked, (scene) => keyed(scene.action, question(table, scene)));
}
