// What the wrap-up knows of each scene, and the texts from which its summary could start.

import { draftNamed, draftsStarting } from "../core/drafts.js";
import { reading } from "../pages/reading.js";
import { redraw } from "../ui/drawing.js";
import { basisIn, isQuoting, joined } from "./basis.js";
import { summaryDraft } from "./what_happened.js";

/**
 * A text to accept or change. Each has a form's draft of its own, so looking at another loses no words, and words never
 * go out with another text's basis.
 * @typedef {object} Offer
 * @property {"summary" | "own" | "changed" | Http.SceneDraft["origin"]} origin
 * @property {Draft} draft
 * @property {string} [text]
 * @property {Wire.Basis} [basis]
 * @property {Http.SceneDraft} [proposed] One that the server keeps. It is checked sentence by sentence.
 */

/** @param {Http.WrapUpScene} scene */
export const isSummedUp = ({ summary }) => !!summary && !summary.withheld;

/** @param {Offer} offer */
const isBegun = ({ draft }) => draft.isTouched || draft.isBusy;

export class Summaries {
  /** @type {Map<number, string>} By scene, the name of the form's draft that was asked for. */
  chosen = new Map();
  /** @type {Map<number, string>} The same for the stored draft that was showing last. */
  #read = new Map();
  /** @type {Map<number, Http.WrapUpScene>} Scenes as they stand after this seat's summary, until a fetch shows that. */
  #accepted = new Map();

  /** @param {Table} table @param {{session: number} | {scene: number}} which */
  constructor(table, which) {
    this.table = table;
    this.fetched = reading(table, "GET ./wrap-up", which);
  }

  /** @param {(scenes: Http.WrapUpScene[]) => Html} view */
  view(view) {
    return this.fetched(({ scenes }) => view(scenes.map((scene) => this.#newest(scene))));
  }

  /** @param {number} action The one that framed it. */
  find(action) {
    return this.fetched.latest()?.scenes.find(({ scene }) => scene === action);
  }

  /**
   * The newest first. Words that were typed into a draft outlast it, as an offer of their own.
   * @param {Http.WrapUpScene} scene @returns {Offer[]}
   */
  offers({ scene, summary, drafts }) {
    const named = (/** @type {string | number} */ key) => draftNamed(summaryDraft(scene, key));
    /** @type {Offer[]} */
    const offers = drafts.map((proposed) => ({ origin: proposed.origin, draft: named(proposed.draft), proposed }));
    if (summary?.text || named("summary").isTouched)
      offers.push({ origin: "summary", draft: named("summary"), text: summary?.text, basis: summary?.basis });
    offers.push({ origin: "own", draft: named("own") });
    for (const draft of draftsStarting(summaryDraft(scene, "")))
      if (draft.words.length && !offers.some((offer) => offer.draft === draft))
        offers.push({ origin: "changed", draft });
    return offers;
  }

  /**
   * The one that is showing, unless the scene needs none. A draft that is being read does not give way to a newer.
   * @param {Http.WrapUpScene} scene @param {Offer[]} offers
   */
  current(scene, offers = this.offers(scene)) {
    const among = (/** @type {Map<number, string>} */ names) =>
      offers.find(({ draft }) => draft.name === names.get(scene.scene));
    const current =
      among(this.chosen) ??
      offers.find(isBegun) ??
      among(this.#read) ??
      offers.find(({ proposed }) => proposed || !isSummedUp(scene));
    if (current?.proposed) this.#read.set(scene.scene, current.draft.name);
    return current;
  }

  /** @param {Http.WrapUpScene} scene @param {string} text @param {Wire.Basis | null} basis @param {number} [version] */
  async accept(scene, text, basis, version) {
    if (scene.notes && isQuoting(text, scene.notes)) basis = joined(basis, scene.notes.basis);
    const { action } = await this.table.send({ type: "summarise_scene", scene: scene.scene, text, basis, version });
    const by = this.table.name(this.table.seat);
    const summary = { text, by, basis: { drew_on: [], seen: action, model: false, ...basis } };
    this.#accepted.set(scene.scene, { ...scene, version: action, summary, drafts: [], notes: undefined });
    this.putAway(scene);
  }

  /** @param {Http.WrapUpScene} scene */
  putAway({ scene }) {
    for (const draft of draftsStarting(summaryDraft(scene, ""))) draft.discard();
    this.chosen.delete(scene);
    redraw();
  }

  /**
   * Adds words to the end of whatever is being written for a scene, which then draws on their source too.
   * @param {number} action The one that framed it. @param {string} words @param {Wire.Basis} basis
   */
  append(action, words, basis) {
    const scene = this.find(action);
    if (!scene) return;
    const boxes = this.offers(scene).filter(({ proposed }) => !proposed);
    const offer = this.current(scene, boxes) ?? boxes[0];
    const { draft } = offer;
    fill(offer);
    const value = `${draft.text("text")} ${words}`.trim();
    draft.words = [{ name: "text", value, label: "What happened?" }];
    draft.set("text", value);
    draft.set("basis", JSON.stringify(joined(basisIn(draft), basis)));
    this.chosen.set(action, draft.name);
    redraw();
  }

  /** @param {Http.WrapUpScene} scene */
  #newest(scene) {
    const accepted = this.#accepted.get(scene.scene);
    return accepted && accepted.version > scene.version ? accepted : scene;
  }
}

/**
 * Until its owner changes it, a draft follows the offer. From then on it keeps the basis that it began from, so the
 * server can tell if those words have since been retracted.
 * @param {Offer} offer
 */
export function fill(offer) {
  if (!isBegun(offer)) offer.draft.values = { text: [offer.text ?? ""], basis: [JSON.stringify(offer.basis ?? null)] };
}
