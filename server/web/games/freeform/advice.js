// What the page teaches about Freeform.

export const PRESSURE = [
  "Look for a track that is nearly full, and give its owner a reason to risk it.",
  "Threaten something that is written on a sheet.",
  "Let the last success at a price come due.",
];

/** @type {Game["guide"]} */
export const GUIDE = [
  [
    "Your game, your rules",
    "The GM describes the sheet and its rolls. The table throws the dice and keeps the record.",
  ],
  [
    "Rolling",
    "Press Make a roll, and say what you are trying. Your numbers are added for you, and the result is named.",
  ],
  [
    "Your sheet",
    "Nothing changes by itself. When you are hurt, spend something or learn something, change your sheet and say why. Those reasons become the recap.",
  ],
  ["Looking back", "Press any part of a sheet to see how it came to be so. A mistake can be undone from its entry."],
];
