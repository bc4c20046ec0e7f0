// What a whisper's entry says of itself, and answering it.

import { draftNamed } from "../core/drafts.js";
import { showBox } from "../table/panes.js";
import { button, tag, unseen } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { WHISPER } from "./box.js";

/** @param {Table} table @param {Wire.Entry} entry */
function reply(table, { seat, to = [] }) {
  const draft = draftNamed("box");
  if (draft.text("text")) return toast("First send or clear what you have typed.");
  draft.values.to = [seat ?? "", ...to].filter((each) => each !== table.me && each in table.view.seats);
  draft.set("voice", WHISPER);
  showBox();
}

/** @param {Table} table @param {Wire.Entry} entry */
export const whisperTags = (table, entry) => [
  tag(html`${icon("lock")} Whisper · GMs can read it`, "secret"),
  when(table.writes, () => button(["Reply", unseen("to this whisper")], () => reply(table, entry), "small quiet")),
];
