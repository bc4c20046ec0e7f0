// How one person hears that the table waits on them.

import { button, buttons, hint, section } from "../ui/controls.js";
import { ask, open } from "../ui/dialog.js";
import { line } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { deviceView } from "./push.js";
import { discordStatus } from "./status.js";

/** @param {Table} table @param {string | null} id */
const setUser = (table, id) => table.api.json("PUT ./discord/user", {}, { id }).then(discordStatus(table).refresh);

/** @param {Table} table */
function askForId(table) {
  const how = "In Discord, turn on Developer Mode under Advanced settings, then open your profile and Copy User ID.";
  ask({
    title: "Be mentioned on Discord",
    verb: "Save",
    draft: false,
    fields: () => line("id", "Your Discord user id", { hint: how }),
    send: (answers) => setUser(table, answers.text("id")),
  });
}

/** @param {Table} table @param {Http.DiscordStatus} status */
const discordView = (table, { connected, mirror, user }) => [
  connected
    ? html`<p>
        The table’s channel is told when play waits on you${user ? `, with a mention of you (${user})` : ""}.
        ${when(mirror, () => "The story is posted there too, but never chat, whispers or secrets.")}
      </p>`
    : hint(`This table has no Discord channel.${table.isGm ? "" : " A GM can connect one."}`),
  buttons(
    when(table.isGm, () =>
      button(connected ? "Manage the channel" : "Connect a channel", () => table.views.discord(table), "small"),
    ),
    when(connected && !user, () => button("Mention me", () => askForId(table), "small")),
    when(user, () => button("Stop mentioning me", () => setUser(table, null), "small")),
  ),
];

/** @param {Table} table */
export function showNotifications(table) {
  const [device, discord] = [deviceView(table), discordStatus(table)];
  discord.refresh();
  const onDiscord = () => discord((status) => discordView(table, status));
  open("Notifications", () => [section("On this device", device()), section("On Discord", onDiscord())]);
}
