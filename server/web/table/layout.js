// The story in the middle, sheets on one side and the desk on the other. A narrow screen shows them as tabs.

import { sheets } from "../characters/sheets.js";
import { composer } from "../composer/composer.js";
import { desk } from "../desk/desk.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { banners } from "./banners.js";
import { header } from "./header.js";
import { currentPane, onceOpened, panelView, showPane } from "./panes.js";
import { currentPlace } from "./places.js";
import { timelineView } from "./timeline.js";
import { showTitle } from "./waiting.js";

/** @param {string} name @param {import("../ui/icons.js").Icon} picture @param {string} label @param {() => unknown} open */
function tab(name, picture, label, open) {
  const isShowing = name === (currentPlace() === "table" ? currentPane() : `${currentPlace()}-place`);
  return html`<button type="button" data-tab=${name} aria-pressed=${isShowing} @click=${open}>
    ${icon(picture)} ${label}
  </button>`;
}

/**
 * The table stays drawn behind another place, so that it keeps its cards' forms and the reader's line.
 * @param {Table} table @param {Html} otherPlace
 */
export function layout(table, otherPlace) {
  const [deskName, isAway] = [table.isGm ? "GM’s screen" : "The group", currentPlace() !== "table"];
  showTitle(table);
  return html`
    <div class="table" data-pane=${currentPane()} data-place=${currentPlace()}>
      ${header(table)} ${banners(table)}
      <main class="story" tabindex="-1" ?inert=${isAway}>${timelineView(table)} ${composer(table)}</main>
      <aside class="rail sheets" aria-label="Characters" tabindex="-1">
        ${onceOpened("sheets", () => sheets(table))}
      </aside>
      <aside class="rail desk" aria-label=${deskName} tabindex="-1">${onceOpened("desk", () => desk(table))}</aside>
      ${isAway ? otherPlace : panelView(table)}
      <nav class="tabs" aria-label="Parts of the table">
        ${tab("story", "die", "Table", () => showPane("story"))}
        ${tab("sheets", "people", "Characters", () => showPane("sheets"))}
        ${tab("desk", "screen", table.isGm ? "GM" : "Group", () => showPane("desk"))}
        ${tab("world-place", "map", "World", table.views.world)}
        ${tab("story-place", "book", "Story", () => table.views.story(table))}
        ${when(table.isGm, () => tab("prep-place", "list", "Prep", () => table.views.prep(table)))}
      </nav>
    </div>
  `;
}
