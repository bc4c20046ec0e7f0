// A GM's uses for a page in the story.

import { draftNamed } from "../core/drafts.js";
import { isolated } from "../core/text.js";
import { frameScene } from "../desk/boundaries.js";
import { showBox } from "../table/panes.js";
import { ask } from "../ui/dialog.js";
import { line, prose } from "../ui/fields.js";
import { when } from "../ui/html.js";
import { pageWithId } from "./lookup.js";
import { backToStory } from "./panel.js";
import { foundOrMade, pagePicker } from "./picker.js";
import { nameWillBeHeard } from "./warnings.js";

/** @param {Table} table @param {Pick<Http.PageView, "id" | "title">} [npc] With none, the form asks who. */
export function bringOn(table, npc) {
  ask({
    title: npc ? `${isolated(npc.title)} enters` : "An NPC enters",
    verb: "Enter the scene",
    draft: `entrance ${npc?.id ?? ""}`,
    fields: (draft) => [
      npc
        ? nameWillBeHeard(pageWithId(table, npc.id))
        : pagePicker(table, draft, { name: "npc", label: "Who", kind: "npc", blank: "Someone new" }),
      when(!npc && !draft.text("npc"), () =>
        line("name", "Name", { hint: "A new NPC gets a page, which starts hidden." }),
      ),
      prose("entrance", "The entrance", { optional: true, hint: "What does everyone see first?" }),
    ],
    async send(answers) {
      const character = npc?.id ?? answers.optional("npc") ?? (await foundOrMade(table, "npc", answers.text("name")));
      await table.send({ type: "enter_scene", character, entrance: answers.optional("entrance") });
      backToStory();
    },
  });
}

/** @param {Http.PageView} npc */
function speakAs({ id }) {
  draftNamed("box").set("voice", id);
  backToStory();
  showBox();
}

/** @param {Table} table @param {Http.PageView} page @returns {Choices} */
export function usesInPlay(table, page) {
  if (!table.directs) return [];
  const { id, kind, title, framing } = page;
  const { scene, present, boundaries } = table.view;
  const mayFrame = boundaries.includes("frame_scene");
  return [
    kind === "npc" && !!scene && !(id in present) && { label: "Bring on", run: () => bringOn(table, page) },
    kind === "npc" && { label: "Speak as", run: () => speakAs(page) },
    kind === "place" &&
      mayFrame && { label: "Set a scene here", run: () => frameScene(table, id, { title, place: id }) },
    framing && mayFrame && { label: "Frame this scene", run: () => frameScene(table, id, framing) },
  ];
}
