// Above the text box: a preview, warnings and suggestions.

import { pageWithId } from "../pages/lookup.js";
import { boxPreview } from "../pages/previews.js";
import { titleCompleter } from "../pages/titles.js";
import { nameWillBeHeard } from "../pages/warnings.js";
import { html, when } from "../ui/html.js";
import { suggestions } from "../ui/suggestions.js";
import { nameCompleter } from "./names.js";

/** @param {Table} table @param {string} previewed The words, if they need a preview. @param {string} [npc] Who speaks them. */
export function boxAids(table, previewed, npc) {
  const isUnheard =
    npc && !(npc in table.view.present) && !table.timeline.entries.some(({ speaker }) => speaker === npc);
  return html`
    <div class="box-aids">
      ${when(isUnheard, () => nameWillBeHeard(pageWithId(table, npc ?? "")))} ${boxPreview(table, previewed)}
      ${suggestions(document.querySelector(".box textarea"), () => [titleCompleter(table), nameCompleter(table)])}
    </div>
  `;
}
