// Taking the campaign out as linked Markdown.

import { hint } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";

/** @param {Table} table */
export const showVault = (table) =>
  ask({
    title: "Download as a vault",
    verb: "Download",
    draft: false,
    fields: () => html`
      <p>The pages, sheets and recaps as linked Markdown, with their pictures. Unzip it, and open it in Obsidian.</p>
      ${hint("It has what the whole table may see.")}
      ${when(table.isGm, () => tick("gm", "Add hidden pages and secrets", { hint: "Keep that copy to yourself." }))}
    `,
    send: (answers) => table.api.download("GET ./vault", { edition: answers.has("gm") ? "gm" : "table" }),
  });
