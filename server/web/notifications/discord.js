// A GM connects the table to a Discord channel, sees how delivery is going, and posts recaps there.

import { reading } from "../pages/reading.js";
import { button, buttons, choiceList, hint, paragraph, tile, tiles, unseen, warning } from "../ui/controls.js";
import { ask, confirm, open } from "../ui/dialog.js";
import { line, select, tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { counted, sessionOptions } from "../ui/words.js";
import { discordStatus } from "./status.js";

const REFRESH_MS = 1500;
const MIRRORING = "Narration, scenes and rolls, under each speaker’s name. Never chat, whispers or secrets.";

/** @param {Table} table @param {keyof Http.Answers} route @param {object} [body] */
const change = (table, route, body) => table.api.json(route, {}, body).then(discordStatus(table).refresh);

/** @param {Table} table */
function connect(table) {
  ask({
    title: "Connect to Discord",
    verb: "Connect",
    draft: false, // The address is a secret.
    fields: () => html`
      ${line("url", "Webhook URL", {
        hint: "In Discord: the channel’s settings, Integrations, Webhooks, New Webhook, Copy Webhook URL.",
      })}
      ${tick("mirror", "Post the story as it happens", { hint: MIRRORING, checked: discordStatus(table).latest()?.mirror })}
      ${hint("The channel gets a test message now, and then a ping when play waits on someone. Nothing older is sent.")}
    `,
    send: (answers) => change(table, "POST ./discord", { url: answers.text("url"), mirror: answers.has("mirror") }),
  });
}

/** @param {Table} table */
function disconnect(table) {
  const consequence = "What was posted stays in Discord, where Storyfold can no longer correct or remove it.";
  confirm("Disconnect from Discord?", consequence, "Disconnect", () => change(table, "DELETE ./discord"));
}

/** @param {Table} table */
function postRecap(table) {
  const options = sessionOptions(table.live);
  let session = options[0].value;

  const brief = reading(table, "GET ./recap", () => ({ session, length: "brief", format: "discord" }));
  const view = (/** @type {unknown} */ answer) =>
    /** @type {Http.Parts} */ (answer).parts.map((part) => paragraph(part, "tile"));
  ask({
    title: "Post a recap to Discord",
    verb: "Post",
    draft: false,
    fields(draft) {
      session = draft.text("session") || session;
      return [select("session", "Recap of", options), brief(view)];
    },
    send: () =>
      change(table, "POST ./discord/recap", { session: Number(session) }).then(() => toast("The recap is on its way.")),
  });
}

/** @param {Http.DiscordStatus} status */
function deliveryView({ connected, delivery: { waiting, problem, since } = { waiting: 0 } }) {
  const queue = waiting ? `Waiting to be sent: ${counted(waiting, "message")}.` : "Nothing is waiting to be sent.";
  const began = since && new Date(since).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return html`
    <div role="status">
      ${when(problem, () => warning(`${problem} This began on ${began}.`))}
      ${when(connected, () => html`<p><strong>Connected.</strong> ${queue}</p>`)}
      ${when(problem && waiting, () => hint("Storyfold keeps trying, in order, at least every five minutes."))}
    </div>
  `;
}

const FAILED = { post: "Not posted", edit: "Still has its old wording", removal: "Still shows what was taken back" };

/** @param {Table} table @param {Http.DiscordStatus} status */
function failuresView(table, { connected, failures = [] }) {
  /** @param {Http.Undelivered} failure */
  function view({ id, what, about, action, problem, retrying }) {
    const act = (/** @type {string} */ label, /** @type {() => unknown} */ run) =>
      button([label, unseen(about)], run, "small");
    return tile(
      [html`<p><strong>${FAILED[what]}:</strong> ${about}.</p>`, hint(retrying ? "Trying again…" : problem)],
      when(action, (action) => act("Show", () => table.views.moment(table, action))),
      when(connected && !retrying, () =>
        act("Try again", () => change(table, "POST ./discord/retries", { ids: [id] })),
      ),
      act("Dismiss", () => change(table, "POST ./discord/dismissals", { ids: [id] })),
    );
  }
  return when(failures.length, () => tiles(failures.map(view)));
}

/** @param {Table} table @param {Http.DiscordStatus} status */
const connectedView = (table, { mirror }) =>
  choiceList([
    {
      label: mirror ? "Stop posting the story" : "Post the story as it happens",
      hint: mirror ? "The channel still gets pings and recaps." : MIRRORING,
      run: () => change(table, "PATCH ./discord", { mirror: !mirror }),
    },
    table.live.sessions > 0 && {
      label: "Post a recap",
      hint: "A session, in brief.",
      run: () => postRecap(table),
    },
    {
      label: "Be mentioned in pings",
      hint: "Each person gives their own Discord id, under Menu, Notifications.",
      run: () => table.views.notifications(table),
    },
    { label: "Use another webhook", run: () => connect(table) },
    { label: "Disconnect", danger: true, run: () => disconnect(table) },
  ]);

/** @param {Table} table @param {Http.DiscordStatus} status */
const unconnectedView = (table, { delivery }) => [
  html`<p>Have a channel told whom play waits on, and post recaps or the story itself there.</p>`,
  buttons(
    button("Connect a webhook", () => connect(table), "primary"),
    when(delivery, () => button("Do without Discord", () => change(table, "DELETE ./discord"), "quiet")),
  ),
];

/** @param {Table} table */
export function showDiscord(table) {
  const status = discordStatus(table);
  let timer = 0;
  function refresh() {
    timer = 0;
    status.refresh();
  }
  refresh();
  open("Discord", () => {
    // Delivery goes on apart from the log, so no update tells of it.
    if (!timer) timer = setTimeout(refresh, REFRESH_MS);
    return status((now) => [
      deliveryView(now),
      failuresView(table, now),
      (now.connected ? connectedView : unconnectedView)(table, now),
    ]);
  });
}
