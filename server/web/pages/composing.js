// What pages add to the text box.

import { html, when } from "../ui/html.js";
import { pageWithId } from "./lookup.js";
import { boxPreview } from "./previews.js";
import { suggestions } from "./suggesting.js";
import { nameWillBeHeard } from "./warnings.js";

/** @param {Table} table @param {string} previewed The words, if they need a preview. @param {string} [npc] Who speaks them. */
export function boxAids(table, previewed, npc) {
  const isUnheard =
    npc && !(npc in table.view.present) && !table.timeline.entries.some(({ speaker }) => speaker === npc);
  return html`
    <div class="box-aids">
      ${when(isUnheard, () => nameWillBeHeard(pageWithId(table, npc ?? "")))} ${boxPreview(table, previewed)}
      ${suggestions(table, document.querySelector(".box textarea"))}
    </div>
  `;
}
