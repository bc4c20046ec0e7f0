// What pages add to the text box.

import { html, when } from "../ui/html.js";
import { pageWithId } from "./lookup.js";
import { boxPreview } from "./previews.js";
import { suggestions } from "./suggesting.js";
import { nameWillBeHeard } from "./warnings.js";

/** @param {Table} table @param {string} markedUp The words, if they have any marks. @param {string} [npc] Who speaks them. */
export function boxAids(table, markedUp, npc) {
  const isUnheard =
    npc && !(npc in table.view.present) && !table.timeline.entries.some(({ speaker }) => speaker === npc);
  return html`
    <div class="box-aids">
      ${when(isUnheard, () => nameWillBeHeard(pageWithId(table, npc ?? "")))} ${boxPreview(table, markedUp)}
      ${suggestions(table, document.querySelector(".box textarea"))}
    </div>
  `;
}
