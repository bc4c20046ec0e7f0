// The table's menu.

import { draftsPutAway } from "../core/drafts.js";
import { recall } from "../core/storage.js";
import { isolated } from "../core/text.js";
import { button, hint, paragraph, tile, tiles } from "../ui/controls.js";
import { ask, confirm, menu, open } from "../ui/dialog.js";
import { line } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { copy } from "../ui/notices.js";
import { themeChoice } from "../ui/theme.js";
import { counted, ROLES } from "../ui/words.js";

/** @param {Table} table */
function rename(table) {
  ask({
    title: "Rename the campaign",
    verb: "Rename it",
    draft: false,
    fields: () => line("name", "Campaign name", { value: table.live.campaign.name }),
    send: (answers) => table.send({ type: "rename_campaign", name: answers.text("name") }),
  });
}

/** @param {Table} table */
function leave(table) {
  const go = () => location.assign(recall("host", "") ? "#host" : "#");
  const { length } = table.outbox.pending;
  if (!length) return go();
  const consequence = `${counted(length, "move")} of yours has not reached the table, and will wait until you open it again.`;
  return confirm("Leave with something unsent?", consequence, "Leave", go);
}

/** @param {Table} table */
export function showMenu(table) {
  const { name, role } = table.live.seats[table.seat];
  menu(`${isolated(name)}, ${ROLES[role]}`, [
    draftsPutAway().length > 0 && {
      label: "Your drafts",
      hint: "Words that you have not sent.",
      run: showDrafts,
    },
    table.acts && !table.view.sessions && { label: "Throw dice", run: () => table.views.tray(table) },
    { label: "Lines and veils", hint: "What this table keeps out of the story.", run: () => table.views.lines(table) },
    { label: "How to play", run: () => table.views.guide(table) },
    { label: "Notifications", hint: "On this device, or in Discord.", run: () => table.views.notifications(table) },
    { label: "Use another device", run: () => table.views.ownLink(table) },
    table.isGm && { label: "Rename the campaign", run: () => rename(table) },
    table.isGm && { label: "Move a campaign in", run: () => table.views.movingIn(table) },
    { label: "Archive", run: () => table.views.archive(table) },
    themeChoice(),
    { label: "Your other tables", run: () => leave(table) },
  ]);
}

/** @param {Draft} draft */
function draftView(draft) {
  const words = draft.words.map(({ value }) => value).join("\n");
  return tile(
    [html`<p class="label">${draft.title}</p>`, paragraph(words)],
    button("Discard", () => draft.discard(), "small quiet"),
    button("Copy", () => copy(words), "small"),
  );
}

/** Words that were typed into a form and never sent. The form may no longer be on offer. */
function showDrafts() {
  open("Your drafts", () => [
    hint("They are kept on this device. Each is waiting in its form, for as long as that can be opened."),
    tiles(draftsPutAway().map(draftView)),
  ]);
}
