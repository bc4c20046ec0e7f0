// Attaching a transcript, and lining it up with the table.

import { isolated } from "../core/text.js";
import { button, hint, row } from "../ui/controls.js";
import { ask, confirm, menu } from "../ui/dialog.js";
import { file, number, select } from "../ui/fields.js";
import { counted } from "../ui/words.js";
import { showSpoken } from "./spoken.js";

/** @import { Summaries } from "./summaries.js" */

const NOBODY = "-";

/** @param {Http.TranscriptSpeaker} speaker */
const isUnmatched = ({ seat }) => seat === undefined;

/** @param {Table} table @param {number} session */
function attach(table, session) {
  ask({
    title: "Attach a transcript",
    verb: "Attach",
    draft: false,
    fields: () => [
      file("file", "The transcript", {
        hint: "WebVTT, SRT or plain text, as Zoom, Teams, Meet, Otter, YouTube, Craig and Whisper write them.",
      }),
      hint("Only GMs can read it. The players see just what you put into the recap."),
    ],
    async send(answers) {
      const outline = await table.api.json("POST ./transcript", { session }, answers.file("file"));
      if (outline.speakers.some(isUnmatched)) setTimeout(() => match(table, outline));
    },
  });
}

/** @param {Table} table @param {Http.TranscriptOutline} outline */
function match(table, { speakers }) {
  /** @param {Http.TranscriptSpeaker} speaker @param {number} index */
  function field({ speaker, lines, seat }, index) {
    const options = [
      ...(seat === undefined ? [{ value: "", label: "Not matched" }] : []),
      ...table.options(table.seats()),
      { value: NOBODY, label: "Not at the table: leave out of drafts" },
    ];
    const label = `${isolated(speaker)} (${counted(lines, "line")})`;
    return select(`speaker ${index}`, label, options, seat === null ? NOBODY : seat);
  }
  ask({
    title: "Who is speaking?",
    verb: "Save",
    draft: false,
    fields: () => [hint("This holds for every session, so you need do it only once."), speakers.map(field)],
    send(answers) {
      const matches = speakers.flatMap(({ speaker }, index) => {
        const seat = answers.optional(`speaker ${index}`);
        return seat ? [{ speaker, seat: seat === NOBODY ? undefined : seat }] : [];
      });
      return matches.length && table.send({ type: "match_speakers", speakers: matches });
    },
  });
}

/** @param {Table} table @param {number} session @param {Http.TranscriptOutline} outline */
function setOffset(table, session, { offset }) {
  ask({
    title: "Set the offset",
    verb: "Save",
    draft: false,
    fields: () => [
      number("offset", "Seconds from the session’s start to the recording’s", {
        value: String(offset),
        hint: "If the recording began ten minutes before the session, that is -600.",
      }),
      hint("Or find the line at which a scene began, and use its menu."),
    ],
    send: (answers) => table.send({ type: "set_transcript_offset", session, offset: answers.number("offset") }),
  });
}

/** @param {Table} table @param {Http.TranscriptOutline} outline */
const remove = (table, { action }) =>
  confirm(
    "Remove the transcript?",
    "It is retracted, with any that it replaced, so only a GM’s full archive keeps them. Summaries that drew on them are withheld until they are confirmed.",
    "Remove",
    () => table.send({ type: "retract", action }),
  );

/**
 * The one thing that most needs the GM's attention.
 * @param {Http.TranscriptOutline} outline
 */
function advice({ timed, guessed, speakers, scenes }) {
  const unmatched = speakers.filter(isUnmatched).length;
  const silent = scenes.filter(({ lines }) => !lines).length;
  if (unmatched) return `${counted(unmatched, "speaker is", "speakers are")} not matched to a seat.`;
  if (guessed && scenes.slice(1).some(({ marked }) => !marked)) {
    const cause = timed ? "The scenes were framed afterwards" : "It has no times";
    return `${cause}, so where each scene begins is a guess. Read it, and mark their first lines.`;
  }
  if (silent) return `${counted(silent, "scene has", "scenes have")} no lines. Read it, and say where they began.`;
  return "Only GMs can read it.";
}

/** @param {Table} table @param {Summaries} summaries @param {Http.WrapUp} wrapUp */
export function transcriptRow(table, summaries, { session, transcript }) {
  if (!transcript) {
    const attaching = button("Attach a transcript", () => attach(table, session), "small");
    return row("Did you play by voice?", "Notes and drafts can be made from what was said.", attaching);
  }
  const adjust = () =>
    menu("The transcript", [
      transcript.speakers.length > 0 && { label: "Match speakers to seats", run: () => match(table, transcript) },
      transcript.timed && { label: "Set the offset", run: () => setOffset(table, session, transcript) },
      { label: "Attach another instead", run: () => attach(table, session) },
      { label: "Remove it", danger: true, run: () => remove(table, transcript) },
    ]);
  return row(
    `A transcript of ${counted(transcript.lines, "line")}`,
    advice(transcript),
    button("Read and search", () => showSpoken(table, summaries, session), "small"),
    button("Adjust", adjust, "small quiet"),
  );
}
