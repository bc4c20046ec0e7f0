// The narration that a roll never got.

import { reading } from "../pages/reading.js";
import { paragraph } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { prose } from "../ui/fields.js";
import { when } from "../ui/html.js";

/**
 * @param {Table} table @param {number} action The one in which the dice fell.
 * @param {() => Http.WrapUpScene | undefined} scene The roll's scene, as it stands now.
 */
export function narrateLate(table, action, scene) {
  const roll = () => scene()?.rolls.find((roll) => roll.action === action);
  ask({
    title: "Narrate the roll",
    verb: "Add to the recap",
    draft: `late narration ${action}`,
    original() {
      const now = roll();
      return now && { version: now.version, text: now.narration };
    },
    fields: () => [
      when(roll()?.text, paragraph),
      prose("text", "How did it go?", { hint: "The recap tells it with the roll. No dice or rules are affected." }),
    ],
    send: (answers) =>
      table.send({ type: "add_narration", action, text: answers.text("text"), version: answers.version }),
  });
}

/**
 * For an entry's menu: summing up the scene that it begins or ends, or narrating its roll.
 * @param {Table} table @param {() => Wire.Entry} entry @returns {() => Choices}
 */
export function retelling(table, entry) {
  const { action, kind, dice, subject } = entry();
  const wrapUp = reading(table, "GET ./wrap-up", { scene: action });
  const scene = () => wrapUp.latest()?.scenes[0];
  return () => {
    if (table.role === "spectator" || entry().undone) return [];
    const isOver = dice && !Object.values(table.view.waiting).some((waiting) => waiting.subject === subject);
    return [
      (kind === "frame_scene" || kind === "end_scene") && {
        label: "Say what happened",
        hint: "The scene’s summary, for the recap.",
        run: () => table.views.sceneSummary(table, action),
      },
      isOver &&
        scene()?.rolls.some((roll) => roll.action === action) && {
          label: "Narrate it for the recap",
          run: () => narrateLate(table, action, scene),
        },
    ];
  };
}
