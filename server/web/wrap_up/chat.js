// Drafting in any chat window: a session's source is copied out, and the answer is pasted back.

import { recall, remember } from "../core/storage.js";
import { reading } from "../pages/reading.js";
import { button, disclosure, hint, row, rows } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { prose } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { copy, toast } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { summaryDraft } from "./what_happened.js";

/** @import { Summaries } from "./summaries.js" */

/** @param {Summaries} summaries @param {number} session */
export function draftInAChat({ table, chosen }, session) {
  // Play does not move the parts while they are being copied. A retraction does.
  const unmoved = table.following(() => 0);
  const source = reading(table, "GET ./source/chat", { session }, unmoved);
  const kept = table.kept("copied", String(session));
  /** When the source was read. It is kept, since a phone may reload this page while its owner is in the chat. */
  const seen = () => recall(kept, /** @type {number | undefined} */ (undefined));
  const copied = new Set();

  /** @param {Http.ToCopy} toCopy */
  function sourceView({ parts, transcript, seq }) {
    /** @param {string} part @param {number} index */
    function partRow(part, index) {
      const name = parts[1] ? `part ${index + 1} of ${parts.length}` : "the text";
      function take() {
        remember(kept, index ? Math.min(seen() ?? seq, seq) : seq);
        copied.add(part);

        return copy(part);
      }
      return row(
        disclosure(
          `Read ${name}`,
          html`<pre class="verbatim" tabindex="0" role="group" aria-label=${name}>${part}</pre>`,
        ),
        when(copied.has(part), () => "Copied"),
        button(`Copy ${name}`, take, "small"),
      );
    }
    return html`
      <p>
        You are copying instructions for the model, and this session as the players may read it: no secrets, hidden
        pages or chat.
        ${transcript ? html`<b>The transcript is in it:</b> all that was said aloud, table talk included.` : "No transcript is in it."}
        Whoever runs the chat can read what you paste there.
      </p>
      ${when(parts[1], () => hint(`It takes ${parts.length} messages. Send them in order, in one chat.`))}
      ${rows(parts.map(partRow), "to-copy")}
    `;
  }
  ask({
    title: "Draft in a chat window",
    verb: "Make drafts",
    draft: `chat's answer ${session}`,
    fields: () => [
      source(sourceView),
      prose("text", "The chat’s answer", { hint: "Paste all of it. You will check each sentence next." }),
    ],
    async send(answers) {
      const { drafts } = await table.api.json(
        "POST ./drafts",
        { session },
        { text: answers.text("text"), seen: seen() },
      );
      for (const { scene, draft } of drafts) chosen.set(scene, summaryDraft(scene, draft));
      toast(`${counted(drafts.length, "draft")} to check.`);
    },
  });
}
