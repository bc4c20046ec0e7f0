// What the wrap-up knows of each scene, and the texts from which its summary could start.

import { draftNamed } from "../core/drafts.js";
import { redraw } from "../ui/drawing.js";
import { fetched } from "../ui/loading.js";
import { summaryDraft } from "./what_happened.js";
import { writersDraft } from "./writer.js";

/** @typedef {"summary" | "writer" | "transcript" | "log" | "own"} Origin */

/**
 * A text to accept or change. Each has a form's draft of its own, so looking at another loses no words, and words never
 * go out with another text's basis.
 * @typedef {object} Offer
 * @property {Origin} origin
 * @property {Draft} draft
 * @property {string} text
 * @property {Wire.Basis} [basis]
 * @property {Http.Passage[]} [source]
 * @property {string[]} [unsupported]
 */

/** @type {Origin[]} The best first. */
const ORIGINS = ["summary", "writer", "transcript", "log", "own"];

/** @param {Http.WrapUpScene} scene */
export const isSummedUp = ({ summary }) => !!summary && !summary.withheld;

/** @param {Offer} offer */
const isBegun = ({ draft }) => draft.isTouched || draft.isBusy;

export class Summaries {
  /** @type {Map<number, Origin>} */
  chosen = new Map();
  /** @type {Map<number, Http.WrapUpScene>} Scenes as they stand after this seat's summary, until a fetch shows that. */
  #accepted = new Map();

  /** @param {Table} table @param {{session: number} | {scene: number}} which */
  constructor(table, which) {
    this.table = table;
    this.fetched = fetched(() => table.read("GET ./wrap-up", which), table);
  }

  /** @param {(scenes: Http.WrapUpScene[]) => Html} view */
  view(view) {
    return this.fetched(({ scenes }) => view(scenes.map((scene) => this.#newest(scene))));
  }

  /** @param {number} action The one that framed it. */
  find(action) {
    return this.fetched.latest()?.scenes.find(({ scene }) => scene === action);
  }

  /** @param {Http.WrapUpScene} scene @returns {Offer[]} */
  offers(scene) {
    const { summary, drafts } = scene;
    const written = !isSummedUp(scene) && writersDraft(this.table, scene.scene);
    const given = [
      summary?.text && { origin: "summary", text: summary.text, basis: summary.basis },
      written && { origin: "writer", ...written },
      ...drafts,
      { origin: "own", text: "" },
    ];
    return ORIGINS.flatMap((origin) => {
      const draft = draftNamed(summaryDraft(scene.scene, origin));
      const offer = given.find((offer) => offer && offer.origin === origin);
      return offer || draft.isTouched ? [{ text: "", ...offer, origin, draft }] : [];
    });
  }

  /**
   * The one that is showing, unless the scene needs none.
   * @param {Http.WrapUpScene} scene @param {Offer[]} offers
   */
  current(scene, offers = this.offers(scene)) {
    const chosen = offers.find(({ origin }) => origin === this.chosen.get(scene.scene));
    return chosen ?? offers.find(isBegun) ?? (isSummedUp(scene) ? undefined : offers[0]);
  }

  /** @param {Http.WrapUpScene} scene @param {Offer} offer @param {Answers} answers */
  async accept(scene, { draft }, answers) {
    const [text, basis] = [answers.text("text"), JSON.parse(draft.optional("basis") ?? "null")];
    const sent = { scene: scene.scene, text, basis, version: answers.version };
    const { action } = await this.table.send({ type: "summarise_scene", ...sent });
    const by = this.table.name(this.table.seat);
    const summary = { text, by, basis: basis ?? { drew_on: [], seen: action, model: false } };
    this.#accepted.set(scene.scene, { ...scene, version: action, summary, drafts: [] });
    this.putAway(scene);
  }

  /** @param {Http.WrapUpScene} scene */
  putAway(scene) {
    for (const { draft } of this.offers(scene)) draft.discard();
    this.chosen.delete(scene.scene);
    redraw();
  }

  /**
   * Adds words to the end of whatever is being written for a scene, which then draws on their source too.
   * @param {number} action The one that framed it. @param {string} words @param {number} source An action.
   */
  append(action, words, source) {
    const scene = this.find(action);
    if (!scene) return;
    const offer = this.current(scene) ?? this.offers(scene)[0];
    fill(offer);
    offer.draft.set("text", `${offer.draft.text("text")} ${words}`.trim());
    const basis = JSON.parse(offer.draft.optional("basis") ?? "null") ?? {
      drew_on: [],
      seen: this.table.seq,
      model: false,
    };
    offer.draft.set("basis", JSON.stringify({ ...basis, drew_on: [...new Set([...basis.drew_on, source])] }));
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
  if (!isBegun(offer)) offer.draft.values = { text: [offer.text], basis: [JSON.stringify(offer.basis ?? null)] };
}
