// The group's link. Opening it takes no seat, so a chat app's preview uses nothing up.

import { Api } from "../core/api.js";
import { newKey } from "../core/device.js";
import { fragment, recall, remember, seatsOpen } from "../core/storage.js";
import { pasteForm } from "../seats/links.js";
import { Return } from "../seats/returning.js";
import { button, disclosure, warning } from "../ui/controls.js";
import { show } from "../ui/drawing.js";
import { line } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { frontScreen, showHome } from "./home.js";

/** @param {string} name */
const plainly = (name) => name.normalize("NFKC").trim().toLowerCase();

/** @param {string} campaign @param {string} groupKey */
export async function showJoin(campaign, groupKey) {
  const api = new Api(groupKey, campaign);
  const kept = seatsOpen(campaign);
  const comeback = new Return(api);
  // Every try sends the same key, after a reload too, so an answer that is lost leaves no empty seat behind.
  const key = recall(`${campaign}:joining`, newKey());

  /** @param {Answers} answers */
  async function sit(answers) {
    remember(`${campaign}:joining`, key);
    await api.json("POST ./seats", {}, { name: answers.text("name"), key }).catch((refusal) => {
      if (refusal.code !== "unavailable") remember(`${campaign}:joining`, undefined);
      throw refusal;
    });
    remember(`${campaign}:joining`, undefined);
    location.replace(fragment({ campaign, key, joined: "" }));
  }

  /** @param {{seat: string, name: string}} kept */
  const goOn = ({ seat, name }) =>
    html`<a class="button primary" href=${fragment({ campaign, seat })}>Go on as <bdi>${name}</bdi></a>`;

  /** @param {Record<string, string>} seats @param {string} typed */
  function namesake(seats, typed) {
    const seat = Object.keys(seats).find((seat) => plainly(seats[seat]) === plainly(typed));
    return when(seat, (seat) => [
      warning(html`<bdi>${seats[seat]}</bdi> has a seat already. If that is you, a new seat would have no character.`),
      button("That is me: ask for my seat", () => comeback.ask(seat)),
    ]);
  }

  /** @param {Record<string, string>} seats */
  const arriving = (seats) => [
    kept.map(goOn),
    form({ title: "Take a seat", draft: false, look: "card", send: sit }, (/** @type {Draft} */ draft) => [
      line("name", kept.length ? "Someone else? Your name" : "Your name", {
        hint: "What the others call you. Your character comes next.",
      }),
      namesake(seats, draft.text("name")),
      submitButton("Take a seat", kept.length ? "" : "primary"),
    ]),
    when(Object.keys(seats).length, () =>
      disclosure(
        "I have played here before",
        html`<div class="form">${pasteForm()} ${comeback.view(seats)}</div>`,
        comeback.hasFailed,
      ),
    ),
  ];

  /** @param {Http.Invitation} invitation */
  function welcome({ name, seats }) {
    document.title = `${name} · Storyfold`;
    show(() =>
      frontScreen(name, "You are invited to the table.", comeback.request ? comeback.view(seats) : arriving(seats)),
    );
  }

  await api.json("GET ./invitation").then(welcome, (refusal) => showHome(refusal.message));
}
