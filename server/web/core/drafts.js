// What a form holds. A draft is kept in local storage from its first change until the outbox or the server has it.

import { namesKept, recall, remember, watch } from "./storage.js";

/** @typedef {Record<string, string[]>} Values By field: its text, or the options that are chosen. */
/** @typedef {{version?: number} & Record<string, string | number | boolean | string[] | undefined>} Original */
/** @typedef {{name: string, value: string, label: string}} Item A typed text, or a chosen option. */
/** @typedef {Pick<Draft, "name" | "title" | "values" | "original" | "words" | "chosen" | "rescue">} SavedDraft */
/** @typedef {{outbox: import("./outbox.js").Outbox, id: string}} Ticket */

/** @param {Original[string]} value As a field would hold it. */
export const asValues = (value) =>
  Array.isArray(value) ? value : value === true ? ["on"] : value === false ? [] : [String(value ?? "")];

/** @param {string[]} values */
const comparable = (values = []) =>
  JSON.stringify(
    values
      .map((value) => value.trim())
      .filter(Boolean)
      .sort(),
  );

export class Answers {
  /** @param {Values} values @param {Original} [original] What an edit began from. @param {FormData} [data] */
  constructor(values, original, data) {
    this.values = values;
    this.original = original;
    this.data = data;
  }
  /** @param {string} name */
  all = (name) => this.values[name] ?? [];
  /** @param {string} name */
  text = (name) => this.all(name)[0]?.trim() ?? "";
  /** @param {string} name What a field holds, even before it has first been drawn, when only the original has it. */
  held = (name) => this.all(name)[0] ?? String(this.original?.[name] ?? "");
  /** @param {string} name */
  optional = (name) => this.text(name) || undefined;
  /** @param {string} name For a list that is typed with one item on each line. */
  lines = (name) =>
    this.text(name)
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  /** @param {string} name */
  number = (name) => Number(this.text(name));
  /** @param {string} name */
  optionalNumber = (name) => (this.text(name) ? this.number(name) : undefined);
  /** @param {string} name */
  has = (name) => this.all(name).length > 0;
  /** @param {string} name */
  file = (name) => /** @type {File} */ (this.data?.get(name));
  /** @param {string} name */
  isChanged = (name) => comparable(this.all(name)) !== comparable(asValues(this.original?.[name]));
  /** @param {string} name The text if it differs from the original's, with "" for one that was emptied. */
  changed = (name) => (this.isChanged(name) ? this.text(name) : undefined);

  get version() {
    return this.original?.version;
  }
}

export class Draft extends Answers {
  /**
   * The draft whose form is being sent at this instant. Moves made meanwhile take it with them.
   * @type {Draft | undefined}
   */
  static sending;

  title = "";
  /** @type {Item[]} */
  words = [];
  /** @type {Item[]} */
  chosen = [];
  /** Its words are offered beside the text box if its form leaves the screen. */
  rescue = false;

  // The rest is not saved.
  isKept = true;
  isTouched = false;
  isUnsaved = false;
  isDrawn = false;
  isBusy = false;
  /** @type {Item[]} Those of `chosen` that the form no longer offers. */
  lost = [];
  /** @type {Ticket[]} */
  tickets = [];
  /** @type {{field?: string, message: string} | undefined} */
  problem;

  /** @param {string} name */
  constructor(name) {
    super({});
    this.name = name;
  }

  /** @returns {SavedDraft} */
  get saved() {
    const { name, title, values, original, words, chosen, rescue } = this;
    return structuredClone({ name, title, values, original, words, chosen, rescue });
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    this.values[name] = [value];
    this.chosen = this.chosen.filter((item) => item.name !== name);
    this.save();
  }

  /** @param {SavedDraft} [saved] To take the place of what it holds. */
  save(saved) {
    Object.assign(this, saved, { isTouched: true, isUnsaved: false });
    if (this.isKept) remember(prefix + this.name, this.saved);
  }

  /** Stop keeping it. Its form still shows what it holds. */
  release() {
    this.isTouched = this.isUnsaved = false;
    remember(prefix + this.name, undefined);
  }

  discard() {
    this.release();
    Object.assign(this, { values: {}, original: undefined, words: [], chosen: [], lost: [], problem: undefined });
  }

  /** Empties what was typed, and keeps what was chosen. */
  clearWords() {
    for (const { name } of this.words) delete this.values[name];
    this.words = [];
    this.save();
  }

  /** @param {Original} now @returns {string[]} The fields that someone else has changed since this draft began. */
  overtakenIn(now) {
    const names = Object.keys({ ...this.original, ...now }).filter((name) => name !== "version");
    return names.filter((name) => comparable(asValues(now[name])) !== comparable(asValues(this.original?.[name])));
  }
}

let prefix = "form::";
/** @type {Map<string, Draft>} */
const drafts = new Map();

/** @param {string} name */
export function draftNamed(name) {
  const draft = drafts.get(name) ?? load(new Draft(name));
  drafts.set(name, draft);
  return draft;
}

/** @param {Draft} draft */
function load(draft) {
  const saved = recall(prefix + draft.name, /** @type {SavedDraft | undefined} */ (undefined));
  return saved ? Object.assign(draft, saved, { isTouched: true }) : draft;
}

/** @param {string} start Of their names. */
export const draftsStarting = (start) => [...drafts.values()].filter(({ name }) => name.startsWith(start));

/** The drafts with words in them whose forms are not on the screen. */
export const draftsPutAway = () =>
  [...drafts.values()].filter(({ isTouched, isDrawn, words }) => isTouched && !isDrawn && words.length);

/** Call it before each drawing. A draft that was never changed lasts only while its form is on the screen. */
export function forgetIdleDrafts() {
  for (const draft of drafts.values()) {
    if (!draft.isDrawn && !(draft.isTouched && draft.isKept)) drafts.delete(draft.name);
    draft.isDrawn = false;
  }
}

/** @param {string} owner Such as one seat at one table. @param {() => void} changed Called when another tab writes. */
export function keepDraftsFor(owner, changed) {
  prefix = `form:${owner}:`;
  for (const name of namesKept(prefix)) draftNamed(name.slice(prefix.length));
  watch((name) => {
    if (!name.startsWith(prefix)) return;
    const draft = draftNamed(name.slice(prefix.length));
    if (recall(name, undefined)) load(draft);
    else draft.discard();
    changed();
  });
}
