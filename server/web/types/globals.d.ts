/** Anything that lit-html can show. */
type Html = unknown;

type Command = Wire.AnyCommand;
type Revision = Wire.Undo | Wire.Rewind | Wire.Redo;

/** What every game's view has. */
type View = Pick<Wire.AnyView, keyof Wire.AnyView>;

type Table<V extends View = View> = import("../core/table.js").Table<V>;
type DrivesTable = Table<Wire.DrivesView>;
type FreeformTable = Table<Wire.FreeformView>;
type GeneratorsTable = Table<Wire.GeneratorsView>;
type Views = typeof import("../screens/views.js");
type Answers = import("../core/drafts.js").Answers;
type Draft = import("../core/drafts.js").Draft;

/** One of our sentences, with the places in it of names and of people's own words, in code points. */
type Sentence = Pick<Wire.Entry, "text" | "parts">;

/** A piece of text, or a node, in the tree that the server makes of Markdown. */
type Markup = NonNullable<Wire.Part["tree"]>[number];

/** One line of a menu. A menu leaves out what is falsy, so `condition && choice` offers only what makes sense. */
type Choice = {
  label: Html;
  hint?: Html;
  danger?: boolean;
  /** Its command, if the rules forbid that now. It is then shown greyed. */
  barred?: Command["type"];
  run: () => unknown;
};
type Choices = (Choice | false | undefined)[];

/** A game's screens: the default export of `games/NAME/index.js`. */
interface Game<V extends View = View> {
  /** The game's part of a character's card. */
  sheet(table: Table<V>, character: string): Html;
  /** A card for a sheet that is no character's, shown after theirs. */
  sharedSheet?(table: Table<V>): Html;
  /** The game's lines in a character's menu, each made by `move`. */
  choices(table: Table<V>, character: string): Choices;
  /** Cards for what is in play, shown at the end of the timeline. Each has `data-subject`. */
  board(table: Table<V>): Html;
  /** What this seat is most likely to do next, shown above the text box. */
  prompts(table: Table<V>): Choices;
  mayCreate(table: Table<V>): boolean;
  create(table: Table<V>): void;
  /** For a GM: a character from before the campaign moved here. */
  veteran(table: Table<V>): void;
  /** The game's own lines on the GM's screen. */
  deskChoices?(table: Table<V>): Choices;
  /** What the game adds to the GM's prep, besides its `parts`. */
  prep?(table: Table<V>, prep: Http.Prep): Html;
  /** By command, the dialogs that answer a wait. Any other wait leads to its subject's card. */
  answers: Record<string, (table: Table<V>, waiting: Wire.Waiting) => void>;
  /** What the GM should know before beginning a story. */
  beforeStory?(table: Table<V>): Html;
  /** Kinds of entry that lead up to dice, and kinds that follow from them. The timeline folds them together. */
  beforeDice: string[];
  afterDice: string[];
  /** The roll, conflict or the like that a command is about. Moves with one subject build on each other. */
  subjectOf(command: Command): string | undefined;
  /** Commands that settle their subject. One is refused as stale if someone else has changed that since it was seen. */
  settles?: Command["type"][];
  /** Whether the table has played on from a subject, so that what is left of it waits on nobody. */
  hasPassed?(table: Table<V>, subject: string): boolean;
  /** For a card's form that has gone unsent: the commands for its fields, besides its `text`. */
  rescued?(table: Table<V>, answers: Answers): Command[];
  /** Ways to put pressure on the characters, for a GM who is framing a scene. */
  pressure: string[];
  /** The game in a few headed paragraphs. */
  guide: [heading: string, text: string][];
}
