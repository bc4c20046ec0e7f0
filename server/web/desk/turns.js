// Passing the turn.

import { playingSeats } from "../characters/moves.js";
import { hint } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { anyOf, tick } from "../ui/fields.js";
import { when } from "../ui/html.js";

/** @param {Table} table */
export function passTurn(table) {
  const others = () => playingSeats(table).filter((seat) => seat !== table.me);

  /** @param {string} seat */
  function option(seat) {
    const { characters, turns } = table.view;
    const played = Object.keys(characters).filter(
      (id) => characters[id].seat === seat && characters[id].status === "active",
    );
    const notes = [...played.map((id) => table.name(id)), ...(seat in turns ? ["has a turn already"] : [])];
    return { value: seat, label: table.name(seat), hint: notes.join(", ") };
  }

  ask({
    title: "Pass the turn",
    verb: "Pass",
    fields: () => [
      anyOf("seats", "Whose turn is it now?", others().map(option)),
      when(table.isGm && others().some((seat) => seat in table.view.turns), () =>
        tick("instead", "Stop waiting for anyone else"),
      ),
      hint(
        "It is their turn until they next act in the story, and anyone may still write meanwhile. Tick nobody to end only your own turn.",
      ),
    ],
    send: (answers) =>
      table.send({ type: "pass_turn", seats: answers.all("seats"), instead: answers.has("instead") || undefined }),
  });
}
