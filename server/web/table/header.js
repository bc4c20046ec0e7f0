// The top of the table: where the story stands, the way to everything else, and the pause.

import { draftsPutAway } from "../core/drafts.js";
import { fragment, recall } from "../core/storage.js";
import { isolated } from "../core/text.js";
import { button, iconButton } from "../ui/controls.js";
import { menu } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { themeChoice } from "../ui/theme.js";
import { ROLES } from "../ui/words.js";
import { pauseButton } from "./pausing.js";

/** @param {View} view */
function whereabouts({ story, session }) {
  const place = story.open ? isolated(story.title ?? `Story ${story.number}`) : "Between stories";
  return `${place} · ${session ? `Session ${session.number}` : "No session open"}`;
}

/** @param {Table} table */
function showMyLink(table) {
  const link = new URL(fragment({ campaign: table.id, key: table.api.key }), location.href).href;
  return table.views.share(
    table.api,
    "Your own link",
    link,
    "Open it on another device to sit in the same seat. Whoever has it can act as you.",
  );
}

/**
 * These read with the seat's own key, so a GM who is seeing the table as a player goes without them.
 * @param {Table} table
 */
function readings(table) {
  if (table.perspective?.seat) return [];
  return [
    {
      label: "Recaps",
      hint: "Each session as a story, and the whole campaign as a book.",
      run: () => table.views.recaps(table),
    },
    {
      label: "Search",
      hint: "The pages, and any word that was ever said here.",
      run: () => table.views.pages(table, true),
    },
    { label: "Time travel", hint: "The table as it stood at any moment.", run: () => table.views.travel(table) },
    { label: "Audit", hint: "Every event, with who and when.", run: () => table.views.audit(table) },
  ];
}

/** @param {Table} table */
function showMenu(table) {
  const { name, role } = table.live.seats[table.seat];
  menu(`${isolated(name)}, ${ROLES[role]}`, readings(table), [
    draftsPutAway().length > 0 && {
      label: "Your drafts",
      hint: "Words that you have not sent.",
      run: () => table.views.drafts(),
    },
    { label: "Lines and veils", hint: "What this table keeps out of the story.", run: () => table.views.lines(table) },
    { label: "How to play", run: () => table.views.guide(table) },
    { label: "Notifications", hint: "Hear when it is your move.", run: () => table.views.notifications(table) },
    { label: "Use another device", run: () => showMyLink(table) },
    { label: "Archive", run: () => table.views.archive(table) },
    themeChoice(),
    { label: "Your other tables", run: () => location.assign(recall("host", "") ? "#host" : "#") },
  ]);
}

/** @param {Table} table */
export const header = (table) => html`
  <header class="top">
    <img src="web/icon.svg" alt="" width="30" height="30" />
    <div class="titles">
      <h1 dir="auto">${table.view.campaign.name}</h1>
      <p>${whereabouts(table.view)}</p>
    </div>
    <nav aria-label="Reading">${readings(table).map(({ label, run }) => button(label, run, "quiet small"))}</nav>
    ${pauseButton(table)} ${iconButton("menu", "Menu", () => showMenu(table))}
  </header>
`;
