// What makes a good character, for the forms that ask for one.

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
