// The story in the middle, sheets on one side and the desk on the other. A narrow screen shows them as tabs.

import { sheets } from "../characters/sheets.js";
import { composer } from "../composer/composer.js";
import { desk } from "../desk/desk.js";
import { html } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { banners } from "./banners.js";
import { header } from "./header.js";
import { currentPane, panelView, showPane } from "./panes.js";
import { timelineView } from "./timeline.js";
import { showTitle } from "./waiting.js";

/** @param {import("./panes.js").Pane} pane @param {import("../ui/icons.js").Icon} picture @param {string} label */
const tab = (pane, picture, label) => html`
  <button type="button" data-tab=${pane} aria-pressed=${pane === currentPane()} @click=${() => showPane(pane)}>
    ${icon(picture)} ${label}
  </button>
`;

/** @param {Table} table */
export function layout(table) {
  const deskName = table.isGm ? "GM’s screen" : "The table";
  showTitle(table);
  return html`
    <div class="table" data-pane=${currentPane()}>
      ${header(table)} ${banners(table)}
      <main class="story" tabindex="-1">${timelineView(table)} ${composer(table)}</main>
      <aside class="rail sheets" aria-label="Characters" tabindex="-1">${sheets(table)}</aside>
      <aside class="rail desk" aria-label=${deskName} tabindex="-1">${desk(table)}</aside>
      ${panelView(table)}
      <nav class="tabs" aria-label="Parts of the table">
        ${tab("story", "book", "Story")} ${tab("sheets", "people", "Characters")} ${tab("desk", "screen", deskName)}
      </nav>
    </div>
  `;
}
