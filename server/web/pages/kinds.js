import { select } from "../ui/fields.js";

/** @typedef {Http.Listed["kind"]} Kind */

/** @type {Record<Kind, {one: string, many: string, outline: string}>} The outline is an icon's path. */
export const KINDS = {
  character: {
    one: "Character",
    many: "Characters",
    outline: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM12 13a2.5 2.5 0 1 0-.01 0",
  },
  npc: { one: "NPC", many: "NPCs", outline: "M12 12a4 4 0 1 0-.01 0M5 20a7 6 0 0 1 14 0" },
  place: { one: "Place", many: "Places", outline: "M12 21l-5.5-8a6.5 6.5 0 1 1 11 0zM12 12a2.5 2.5 0 1 0-.01 0" },
  faction: { one: "Faction", many: "Factions", outline: "M6 21V4h13l-3 4.5 3 4.5H6" },
  thing: { one: "Thing", many: "Things", outline: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9" },
  handout: { one: "Handout", many: "Handouts", outline: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14" },
  scene: { one: "Scene", many: "Scenes", outline: "M4 20V4h16v16M12 4c0 5-3 9-8 10M12 4c0 5 3 9 8 10M3 20h18" },
  note: { one: "Note", many: "Notes", outline: "M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6" },
};

/** @param {Kind} chosen A field for the kinds that a page can be given. */
export function kindField(chosen) {
  const kinds = Object.entries(KINDS).filter(([value]) => value !== "character");
  const options = kinds.map(([value, { one }]) => ({ value, label: one }));
  return select("kind", "Kind", options, chosen);
}
