// Words that were typed into a form and never sent. The form may no longer be on offer.

import { draftsPutAway } from "../core/drafts.js";
import { button, hint, paragraph, tiles } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { changing } from "../ui/drawing.js";
import { html } from "../ui/html.js";
import { copy } from "../ui/notices.js";

/** @param {Draft} draft */
function draftView(draft) {
  const words = draft.words.map(({ value }) => value).join("\n");
  return html`
    <li class="tile">
      <p class="label">${draft.title}</p>
      ${paragraph(words)}
      <div class="buttons end">
        ${button(
          "Discard",
          changing(() => draft.discard()),
          "small quiet",
        )}
        ${button("Copy", () => copy(words), "small")}
      </div>
    </li>
  `;
}

export function showDrafts() {
  open("Your drafts", () => [
    hint("They are kept on this device. Each is waiting in its form, for as long as that can be opened."),
    tiles(draftsPutAway().map(draftView)),
  ]);
}
