// What the page teaches about Generators.

export const GOOD_GENERATOR = [
  "It says what you value, and claims that something is yours to decide.",
  "It can cost you. You earn a die each time you live up to it through risk or sacrifice.",
  "For example: “Nobody drowns on my river”, or “I finish what my teachers were afraid to”.",
];

export const GOOD_TRAITS = [
  "A trait is a few words that set you apart. One that fits a roll adds a die.",
  "Try three different kinds: a look, a skill, a possession, a person.",
  "Set one against your generator. “I owe nobody” gets interesting beside “My brother’s debts”.",
];

export const BETRAYAL =
  "With an empty supply, a betrayal pays five dice and ends the generator. Otherwise it pays one, and only if it was costly.";

export const PRESSURE = [
  "Put a die on one side of a choice, and safety or advantage on the other.",
  "Find a problem where one character’s generator gets in the way of another’s.",
  "Send in an NPC who wants exactly what a generator forbids.",
];

/** @type {Game["guide"]} */
export const GUIDE = [
  [
    "Your character",
    "You have a generator, which is an ideal to live by, three traits, and a supply of dice that starts at one.",
  ],
  ["Earning dice", "Live up to your generator when it costs you something, and claim a die. The GM confirms it."],
  [
    "Rolling",
    "Say what you want. You get one die free, one for a trait that fits, one from your supply if you risk it, and one from each friend who helps. Any odd number succeeds.",
  ],
  ["Who tells it", "If you have dice left after the roll, you narrate, win or lose. If not, the GM does."],
  [
    "Getting hurt",
    "Fail with your own die in the roll, and you are hurt: no free die until you heal. If it was your last, your life is in the GM’s hands.",
  ],
  [
    "Betrayal",
    "Act against your generator with an empty supply, and you take five dice. It gives nothing more, and after the session you write a new one.",
  ],
];
