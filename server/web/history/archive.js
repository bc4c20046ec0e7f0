// A seat's own copy of the record, and checking one.

import { button, buttons, hint, section } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { file, line } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { counted } from "../ui/words.js";

/** @param {Http.Verdict} verdict */
function showVerdict({ events, withheld, hash, continues_from }) {
  open(
    "The archive is whole",
    () => html`
      <p>
        Its chain of ${counted(events, "event")} is unbroken.
        ${when(withheld, () => `${counted(withheld, "event")} in it cannot be read from this seat.`)}
        ${when(continues_from, () => "It continues from the hash that you noted.")}
      </p>
      <p>Note its last hash. A later archive that continues from it has the same past.</p>
      <code>${hash}</code>
    `,
  );
}

/** @param {Table} table */
export function showArchive(table) {
  /** @param {Answers} answers */
  const verify = async (answers) =>
    showVerdict(
      await table.api.json("POST ./verify", { continues_from: answers.optional("hash") }, answers.file("archive")),
    );
  const keeping = [
    hint(`The history in one file, ${table.isGm ? "with your secrets" : "as far as your seat may see it"}.`),
    buttons(button("Download the archive", () => table.api.download("GET ./archive"), "primary")),
  ];
  const checking = form({ title: "Check a copy", draft: false, send: verify }, [
    file("archive", "Archive"),
    line("hash", "A hash that you noted earlier", { optional: true }),
    buttons(submitButton("Check it", "")),
  ]);
  open("Archive", () => [section("Keep a copy", keeping), section("Check a copy", checking)]);
}
