// Slash commands. Words that begin with a slash are one of these, or else are not sent.

import { objection } from "./api.js";
import { isolated, quoted } from "./text.js";

const NAMED = /^\s*[/／](\S*)\s*(.*)$/s;
const LONGEST_NAME = 200;
const { compare } = new Intl.Collator("en", { sensitivity: "base" });

/**
 * @typedef {object} SlashCommand
 * @property {string[]} names
 * @property {string} usage
 * @property {(table: Pick<Table, "view">, rest: string, character?: string) => Command} read It throws a `Refusal`
 *   that says what is wrong.
 */

/** @type {SlashCommand[]} */
const COMMANDS = [
  { names: ["w", "whisper"], usage: "/w NAME words", read: whisper },
  { names: ["r", "roll"], usage: "/r 2d6+1 reason", read: roll },
  { names: ["gr", "gmroll"], usage: "/gr for a GM’s secret dice", read: secretRoll },
];

/** @param {string} message */
const unclear = (message) => objection(message, "text");

/** @param {string} text */
const commandAt = (text) => COMMANDS.find(({ names }) => names.includes(text.match(NAMED)?.[1].toLowerCase() ?? ""));

/**
 * The command that the text box's words stand for, or nothing if they are only words.
 * @param {Pick<Table, "view">} table @param {string} text @param {string} [character] Who is speaking.
 */
export function slashCommand(table, text, character) {
  const [, name, rest] = text.match(NAMED) ?? [];
  if (name === undefined) return undefined;
  const command = commandAt(text);
  if (command) return command.read(table, rest.trim(), character);
  const known = COMMANDS.map(({ usage }) => usage).join(", or ");
  throw unclear(`${quoted(`/${name}`)} is not a command. Try ${known}. To post it as it is, put \\ before it.`);
}

/**
 * A command that is typed on a later line, or into another form, would be read out to the whole table.
 * @param {string} text
 */
export function refuseStrayCommand(text) {
  if (text.split("\n").some(commandAt))
    throw unclear("A /command works only at the very start of the text box. To keep it as words, put \\ before it.");
}

/** @type {SlashCommand["read"]} */
function roll(_, formula, character) {
  if (!formula) throw unclear("Say which dice to throw, as in /r 2d6+1 to climb.");
  return { type: "throw_dice", formula, with_reason: true, character };
}

/** @type {SlashCommand["read"]} */
function secretRoll(table, words, character) {
  return Object.assign(roll(table, words, character), { secret: true });
}

/**
 * Several names are joined by +. A comma would take "/w Ann, Bo is lying" to Bo.
 * @type {SlashCommand["read"]}
 */
function whisper({ view }, words) {
  /** @type {string[]} */
  const to = [];
  let [found, rest] = [nameAt(view, words), words];
  if (!found) throw unclear("Say whom to whisper to, as in /w GM words. Nobody here has that name.");
  while (found) {
    to.push(...found.seats);
    rest = found.rest;
    found = /^\s*\+/.test(rest) ? nameAt(view, rest.replace(/^\s*\+\s*/, "")) : undefined;
  }
  if (rest.startsWith("+")) throw unclear("Nobody here has the name after the +.");
  return { type: "whisper", text: rest.replace(/^[,:]?\s*/, ""), to: [...new Set(to)], format: "markdown" };
}

/**
 * A seat answers to its own name and to its characters'. GM is no seat.
 * @param {View} view
 */
export function namesAtTable({ seats, characters }) {
  const playing = Object.values(characters).filter(({ status, seat }) => status === "active" && seat in seats);
  const named = [...Object.entries(seats).map(([seat, { name }]) => ({ name, seat })), ...playing];
  return [{ name: "GM", seat: "" }, ...named.filter(({ name }) => compare(name, "GM"))];
}

/**
 * The seat that some words begin by naming, in full or by the first word of the name.
 * @param {View} view @param {string} words
 */
function nameAt(view, words) {
  const inQuotes = words.match(/^@?["“”](.+?)["“”]/);
  const ends = inQuotes ? [inQuotes[0].length] : [...words.matchAll(/(?=[\s,:+，：])|$/g)].map(({ index }) => index);
  const names = namesAtTable(view);
  const fits = ends
    .filter((end) => end <= LONGEST_NAME)
    .flatMap((end) => {
      const typed = inQuotes?.[1] ?? words.slice(0, end).replace(/^@/, "");
      const whole = names.filter(({ name }) => !compare(name, typed));
      const found = whole.length ? whole : names.filter(({ name }) => !compare(name.split(/\s/)[0], typed));
      return found.map(({ name, seat }) => ({ name, seat, end, isWhole: whole.length > 0 }));
    });
  const longest = fits.at(-1);
  if (!longest) return undefined;
  const rival = fits.find(({ seat, end, isWhole }) => seat !== longest.seat && (isWhole || end === longest.end));
  if (rival) {
    const both = `${isolated(rival.name)} or ${isolated(longest.name)}`;
    throw unclear(`That could be ${both}. Put the whole name in quotes, or choose Whisper and tick it.`);
  }
  return { seats: longest.seat ? [longest.seat] : [], rest: words.slice(longest.end) };
}
