// Whether a move that has waited still means what it meant.

import { Refusal, sleep } from "./api.js";

/** The server remembers the ids of its last 1,000 actions, and each action has at least one seq. */
const IDS_LAST_FOR = 1000;
const RETRY_AFTER_MS = 1500;
/** These mean the same in any scene. */
const TIMELESS = [
  "chat",
  "whisper",
  "summarise_scene",
  "add_narration",
  "match_speakers",
  "set_transcript_offset",
  "mark_scene_start",
];

/** @import { Move } from "./outbox.js" */

/** @param {View} view */
export const sceneOf = ({ story, sessions, scene }) => JSON.stringify([story.number, sessions, scene?.title]);

/**
 * The changes to make to a move before it is considered again, or none if it can leave as it is.
 * @param {Pick<Table, "api" | "live" | "seat" | "seq">} table @param {Move} move
 * @returns {Promise<Partial<Move> | undefined>}
 */
export async function review(table, move) {
  const isOld = table.seq - move.seq >= IDS_LAST_FOR;
  const isOutOfPlace = !TIMELESS.includes(move.command.type) && move.scene !== sceneOf(table.live);
  if (!isOld && !isOutOfPlace) return undefined;
  try {
    if (!move.hasLeft || !(await mayHaveArrived(table, move)))
      return { hasLeft: false, doubt: "The story has moved on since you made it." };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return sleep(RETRY_AFTER_MS).then(() => ({}));
  }
  // Sending it again only fetches the answer, as long as the server remembers its id.
  return isOld ? { doubt: "It may have arrived long ago, and would then happen twice." } : undefined;
}

/**
 * Whether this seat has done anything of the move's kind since the move was made.
 * @param {Pick<Table, "api" | "seat">} table @param {Move} move
 */
async function mayHaveArrived({ api, seat }, move) {
  for (let after = move.seq; ;) {
    const { events } = await api.json("GET ./log", { after, seat });
    if (events.some(({ command }) => command === move.command.type)) return true;
    if (!events.length) return false;
    after = events[events.length - 1].seq;
  }
}
