// One campaign on the host's page, and what the host can do with it.

import { Api, objection } from "../core/api.js";
import { forgetOnDevice } from "../core/device.js";
import { fragment, seatsOpen } from "../core/storage.js";
import { isolated } from "../core/text.js";
import { button, iconButton, unseen, warning } from "../ui/controls.js";
import { ask, menu, open } from "../ui/dialog.js";
import { line, select, tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { share } from "../ui/share.js";
import { counted, date, ROLES } from "../ui/words.js";
import { showSeats } from "./founding.js";

/** @import { Host } from "../screens/host.js" */

/** @param {Host} host @param {Http.Listing} campaign */
export function campaignRow(host, campaign) {
  const { id, name } = campaign;
  const api = new Api(host.api.key, id);
  const kept = seatsOpen(id).find(({ role }) => role === "gm") ?? seatsOpen(id)[0];
  const enter = async () =>
    kept && (await new Api(kept.key, id).works())
      ? location.assign(fragment({ campaign: id, seat: kept.seat }))
      : newLink(api);
  const choices = () => [
    { label: "Export", hint: "An archive of the whole history, secrets too.", run: () => api.download("GET ./export") },
    { label: "Fork", hint: "A new campaign with the same past.", run: () => fork(api, name, host.refresh) },
    { label: "New link", hint: "For a GM or a player who has lost theirs.", run: () => newLink(api) },
    { label: "Rename", run: () => rename(host, api, name) },
    { label: "Delete", danger: true, run: () => erase(host, api, name) },
  ];
  return html`
    <li>
      <div>
        <strong dir="auto">${name}</strong>
        <small>
          ${host.games.find((game) => game.name === campaign.game)?.title ?? campaign.game} ·
          ${counted(campaign.events, "event")} · ${date(campaign.last_played)}
        </small>
      </div>
      ${button(["Open", unseen(name)], enter, "small")}
      ${iconButton("more", `Options for ${name}`, () => menu(name, choices()))}
    </li>
  `;
}

/** @param {Api} api */
async function newLink(api) {
  const { seats } = await api.json("GET ./links");
  const options = seats.map(({ seat, name, role }) => ({ value: seat, label: `${isolated(name)}, ${ROLES[role]}` }));
  ask({
    title: "Make a new link?",
    verb: "Make a new link",
    draft: false,
    fields: () => [
      html`<p>
        The server keeps no links, so it must make one. The seat’s old link will stop working, on every device.
      </p>`,
      select("seat", "Seat", options, seats.find(({ role }) => role === "gm")?.seat),
    ],
    async send(answers) {
      const { name, role, key, link } = await api.json("POST ./links", {}, { seat: answers.text("seat") });
      const advice = html`Send it to
        <bdi>${name}</bdi> alone${role === "gm" ? ", since it shows the GM’s secrets" : ""}. It is shown only now. If
        that is you, <a href=${fragment({ campaign: api.campaign, key })}>open it here</a>.`;
      share(new Api(key, api.campaign), `A link for ${isolated(name)}, as a ${ROLES[role]}`, link, advice);
    },
  });
}

/** @param {Host} host @param {Api} api @param {string} name */
function rename(host, api, name) {
  ask({
    title: `Rename ${isolated(name)}`,
    verb: "Rename it",
    draft: false,
    fields: () => line("name", "Campaign name", { value: name }),
    send: (answers) => api.json("PATCH .", {}, { name: answers.text("name") }).then(host.refresh),
  });
}

/**
 * @param {Api} api With the host's key. @param {string} name
 * @param {() => unknown} refresh @param {number} [at] The fork's last action.
 */
export async function fork(api, name, refresh, at) {
  const taken = (await api.json("GET api/campaigns")).campaigns.map((each) => each.name);
  let suggested = `${name} (fork)`;
  for (let number = 2; taken.includes(suggested); number++) suggested = `${name} (fork ${number})`;
  ask({
    title: `Fork ${isolated(name)}`,
    verb: "Fork it",
    draft: false,
    fields: () => html`
      <p>
        The fork has the same past${at ? ", up to this moment," : ""} and new links for every seat. This campaign stays
        as it is.
      </p>
      ${line("name", "The fork’s name", { value: suggested })}
      ${tick("clean", "Leave out retracted words", { hint: "To be rid of them for good, then delete the original." })}
    `,
    async send(answers) {
      const request = { at, name: answers.text("name"), without_retracted: answers.has("clean") };
      const mine = seatsOpen(api.campaign).map(({ seat }) => seat);
      showSeats(request.name, await api.once("POST ./forks", {}, request), "", mine);
      await refresh();
    },
  });
}

/** @param {Host} host @param {Api} api @param {string} name */
function erase(host, api, name) {
  ask({
    title: `Delete ${isolated(name)}?`,
    verb: "Delete for good",
    draft: false,
    fields: () => html`
      <p>Its whole history is erased, and no undo brings it back. Export it first if you may want it again.</p>
      ${line("word", "Type “delete” to confirm")}
    `,
    async send(answers) {
      if (answers.text("word").toLowerCase() !== "delete") throw objection("Type the word “delete”, or cancel.");
      const { backups, warning: caveat } = await api.json("DELETE .", { confirm: api.campaign });
      await forgetOnDevice({ campaign: api.campaign });
      await host.refresh();
      if (caveat || backups.length)
        open("Deleted", () => [when(caveat, warning), when(backups.length, () => copiesLeft(backups))]);
    },
  });
}

/** @param {string[]} backups */
const copiesLeft = (backups) => html`
  <p>These backups still hold it:</p>
  <ul>
    ${backups.map((path) => html`<li><code>${path}</code></li>`)}
  </ul>
`;
