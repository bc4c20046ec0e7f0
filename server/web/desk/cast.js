// The NPCs.

import { isolated } from "../core/text.js";
import { enterScene } from "../table/character.js";
import { button, paragraph, secretTag, tag, tiles } from "../ui/controls.js";
import { ask, open } from "../ui/dialog.js";
import { line, prose } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";

/** @param {Table} table @param {Http.NpcView} [npc] With none, a new one is added. @param {() => Http.NpcView | undefined} [latest] */
function write(table, npc, latest) {
  ask({
    title: npc ? `Edit ${isolated(npc.name)}` : "New NPC",
    verb: npc ? "Save" : "Add to the cast",
    draft: npc && `npc ${npc.id}`,
    original() {
      const now = latest?.();
      return npc
        ? now && { version: now.version, name: now.name, description: now.description, secret: now.secret }
        : {};
    },
    fields: () => [
      line("name", "Name"),
      prose("description", "Description", { optional: true, hint: "Everyone sees this at once." }),
      prose("secret", "Secret", { optional: true, hint: "Only GMs see this." }),
    ],
    send(answers) {
      const parts = { description: answers.changed("description"), secret: answers.changed("secret") };
      return table.send(
        npc
          ? { type: "edit_npc", npc: npc.id, version: answers.version, name: answers.changed("name"), ...parts }
          : { type: "add_npc", name: answers.text("name"), ...parts },
      );
    },
  });
}

/** @param {Table} table @param {Http.NpcView} npc @param {() => Http.NpcView | undefined} latest */
function npcView(table, npc, latest) {
  const isPresent = npc.id in table.view.present;
  const mayEnter = table.directs && table.view.scene && !isPresent;
  const showAppearances = () => table.views.document(table, "Appearances", "GET ./cast/{npc}", { npc: npc.id });
  return html`
    <li class="tile">
      <h3><bdi>${npc.name}</bdi> ${when(isPresent, () => tag("In the scene"))}</h3>
      ${when(npc.description, paragraph)}
      ${when(table.isGm && npc.secret, (text) => paragraph([secretTag(), " ", html`<bdi>${text}</bdi>`], "hidden-words"))}
      <div class="buttons end">
        ${button("Appearances", showAppearances, "small quiet")}
        ${when(table.isGm, () => button("Edit", () => write(table, npc, latest), "small quiet"))}
        ${when(mayEnter, () => button("Bring on", () => enterScene(table, npc.id, npc.name), "small"))}
      </div>
    </li>
  `;
}

/** @param {Table} table */
export function showCast(table) {
  const cast = paged(
    async (/** @type {Http.NpcView | undefined} */ last, limit) =>
      (await table.read("GET ./cast", { after: last?.id, limit })).cast,
    table,
  );
  open(
    "Cast",
    () => html`
      ${when(table.isGm, () => html`<div class="buttons">${button("New NPC", () => write(table), "primary")}</div>`)}
      ${cast((all) => tiles(all.map((npc) => npcView(table, npc, () => cast.latest()?.find(({ id }) => id === npc.id)))), "Nobody has joined the cast yet.")}
    `,
    "wide",
  );
}
