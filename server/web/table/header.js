// The top of the table: where the story stands, the way to everything else, and the pause.

import { isShared, seatsKept } from "../core/storage.js";
import { isolated } from "../core/text.js";
import { button, iconButton } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { sessionName } from "../ui/words.js";
import { pauseButton } from "./pausing.js";

/** @param {View} view */
function storyAndSession(view) {
  const { story, session } = view;
  const place = story.open ? isolated(story.title ?? `Story ${story.number}`) : "Between stories";
  return `${place} · ${session ? sessionName(view, session.number) : "No session open"}`;
}

/**
 * These read with the seat's own key, so a GM who is seeing the table as a player goes without them.
 * @param {Table} table
 */
export function readings(table) {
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
export const header = (table) => html`
  <header class="top">
    <img src="web/icon.svg" alt="" width="30" height="30" />
    <div class="titles">
      <h1 dir="auto">${table.view.campaign.name}</h1>
      <p>
        ${when(isShared(seatsKept()), () => html`<strong>${table.name(table.seat)}</strong> · `)}${storyAndSession(table.view)}
      </p>
    </div>
    <nav aria-label="Reading">${readings(table).map(({ label, run }) => button(label, run, "quiet small"))}</nav>
    ${pauseButton(table)} ${iconButton("menu", "Menu", () => table.views.menu(table))}
  </header>
`;
