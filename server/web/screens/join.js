// The group's link. Opening it takes no seat, so a chat app's preview uses nothing up.

import { Api } from "../core/api.js";
import { fragment, seatsOpen } from "../core/storage.js";
import { show } from "../ui/drawing.js";
import { line } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html } from "../ui/html.js";
import { frontScreen } from "./frame.js";
import { showHome } from "./home.js";

/** @param {string} campaign @param {string} key */
export async function showJoin(campaign, key) {
  const api = new Api(key, campaign);
  const kept = seatsOpen(campaign);

  /** @param {Answers} answers */
  async function sit(answers) {
    const seat = await api.json("POST ./seats", {}, { name: answers.text("name") });
    location.replace(fragment({ campaign, key: seat.key }));
  }

  /** @param {{seat: string, name: string}} kept */
  const returning = ({ seat, name }) =>
    html`<a class="button primary" href=${fragment({ campaign, seat })}>Go on as <bdi>${name}</bdi></a>`;
  const arriving = () =>
    form({ title: "Take a seat", draft: false, look: "card", send: sit }, [
      line("name", kept.length ? "Someone else? Your name" : "Your name", {
        hint: "What the others call you. Your character comes next.",
      }),
      submitButton("Take a seat", kept.length ? "" : "primary"),
    ]);

  /** @param {Http.Invitation} invitation */
  function welcome({ name }) {
    document.title = `${name} · Storyfold`;
    show(() => frontScreen(name, "You are invited to the table.", [kept.map(returning), arriving()]));
  }

  await api.json("GET ./invitation").then(welcome, (refusal) => showHome(refusal.message));
}
