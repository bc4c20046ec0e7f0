// What the page teaches about Drives. The hints for single moves come with the view.

export const GOOD_CHARACTER = [
  "A drive is why you cannot let this scene be. Aim it at something here: “Get my sister off that tram”.",
  "An ability is anything you can lean on, about as broad as a skill: “Picks locks”, “The mayor’s godchild”, “A borrowed uniform”.",
  "Two drives that pull apart make a story: “Keep my post” beside “Tell the truth about the crash”.",
];

export const PRESSURE = [
  "Start with something already happening that a stranger could not walk past.",
  "Threaten one drive with the very thing that would serve another.",
  "Give the opposition a want of its own, so that both sides might get their way.",
];

/** @type {Game["guide"]} */
export const GUIDE = [
  [
    "Coming in",
    "Make a character when a scene gives you something to object to. A drive says why you care, and an ability says what you bring. You may have as many characters as you like.",
  ],
  [
    "Conflicts",
    "Say what you want, and the GM says what the other side wants. You roll a die for each ability that pertains. A six succeeds, and each drive that pertains lowers that by one.",
  ],
  [
    "Cancelling",
    "Any side with a success gets its goal, so both may. You can give up your successes, one for one, to remove theirs. The card shows what each choice would do.",
  ],
  [
    "Changing",
    "After a scene with a conflict that was not a tie, you may reword a drive. When the GM declares one accomplished, replace it and gain an ability, or retire the character.",
  ],
];
