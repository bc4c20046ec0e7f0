// The menu on a character's card.

import { markdownField } from "../pages/editor.js";
import { reading } from "../pages/reading.js";
import { allowed, move, whyNot } from "../table/reasons.js";
import { ask, menu } from "../ui/dialog.js";
import { line, prose, select } from "../ui/fields.js";
import { enterScene, playingSeats, retire } from "./moves.js";

/** @param {Table} table @param {string} character */
function rename(table, character) {
  ask({
    title: `Rename ${table.name(character)}`,
    verb: "Rename",
    draft: `name ${character}`,
    fields: () => line("name", "New name", { hint: "Earlier scenes keep the old one." }),
    send: (answers) => table.send({ type: "rename_character", character, name: answers.text("name") }),
  });
}

/** @param {Table} table @param {string} character */
function handOver(table, character) {
  const others = table.options(playingSeats(table).filter((seat) => seat !== table.view.characters[character].seat));
  ask({
    title: `Hand ${table.name(character)} over`,
    verb: "Hand over",
    draft: false,
    fields: () => select("seat", "New player", others),
    send: (answers) => table.send({ type: "hand_over_character", character, seat: answers.text("seat") }),
  });
}

/** @param {Table} table @param {string} character  */
export function showCharacterMenu(table, character) {
  const { name, status } = table.view.characters[character];
  const isLiving = status === "active" || status === "aside";
  const isPresent = character in table.view.present;
  const moves = table.plays(character) && status === "active" && !!table.view.scene;
  /** @param {"leave_scene" | "set_aside" | "bring_back"} type */
  const sending = (type) => () => table.send({ type, character });
  const play = [
    ...(isLiving ? table.game.choices(table, character) : []),
    moves && !isPresent && { label: "Enter the scene", run: () => enterScene(table, character, name) },
    moves && isPresent && { label: "Leave the scene", run: sending("leave_scene") },
  ];
  const reading = [
    {
      label: "Arc",
      hint: "Changes of heart, and how the dice have run.",
      run: () => table.views.document(table, "Arc", "GET ./characters/{character}/arc", { character }),
    },
    {
      label: "Ledger",
      hint: "Every change to the sheet, with its cause.",
      run: () => table.views.ledger(table, character),
    },
    {
      label: "Printable sheet",
      run: () => table.views.document(table, "Sheet", "GET ./characters/{character}/sheet", { character }),
    },
  ];
  const mayPortray = table.role !== "spectator" && (table.isGm || table.owns(character));
  const upkeep = [
    table.plays(character) && isLiving && { label: "Rename", run: () => rename(table, character) },
    mayPortray && {
      label: "Describe",
      hint: "Pronouns, a description and a backstory.",
      run: () => describe(table, character),
    },
    mayPortray && { label: "Portrait", run: () => table.views.portrait(table, character) },
    table.isGm && { label: "Correct the sheet’s wording", run: () => table.views.sheetWords(table, character) },
    table.isGm && isLiving && { label: "Hand over to another seat", run: () => handOver(table, character) },
    table.isGm &&
      status === "active" &&
      move(table, character, "set_aside", {
        label: "Set aside",
        hint: "While the player is away.",
        run: sending("set_aside"),
      }),
    table.isGm &&
      status === "aside" &&
      move(table, character, "bring_back", { label: "Bring back", run: sending("bring_back") }, table.directs),
    isLiving &&
      move(table, character, "retire_character", {
        label: "Retire",
        danger: true,
        run: () => retire(table, character),
      }),
  ];
  menu(name, allowed(play), reading, [...allowed(upkeep), whyNot(table, [...play, ...upkeep], character)]);
}

/** @param {Table} table @param {string} character */
function describe(table, character) {
  const profile = reading(table, "GET ./characters/{character}/profile", { character });
  const backstory = markdownField(table, "backstory", "Backstory");
  ask({
    title: `Describe ${table.name(character)}`,
    verb: "Save",
    look: "wide",
    draft: `profile ${character}`,
    original() {
      const now = profile.latest();
      return (
        now && { version: now.version, pronouns: now.pronouns, description: now.description, backstory: now.backstory }
      );
    },
    fields: (draft) => [
      line("pronouns", "Pronouns", { optional: true, example: "she/her, he/him, they/them…" }),
      prose("description", "Description", { optional: true, hint: "What people notice first. It shows on the sheet." }),
      backstory(draft, "Everyone can read this. Keep a secret on a private page.", true),
    ],
    send(answers) {
      const [pronouns, description, backstory] = ["pronouns", "description", "backstory"].map((name) =>
        answers.changed(name),
      );
      if ((pronouns ?? description ?? backstory) === undefined) return undefined;
      const { version } = answers;
      return table.send({ type: "describe_character", character, version, pronouns, description, backstory });
    },
  });
}
