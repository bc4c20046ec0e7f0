// The store's backups, on the host's page: how fresh they are, taking one away, and getting a campaign back.

import { button, buttons, hint, section, warning } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { file, oneOf, select } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { counted } from "../ui/words.js";
import { showImported } from "./founding.js";

/** @import { Host } from "../screens/host.js" */

/** @type {Record<string, string>} */
const OCCASIONS = {
  session: "after a session",
  upgrade: "before an upgrade",
  manual: "made by hand",
  uploaded: "uploaded",
};

/** @param {string} at */
const time = (at) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Host} host @param {Http.Backup[]} backups */
function restore(host, backups) {
  const options = backups.map(({ name, at, occasion }) => ({
    value: name,
    label: [time(at), OCCASIONS[occasion]].filter(Boolean).join(", "),
  }));
  let backup = backups[0].name;
  const held = fetched(
    () => host.api.json("GET api/backups/{backup}/campaigns", { backup }),
    {},
    () => backup,
  );
  /** @param {Http.Listing} campaign */
  const choice = ({ id, name, events, last_played: played }) => ({
    value: id,
    label: name,
    hint: `${counted(events, "event")} · last played ${time(played)}`,
  });
  ask({
    title: "Restore a campaign",
    verb: "Restore it",
    draft: false,
    fields(draft) {
      backup = draft.text("backup") || backup;
      return [
        select("backup", "From the backup of", options),
        held(({ campaigns }) => oneOf("campaign", "Campaign", campaigns.map(choice))),
        hint("Nothing is overwritten. If this server has the campaign, or had it, it comes as a copy with new links."),
      ];
    },
    async send(answers) {
      const body = { campaign: answers.text("campaign") };
      await showImported(host, await host.api.once("POST api/backups/{backup}/restores", { backup }, body));
    },
  });
}

/** @param {Host} host */
function upload(host) {
  ask({
    title: "Restore from a file",
    verb: "Upload it",
    draft: false,
    fields: () => file("backup", "Backup", { hint: "A .db file that Storyfold made, here or on another computer." }),
    async send(answers) {
      const { name } = await host.api.json("POST api/backups", {}, answers.file("backup"));
      const { backups } = await host.api.json("GET api/backups");
      restore(
        host,
        backups.filter((each) => each.name === name),
      );
    },
  });
}

/** @param {Host} host @param {Http.BackupList} list */
export function backupsView(host, { automatic, backups, problem }) {
  const last = backups.find(({ occasion }) => occasion !== "uploaded");
  // If the store is in trouble, no new copy can be made of it.
  const download = () => host.api.download("GET api/backups/{backup}", { backup: problem && last ? last.name : "now" });
  return section(
    "Backups",
    html`<div class="form">
      ${when(problem, warning)}
      <p>${last ? `The last backup was made on ${time(last.at)}.` : "No backup has been made yet."}</p>
      ${hint(
        automatic
          ? "Each change is backed up within minutes, on this computer’s own disk. Keep a download somewhere else."
          : "This server makes none by itself.",
      )}
      ${buttons(
        button("Download a backup", download),
        when(backups.length, () => button("Restore a campaign", () => restore(host, backups))),
        button("Restore from a file", () => upload(host), "quiet"),
      )}
    </div>`,
  );
}
