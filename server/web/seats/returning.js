// Asking a GM for one's old seat, from the group's link. The request outlasts a reload.

import { Api, objection, PASSING, Refusal, sleep } from "../core/api.js";
import { newKey } from "../core/device.js";
import { fragment, recall, remember } from "../core/storage.js";
import { button, hint, warning } from "../ui/controls.js";
import { redraw } from "../ui/drawing.js";
import { optionsFrom, select } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";

const ASK_EVERY_MS = 1500;
const TURNED_AWAY = "You were not let in. Ask your GM why, or for a new link.";

/** @typedef {{seat: string, key: string, number?: number}} Request */

export class Return {
  /** @type {Request | undefined} */
  request;
  #problem = "";
  #api;
  #name;

  /** @param {Api} api With the key from the group's link. */
  constructor(api) {
    this.#api = api;
    this.#name = `${api.campaign}:returning`;
    this.request = recall(this.#name, this.request);
    if (this.request) this.#wait(this.request);
  }

  get hasFailed() {
    return !!this.#problem;
  }

  /** @param {string} seat */
  ask(seat) {
    if (!seat) throw objection("Choose your name from the list.", "seat");
    this.#problem = "";
    const request = { seat, key: newKey() };
    this.#note(request);
    this.#wait(request);
  }

  /** @param {Record<string, string>} seats Their names. */
  view(seats) {
    if (this.request) return this.#waiting(seats[this.request.seat], this.request.number);
    const options = optionsFrom({ "": "Choose your name", ...seats });
    return form(
      { title: "Ask for a seat", draft: false, look: "card", send: (answers) => this.ask(answers.text("seat")) },
      [
        when(this.#problem, warning),
        select("seat", "No link? Say who you are", options),
        submitButton("Ask the GM to let me back", ""),
      ],
    );
  }

  /** @param {string | undefined} name @param {number | undefined} number */
  #waiting = (name, number) => html`
    <div class="form card" role="status">
      <p>Waiting for the GM to let you back in as <bdi>${name}</bdi>. This page will go on by itself.</p>
      ${when(number, () => hint(html`Tell them that yours is <strong>request ${number}</strong>.`))}
      ${button("Stop waiting", () => this.#withdraw(), "quiet")}
    </div>
  `;

  /** If this is lost, a GM’s yes still stops nobody’s link, since nobody comes for it. */
  async #withdraw() {
    const key = this.request?.key;
    this.#note(undefined);
    await this.#api.json("POST ./returns/withdrawals", {}, { key }).catch(() => {});
  }

  /** @param {Request} request */
  async #wait(request) {
    const { seat, key } = request;
    while (this.request === request) {
      const answer = await this.#api.json("POST ./returns", {}, { seat, key }).catch((refusal) => refusal);
      if (this.request !== request) return;
      if (answer.status === "waiting") this.#note(Object.assign(request, { number: answer.number }));
      else if (!PASSING.includes(answer.code))
        return this.#end(key, answer instanceof Refusal ? answer.message : TURNED_AWAY);
      await sleep(ASK_EVERY_MS);
    }
  }

  /**
   * The key has the last word, since a GM may let someone in and then stop the group's link.
   * @param {string} key @param {string} otherwise
   */
  async #end(key, otherwise) {
    const { campaign } = this.#api;
    const isBack = await new Api(key, campaign).works();
    this.#problem = isBack ? "" : otherwise;
    this.#note(undefined);
    if (isBack) location.replace(fragment({ campaign, key, joined: "" }));
  }

  /** @param {Request | undefined} request */
  #note(request) {
    this.request = request;
    remember(this.#name, request);
    redraw();
  }
}
