// The question to the GM about a session that has been left open.

import { button, hint } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { html } from "../ui/html.js";
import { sessionName } from "../ui/words.js";

/** The last action before an idle spell that the GM has chosen to play on from. */
let idlenessExcused = 0;

/** @param {Table} table @param {Wire.Entry} last */
export function idleQuestion(table, last) {
  if (last.action === idlenessExcused) return undefined;
  const playOn = changing(() => {
    idlenessExcused = last.action;
  });
  return html`
    <div class="idle">
      <p>
        <strong>${sessionName(table.view, table.view.sessions)} is still open</strong>, and the story has not moved for
        over six hours.
      </p>
      <div class="buttons">
        ${
          table.view.boundaries.includes("end_session")
            ? button("End that session", () => table.views.endSession(table), "small primary")
            : hint("To end it, first settle what is unfinished above.")
        }
        ${button("Keep it open", playOn, "small")}
      </div>
    </div>
  `;
}
