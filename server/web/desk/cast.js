// The NPCs.

import { enterScene } from "../table/character.js";
import { button, paragraph, secretTag, tag, tiles } from "../ui/controls.js";
import { ask, open } from "../ui/dialog.js";
import { line, prose } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";

/**
 * Once written, a part can be changed but not emptied.
 * @param {string} [value]
 */
const written = (value) => ({ value, optional: !value });

/** @param {Table} table @param {Http.NpcView} [npc] With none, a new one is added. */
function write(table, npc) {
  ask({
    title: npc ? `Edit ${npc.name}` : "New NPC",
    verb: npc ? "Save" : "Add to the cast",
    draft: table.kept("npc", npc?.id ?? ""),
    fields: () => [
      line("name", "Name", { value: npc?.name }),
      prose("description", "Description", { ...written(npc?.description), hint: "Everyone sees this at once." }),
      prose("secret", "Secret", { ...written(npc?.secret), hint: "Only GMs see this." }),
    ],
    send(answers) {
      const changed = (/** @type {keyof Http.NpcView} */ field) =>
        answers.text(field) === npc?.[field] ? undefined : answers.optional(field);
      const parts = { description: changed("description"), secret: changed("secret") };
      return table.send(
        npc
          ? { type: "edit_npc", npc: npc.id, name: changed("name"), ...parts }
          : { type: "add_npc", name: answers.text("name"), ...parts },
      );
    },
  });
}

/** @param {Table} table @param {Http.NpcView} npc */
function npcView(table, npc) {
  const isPresent = npc.id in table.view.present;
  const mayEnter = table.directs && table.view.scene && !isPresent;
  const showAppearances = () => table.views.document(table, "Appearances", "GET ./cast/{npc}", { npc: npc.id });
  return html`
    <li class="tile">
      <h3 dir="auto">${npc.name} ${when(isPresent, () => tag("In the scene"))}</h3>
      ${when(npc.description, paragraph)}
      ${when(table.isGm && npc.secret, (text) => paragraph([secretTag(), " ", text], "hidden-words"))}
      <div class="buttons end">
        ${button("Appearances", showAppearances, "small quiet")}
        ${when(table.isGm, () => button("Edit", () => write(table, npc), "small quiet"))}
        ${when(mayEnter, () => button("Bring on", () => enterScene(table, npc.id, npc.name), "small"))}
      </div>
    </li>
  `;
}

/** @param {Table} table */
export function showCast(table) {
  const cast = paged(
    async (/** @type {Http.NpcView | undefined} */ last, limit) =>
      (await table.api.json("GET ./cast", { after: last?.id, limit })).cast,
    () => table.versionOf("add_npc", "edit_npc"),
  );
  open(
    "Cast",
    () => html`
      ${when(table.isGm, () => html`<div class="buttons">${button("New NPC", () => write(table), "primary")}</div>`)}
      ${cast((all) => tiles(all.map((npc) => npcView(table, npc))), "Nobody has joined the cast yet.")}
    `,
    "wide",
  );
}
