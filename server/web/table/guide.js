// The game, in a minute's reading.

import { open } from "../ui/dialog.js";
import { html } from "../ui/html.js";

const AT_ANY_TABLE = [
  [
    "Mistakes",
    "Every entry has a menu. You can correct your own words, and undo your own move unless it was a throw of the dice. The GM can undo anything.",
  ],
  ["Care", "Anyone can pause the table, at any time and for any reason. Nobody is told who did."],
];

/** @param {Table} table */
export function showGuide(table) {
  open("How to play", () =>
    [...table.game.guide, ...AT_ANY_TABLE].map(
      ([heading, text]) =>
        html`<div>
          <h3>${heading}</h3>
          <p>${text}</p>
        </div>`,
    ),
  );
}
