// Made from the server's schema by `npm run generate`.

export as namespace Http;

export interface Definitions {
  ActionWords?: ActionWords;
  Affected?: Affected;
  Answer?: Answer;
  Attending?: Attending;
  AuditEvent?: AuditEvent;
  Backup?: Backup;
  BackupList?: BackupList;
  Callout?: Callout;
  Campaigns?: Campaigns;
  Card?: Card;
  Cell?: Cell;
  Change?: Change;
  Changed?: Changed;
  Chart?: Chart;
  ClueLine?: ClueLine;
  Code?: Code;
  Contents?: Contents;
  ContentsScene?: ContentsScene;
  ContentsSession?: ContentsSession;
  Copies?: Copies;
  CopyLine?: CopyLine;
  Counted?: Counted;
  Deleted?: Deleted;
  Delivery?: Delivery;
  DesignInfo?: DesignInfo;
  Designs?: Designs;
  Dial?: Dial;
  DiscordStatus?: DiscordStatus;
  DiscordUser?: DiscordUser;
  Divider?: Divider;
  Done?: Done;
  DoneToPages?: DoneToPages;
  Draft?: Draft;
  DraftBasis?: DraftBasis;
  DraftSentence?: DraftSentence;
  DraftTree?: DraftTree;
  Drafts?: Drafts;
  DraftsWanted?: DraftsWanted;
  Entries?: Entries;
  Entry?: Entry;
  Events?: Events;
  FailureIds?: FailureIds;
  Filing?: Filing;
  ForPages?: ForPages;
  ForkOptions?: ForkOptions;
  Founded?: Founded;
  Framing?: Framing;
  GameInfo?: GameInfo;
  Games?: Games;
  Group?: Group;
  Heading?: Heading;
  HeardName?: HeardName;
  Hit?: Hit;
  Hits?: Hits;
  HostedSeat?: HostedSeat;
  HostedSeats?: HostedSeats;
  HowFar?: HowFar;
  ImportLine?: ImportLine;
  ImportProgress?: ImportProgress;
  ImportReport?: ImportReport;
  Imported?: Imported;
  ImportedVault?: ImportedVault;
  Inbox?: Inbox;
  Inversion?: Inversion;
  Invitation?: Invitation;
  Item?: Item;
  ItemList?: ItemList;
  Keeping?: Keeping;
  Ledger?: Ledger;
  LedgerLine?: LedgerLine;
  LineHit?: LineHit;
  Link?: Link;
  Listed?: Listed;
  Listing?: Listing;
  LookedUp?: LookedUp;
  Lookup?: Lookup;
  Mark?: Mark;
  Mention?: Mention;
  Mentions?: Mentions;
  Mirroring?: Mirroring;
  Moves?: Moves;
  NewCampaign?: NewCampaign;
  NewLink?: NewLink;
  NewName?: NewName;
  NewNames?: NewNames;
  OpenCall?: OpenCall;
  OptionInfo?: OptionInfo;
  PageHistory?: PageHistory;
  PageHit?: PageHit;
  PageLink?: PageLink;
  PageList?: PageList;
  PageView?: PageView;
  Part?: Part;
  Parts?: Parts;
  Passage?: Passage;
  Passages?: Passages;
  Permission?: Permission;
  Point?: Point;
  Portrait?: Portrait;
  Prep?: Prep;
  PrepCharacter?: PrepCharacter;
  PrepClock?: PrepClock;
  PrepLine?: PrepLine;
  PrepPart?: PrepPart;
  Pressure?: Pressure;
  Preview?: Preview;
  Problem?: Problem;
  Proposal?: Proposal;
  PushKeys?: PushKeys;
  PushStatus?: PushStatus;
  QrCode?: QrCode;
  Reached?: Reached;
  Recap?: Recap;
  RecapEdits?: RecapEdits;
  RecapToPost?: RecapToPost;
  RememberedSeat?: RememberedSeat;
  RememberedSeats?: RememberedSeats;
  ReturnStatus?: ReturnStatus;
  Returner?: Returner;
  Rollable?: Rollable;
  Rule?: Rule;
  SampleInfo?: SampleInfo;
  Samples?: Samples;
  SceneDraft?: SceneDraft;
  SceneName?: SceneName;
  SceneNotes?: SceneNotes;
  SceneSummary?: SceneSummary;
  SeatLink?: SeatLink;
  SeatTaken?: SeatTaken;
  Section?: Section;
  SheetAt?: SheetAt;
  SheetLine?: SheetLine;
  Skipped?: Skipped;
  SourceLine?: SourceLine;
  SourcePart?: SourcePart;
  SourceScene?: SourceScene;
  Stopped?: Stopped;
  Subscription?: Subscription;
  Suggested?: Suggested;
  Suggestions?: Suggestions;
  ThreadHistory?: ThreadHistory;
  ThreadLine?: ThreadLine;
  Threads?: Threads;
  Throw?: Throw;
  ThrownFormula?: ThrownFormula;
  ThrownTerm?: ThrownTerm;
  ToCopy?: ToCopy;
  ToRestore?: ToRestore;
  TranscriptLine?: TranscriptLine;
  TranscriptLines?: TranscriptLines;
  TranscriptOutline?: TranscriptOutline;
  TranscriptScene?: TranscriptScene;
  TranscriptSpeaker?: TranscriptSpeaker;
  Undelivered?: Undelivered;
  Unmet?: Unmet;
  Untold?: Untold;
  UntoldRoll?: UntoldRoll;
  VaultLine?: VaultLine;
  Verdict?: Verdict;
  VersionLine?: VersionLine;
  Versions?: Versions;
  ViewAt?: ViewAt;
  Visitor?: Visitor;
  WebLink?: WebLink;
  Webhook?: Webhook;
  When?: When;
  WholeProfile?: WholeProfile;
  Withdrawal?: Withdrawal;
  Wordings?: Wordings;
  WordsSource?: WordsSource;
  WrapUp?: WrapUp;
  WrapUpScene?: WrapUpScene;
  WriterLine?: WriterLine;
  WriterNotice?: WriterNotice;
  WriterProgress?: WriterProgress;
  projections__markup__tree__Picture?: Projections_Markup_Tree__Picture;
  projections__shapes__Picture?: Projections_Shapes__Picture;
  server__api__routes__backups__Uploaded?: Server_Api_Routes_Backups__Uploaded;
  server__api__routes__images__Uploaded?: Server_Api_Routes_Images__Uploaded;
  Answers?: Answers;
}
export interface ActionWords {
  words: Wordings[];
  quoted: Wordings[];
  undo?: Permission;
  redo?: Inversion;
}
/**
 * One field of an action that holds words, and what this reader may do with it.
 */
export interface Wordings {
  action: number;
  field: string;
  text: string;
  limit: number;
  may_correct: boolean;
  may_retract: boolean;
  reason?: string;
  retracted?: boolean;
}
export interface Permission {
  allowed: boolean;
  reason?: string;
}
/**
 * How many actions a redo would strike and restore now, before any dependents.
 */
export interface Inversion {
  allowed: boolean;
  reason?: string;
  struck: number;
  restored: number;
}
export interface Affected {
  action: number;
  fate: "struck" | "restored" | "dependent";
  text: string;
  parts: Part[];
  why?: string;
}
/**
 * A stretch of a text, counted in code points, that a person wrote. It keeps its own direction.
 */
export interface Part {
  kind: "name" | "words";
  start: number;
  end: number;
  tree?: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
/**
 * A quote holds blocks, a table holds rows, of which the first is its head, and a row holds cells.
 */
export interface Group {
  type: "paragraph" | "quote" | "table" | "row" | "emphasis" | "strong" | "strike" | "highlight";
  block?: string;
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
export interface Heading {
  type: "heading";
  level: number;
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
export interface Callout {
  type: "callout";
  kind: string;
  title: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  folded?: boolean;
  as_shown?: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
export interface ItemList {
  type: "list";
  start?: number;
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
/**
 * It holds blocks.
 */
export interface Item {
  type: "item";
  checked?: boolean;
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
export interface Cell {
  type: "cell";
  align?: "left" | "center" | "right";
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
export interface Code {
  type: "code" | "code_block";
  text: string;
}
export interface Divider {
  type: "rule";
}
export interface WebLink {
  type: "link";
  url: string;
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
export interface PageLink {
  type: "page";
  link?: number;
  target?: string;
  section?: string;
  page?: string;
  children: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
}
export interface Projections_Markup_Tree__Picture {
  type: "image";
  id: string;
  alt: string;
  width?: number;
}
export interface Answer {
  text: string;
  marks: unknown[][];
  kind: "play" | "summary" | "thread" | "clue" | "page" | "transcript";
  session?: number;
  scene?: string;
  action?: number;
  page?: string;
  title?: string;
  line?: number;
  secret?: boolean;
}
/**
 * To confirm it, send `seats` as the `attendance` of `edit_recap`.
 */
export interface Attending {
  seats: string[];
  confirmed: boolean;
}
export interface AuditEvent {
  seq: number;
  action: number;
  type: string;
  at: string;
  seat: string | null;
  by: string | null;
  command: string;
  data: {
    [k: string]: unknown;
  };
  text: string;
  parts: Part[];
  undone: boolean;
  first_written?: string[];
}
export interface Backup {
  name: string;
  at: string;
  occasion: string;
}
export interface BackupList {
  automatic: boolean;
  backups: Backup[];
  problem?: string;
}
export interface Campaigns {
  campaigns: Listing[];
}
export interface Listing {
  id: string;
  name: string;
  game: string;
  events: number;
  last_played: string;
}
/**
 * A page, as it was when it reached the table.
 */
export interface Card {
  image?: string;
  alt?: string;
  title: string;
  kind: "note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene" | "character";
  excerpt?: string;
}
export interface Change {
  character: string;
  name: string;
  part: string;
  label: string;
  before?: string | number;
  after?: string | number;
}
export interface Changed {
  path: string;
  page: string;
  fate: "added" | "updated" | "merged" | "clashed";
}
/**
 * Laid out once, so that the page and the browser draw the same picture.
 */
export interface Chart {
  title: string;
  width: number;
  height: number;
  line: string;
  rules: Rule[];
  marks: Mark[];
  points: Point[];
}
export interface Rule {
  y: number;
  label: string;
}
export interface Mark {
  x: number;
  label: string;
}
export interface Point {
  action: number;
  value: number;
}
export interface ClueLine {
  action: number;
  text: string;
  tree: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  at: string;
  session?: number;
  to?: string[];
}
export interface Contents {
  sessions: ContentsSession[];
}
export interface ContentsSession {
  number: number;
  title: string;
  at: string;
  story: string;
  scenes: ContentsScene[];
}
export interface ContentsScene {
  action: number;
  title: string;
  summary?: string;
}
export interface Copies {
  copies: CopyLine[];
}
/**
 * Something else that may repeat the words of a page's version.
 */
export interface CopyLine {
  action: number;
  at: string;
  kind: "version" | "import" | "result" | "clue";
  version?: number;
  repeats: boolean;
}
export interface Counted {
  name: string;
  pages: number;
}
export interface Deleted {
  backups: string[];
  warning?: string;
}
export interface Delivery {
  waiting: number;
  problem?: string;
  since?: string;
}
export interface DesignInfo {
  name: string;
  title: string;
  about: string;
  credit: string;
}
export interface Designs {
  designs: DesignInfo[];
}
export interface Dial {
  segments: number;
  filled: number;
}
export interface DiscordStatus {
  connected: boolean;
  mirror: boolean;
  user?: string;
  delivery?: Delivery;
  failures?: Undelivered[];
}
export interface Undelivered {
  id: string;
  what: "post" | "edit" | "removal";
  about: string;
  action?: number;
  problem: string;
  at: string;
  retrying: boolean;
}
export interface DiscordUser {
  /**
   * None forgets it.
   */
  id?: string | null;
}
export interface Done {
  type: "done";
  id: string;
  action: number;
  seq: number;
  result: {
    [k: string]: unknown;
  };
}
export interface DoneToPages {
  done: string[];
  refused: {
    [k: string]: Problem;
  };
}
export interface Problem {
  code: string;
  message: string;
  field?: string;
  dependents?: number[];
  wrong_key?: boolean;
}
export interface Draft {
  text: string | "";
  line?: boolean;
}
/**
 * To be sent back, unread, as the `basis` of `summarise_scene`.
 */
export interface DraftBasis {
  drew_on: number[];
  seen: number;
  model: boolean;
}
export interface DraftSentence {
  text: string;
  cites: number[];
  unsupported: string[];
  secret: string[];
  flagged: boolean;
}
export interface DraftTree {
  tree: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  secret_tree: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  hidden_titles: string[];
}
export interface Drafts {
  drafts: SceneDraft[];
}
export interface SceneDraft {
  draft: number;
  scene: number;
  origin: "assistant" | "paste" | "writer";
  text: string;
  sentences: DraftSentence[];
  source: SourceLine[];
  unsupported: string[];
  basis: DraftBasis;
}
export interface SourceLine {
  line: number;
  text: string;
  action?: number;
}
export interface DraftsWanted {
  /**
   * By default, those that have no summary.
   */
  scenes?: number[] | null;
  /**
   * Send the session's transcript too.
   */
  transcript?: boolean;
}
export interface Entries {
  entries: Entry[];
}
/**
 * One action on the timeline. In a scene's entry, the first line of `text` is its heading.
 */
export interface Entry {
  action: number;
  at: string;
  text: string;
  undone: boolean;
  kind: string;
  story: boolean;
  parts?: Part[];
  session?: number;
  scene?: string;
  subject?: string;
  thread?: string;
  seat?: string;
  by?: string;
  dice?: Throw[];
  thrown?: ThrownFormula;
  throwable?: string[];
  clock?: Dial;
  speaker?: string;
  page?: string;
  card?: Card;
  withdrawn?: boolean;
  secret?: boolean;
  to?: string[];
  calls?: string[];
  bookkeeping?: boolean;
  sums_up?: number;
  edited?: boolean;
  retracted?: boolean;
  mark?: "pinned" | "left_out";
  revises?: boolean;
  erases?: boolean;
  changes_pages?: boolean;
  struck?: number[];
  restored?: number[];
}
/**
 * One side's dice.
 */
export interface Throw {
  label: string;
  sides: number;
  faces: number[];
  hits: boolean[];
  typed: boolean;
}
export interface ThrownFormula {
  terms: ThrownTerm[];
  total: number;
  goal?: string;
  outcome?: "success" | "failure";
  typed: boolean;
}
/**
 * Some dice or, with no `sides`, a number.
 */
export interface ThrownTerm {
  sign: 1 | -1;
  notation: string;
  sides?: number | "F";
  faces: number[];
  dropped: number[];
  hits?: boolean[];
  digits?: number[];
  times?: number;
  label?: string;
}
export interface Events {
  events: AuditEvent[];
}
export interface FailureIds {
  /**
   * By default, all.
   */
  ids?: string[] | null;
}
export interface Filing {
  folders: Counted[];
  tags: Counted[];
  vaults: VaultLine[];
}
export interface VaultLine {
  id: string;
  name?: string;
}
export interface ForPages {
  /**
   * @minItems 1
   * @maxItems 500
   */
  pages: string[];
  do: ("show" | "hide" | "discard") | ("note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene");
}
export interface ForkOptions {
  /**
   * The fork's last action. By default, the latest.
   */
  at?: number | null;
  name?: string | null;
  without_retracted?: boolean;
}
/**
 * The first GM's key and link, and those of every seat. They are given this once.
 */
export interface Founded {
  id: string;
  key: string;
  link: string;
  seats: SeatLink[];
}
export interface SeatLink {
  seat: string;
  name: string;
  role: "gm" | "player" | "spectator";
  key: string;
  link: string;
}
/**
 * The fields of a `frame_scene`, and the pictures to narrate after it.
 */
export interface Framing {
  title: string;
  situation?: string;
  place?: string;
  pictures?: Projections_Shapes__Picture[];
}
export interface Projections_Shapes__Picture {
  image?: string;
  alt?: string;
}
export interface GameInfo {
  name: string;
  title: string;
  summary: string;
  options: OptionInfo[];
  events: string[];
}
export interface OptionInfo {
  name: string;
  kind: string;
  label: string;
}
export interface Games {
  games: GameInfo[];
}
export interface HeardName {
  name: string;
  text: string;
  line: number;
}
export interface Hit {
  action: number;
  text: string;
  parts?: Part[];
  session?: number;
  scene?: string;
  secret?: boolean;
}
export interface Hits {
  hits: Hit[];
  pages: PageHit[];
  suggestions: string[];
  lines?: LineHit[];
}
export interface PageHit {
  id: string;
  title: string;
  kind: "note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene" | "character";
  text: string;
  hidden?: boolean;
  secret?: boolean;
}
/**
 * A line of a transcript.
 */
export interface LineHit {
  text: string;
  session: number;
  line: number;
  scene?: string;
}
export interface HostedSeat {
  seat: string;
  name: string;
  role: "gm" | "player" | "spectator";
}
export interface HostedSeats {
  seats: HostedSeat[];
}
export interface HowFar {
  done: number;
  total: number;
}
/**
 * One line of an import's answer. The last has its `report`, or says why it was `refused`.
 */
export interface ImportLine {
  progress?: ImportProgress;
  report?: ImportReport;
  refused?: Problem;
}
export interface ImportProgress {
  stage: "images" | "notes";
  done: number;
  total: number;
}
export interface ImportReport {
  vault: ImportedVault;
  added: number;
  updated: number;
  unchanged: number;
  images: number;
  pages: Changed[];
  skipped: Skipped[];
}
export interface ImportedVault {
  id?: string;
  name: string;
  new: boolean;
}
export interface Skipped {
  path: string;
  why: string;
}
export interface Imported {
  id: string;
  name: string;
  events: number;
  warning: string;
  seats: SeatLink[];
}
export interface Inbox {
  read: number;
  dismissed: number;
  unread: number;
  calls: OpenCall[];
}
export interface OpenCall {
  why: "turn" | "rule" | "whisper" | "mention";
  action: number;
  at: string;
  text: string;
}
export interface Invitation {
  name: string;
  game: string;
  seats: {
    [k: string]: string;
  };
}
/**
 * A page with the first few sentences of its secret that the table has not been told.
 */
export interface Keeping {
  image?: string;
  alt?: string;
  id: string;
  title: string;
  kind: "note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene" | "character";
  hidden?: boolean;
  untold: Untold[];
  count: number;
}
/**
 * A sentence of a page's secret part.
 */
export interface Untold {
  text: string;
  known_to: string[];
}
export interface Ledger {
  changes: LedgerLine[];
}
export interface LedgerLine {
  character: string;
  name: string;
  part: string;
  label: string;
  before?: string | number;
  after?: string | number;
  action: number;
  at: string;
  cause: string;
  cause_parts: Part[];
  seat: string | null;
  by: string;
}
export interface Link {
  link: string;
}
export interface Listed {
  image?: string;
  alt?: string;
  id: string;
  title: string;
  kind: "note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene" | "character";
  hidden?: boolean;
}
export interface LookedUp {
  links: {
    [k: string]: Listed;
  };
  pages: {
    [k: string]: Listed;
  };
  places: {
    [k: string]: Listed;
  };
  missing: {
    [k: string]: string;
  };
  names: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
export interface Lookup {
  /**
   * @maxItems 500
   */
  targets?: string[];
  /**
   * @maxItems 500
   */
  ids?: string[];
  /**
   * @maxItems 500
   *
   * Items: An action, and a `link` in its tree.
   */
  places?: string[];
  /**
   * @maxItems 500
   */
  actions?: number[];
}
export interface Mention {
  action: number;
  at: string;
  text: string;
  parts: Part[];
  how: "play" | "link" | "name" | "added";
  session?: number;
  scene?: SceneName;
}
export interface SceneName {
  action: number;
  title: string;
  summary?: string;
}
export interface Mentions {
  mentions: Mention[];
}
export interface Mirroring {
  mirror: boolean;
}
export interface Moves {
  moves: {
    [k: string]: Permission;
  };
}
export interface NewCampaign {
  name: string;
  game: string;
  options?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[^\u0000]+$".
     */
    [k: string]: boolean | number | null;
  } | null;
  /**
   * The name of the first GM seat.
   */
  gm?: string;
  /**
   * For Freeform: a name from `GET /api/designs`.
   */
  design?: string | null;
}
export interface NewLink {
  /**
   * A seat's id or name. By default, the first GM's.
   */
  seat?: string | null;
}
export interface NewName {
  name: string;
}
export interface NewNames {
  names: HeardName[];
}
export interface PageHistory {
  first?: Mention;
  last?: Mention;
  threads: ThreadLine[];
  heard?: LineHit[];
}
export interface ThreadLine {
  id: string;
  text: string;
  tree: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  action: number;
  session?: number;
  age: number;
  came_up: When;
  pages: Listed[];
  asleep?: boolean;
  secret?: boolean;
}
export interface When {
  action: number;
  session?: number;
  ago: number;
}
export interface PageList {
  pages: Listed[];
}
export interface PageView {
  image?: string;
  alt?: string;
  id: string;
  title: string;
  kind: "note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene" | "character";
  hidden?: boolean;
  version: number;
  text: string;
  tree: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  format?: "markdown";
  secret?: string;
  secret_tree?: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  tables?: Rollable[];
  lists?: Rollable[];
  clues: ClueLine[];
  untold?: Untold[];
  aliases: string[];
  former: string[];
  links: string[];
  backlinks: string[];
  linked: {
    [k: string]: Listed;
  };
  owner?: string;
  may_edit: boolean;
  hidden_titles: string[];
  behind?: boolean;
  at_hand?: boolean;
  path?: string;
  folder?: string;
  tags?: string[];
  framing?: Framing;
}
/**
 * A list or a dice table. `roll_on_table` takes its `part` and `table`.
 */
export interface Rollable {
  part: "text" | "secret";
  table: number;
  heading?: string;
  dice: string;
  rows: number;
  problem?: string;
}
/**
 * Messages for Discord, in order.
 */
export interface Parts {
  parts: string[];
}
/**
 * It is read in this order: lead, text, note, quote, coda.
 */
export interface Passage {
  lead?: string;
  text: string;
  tree?: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  note?: string;
  quote?: string;
  coda?: string;
  action?: number;
  tone?: "situation" | "secret" | "summary";
  pinned?: boolean;
  target?: string;
  image?: Portrait;
}
export interface Portrait {
  id: string;
  alt: string;
}
export interface Passages {
  passages: Answer[];
}
export interface Prep {
  stopped?: Stopped;
  characters: PrepCharacter[];
  threads: ThreadLine[];
  asleep: number;
  clocks: PrepClock[];
  unmet: Unmet[];
  secrets: Keeping[];
  at_hand: Listed[];
  scenes: Listed[];
  parts: PrepPart[];
}
/**
 * The last scene of the latest session that had one.
 */
export interface Stopped {
  session: number;
  scene: SceneName;
  lines: Mention[];
}
export interface PrepCharacter {
  id: string;
  name: string;
  quiet_for: number;
  action: number;
  untested_for?: number;
  pressures?: Pressure[];
}
export interface Pressure {
  npc: string;
  title: string;
  how?: string;
}
export interface PrepClock {
  segments: number;
  filled: number;
  name: string;
  id: string;
  secret?: boolean;
}
export interface Unmet {
  image?: string;
  alt?: string;
  id: string;
  title: string;
  kind: "note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene" | "character";
  hidden?: boolean;
  met: When;
}
export interface PrepPart {
  heading: string;
  lines: PrepLine[];
}
export interface PrepLine {
  lead: string;
  text: string;
  action?: number;
  quote?: string;
}
export interface Preview {
  seq: number;
  struck: number[];
  restored: number[];
  dependents: number[];
  actions: Affected[];
  changes: Change[];
}
/**
 * Each sentence of `text` may end with the lines that it rests on, as in `[12, 40-42]`.
 */
export interface Proposal {
  text: string;
  /**
   * With none, it is a chat's answer about a whole session.
   */
  scene?: number | null;
  /**
   * For the sentences that cite nothing themselves.
   *
   * @maxItems 100
   */
  cites?: number[];
  seen?: number | null;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
export interface PushStatus {
  key: string;
  subscribed: boolean;
  device?: string;
  delivery?: Delivery;
}
export interface QrCode {
  rows: string[];
}
export interface Reached {
  address: string;
  qr: string[];
  way: "local" | "own" | "room" | "tailscale" | "cloudflared";
  state: "starting" | "open" | "lost";
  who: string;
  lasts: string;
  news: string;
}
/**
 * A document as JSON.
 */
export interface Recap {
  scope: "session" | "previously" | "since" | "story" | "book" | "arc" | "sheet" | "npc";
  title: string;
  subtitle: string;
  edition: "gm" | "table";
  length?: "brief" | "summary" | "full";
  session?: number;
  at?: string;
  attendance?: string[];
  unsummed?: number;
  sections: Section[];
}
export interface Section {
  kind:
    | "foreword"
    | "attendance"
    | "turning_points"
    | "scene"
    | "interlude"
    | "unsummed"
    | "new"
    | "stopped"
    | "changes"
    | "threads"
    | "chapter"
    | "contents"
    | "cast"
    | "sheet"
    | "arc"
    | "luck"
    | "summary"
    | "cover"
    | "page";
  layout: "prose" | "list" | "facts";
  level: 2 | 3;
  heading?: string;
  action?: number;
  id?: string;
  passages: Passage[];
  chart?: Chart;
}
export interface RecapEdits {
  version: number;
  title?: string;
  foreword?: string;
  attendance?: string[];
}
export interface RecapToPost {
  /**
   * By default, the latest.
   */
  session?: number | null;
}
export interface RememberedSeat {
  campaign: string;
  title: string;
  seat: string;
  name: string;
  role: "gm" | "player" | "spectator";
  key: string;
}
export interface RememberedSeats {
  seats: RememberedSeat[];
}
export interface ReturnStatus {
  key: string;
  link: string;
  number?: number;
  status: "waiting" | "let_back" | "turned_away";
}
export interface Returner {
  seat: string;
  /**
   * The key to make, if one is made: 20 random bytes. Then a lost answer does not lose it.
   */
  key?: string | null;
}
export interface SampleInfo {
  id: string;
  name: string;
  game: string;
  about: string;
}
export interface Samples {
  samples: SampleInfo[];
}
export interface SceneNotes {
  changes: SourceLine[];
  weightiest: SourceLine[];
  ending: SourceLine[];
  basis: DraftBasis;
}
/**
 * To confirm one that is withheld, send its text and basis again.
 */
export interface SceneSummary {
  text?: string;
  by: string;
  withheld?: "retracted" | "struck" | "left_out" | "hidden";
  basis: DraftBasis;
}
export interface SeatTaken {
  id: string;
  key: string;
  link: string;
}
export interface SheetAt {
  seq: number;
  character: {
    [k: string]: unknown;
  };
  lines: SheetLine[];
}
export interface SheetLine {
  part: string;
  label: string;
  value: string | number;
  note?: string;
  source?: WordsSource;
}
/**
 * Where words were written: what `correct_wording` and `retract` take.
 */
export interface WordsSource {
  action: number;
  field: string;
}
export interface SourcePart {
  session: number;
  title: string;
  seq: number;
  instructions: string;
  scenes: SourceScene[];
  next?: number;
}
export interface SourceScene {
  scene: number;
  title: string;
  summary?: string;
  words: number;
  lines: SourceLine[];
}
/**
 * As a browser's `PushSubscription.toJSON()` gives it.
 */
export interface Subscription {
  endpoint: string;
  keys: PushKeys;
  expirationTime?: number | null;
}
export interface Suggested {
  image?: string;
  alt?: string;
  id: string;
  title: string;
  kind: "note" | "npc" | "place" | "faction" | "thing" | "handout" | "scene" | "character";
  hidden?: boolean;
  name: string;
  link: string;
}
export interface Suggestions {
  pages: Suggested[];
}
export interface ThreadHistory {
  id: string;
  text: string;
  tree: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  action: number;
  session?: number;
  age: number;
  came_up: When;
  pages: Listed[];
  asleep?: boolean;
  secret?: boolean;
  history: Mention[];
}
export interface Threads {
  threads: ThreadLine[];
  secret_clocks: PrepClock[];
}
export interface ToCopy {
  parts: string[];
  transcript: boolean;
  seq: number;
}
export interface ToRestore {
  campaign: string;
}
export interface TranscriptLine {
  index: number;
  speaker?: string;
  text: string;
  seconds?: number;
  seat?: string;
  scene?: number;
}
export interface TranscriptLines {
  lines: TranscriptLine[];
}
export interface TranscriptOutline {
  action: number;
  lines: number;
  timed: boolean;
  guessed: boolean;
  offset: number;
  speakers: TranscriptSpeaker[];
  scenes: TranscriptScene[];
}
export interface TranscriptSpeaker {
  speaker: string;
  lines: number;
  seat?: string | null;
}
export interface TranscriptScene {
  scene: number;
  title: string;
  seconds: number;
  lines: number;
  marked?: number;
}
/**
 * A roll that got no narration in play.
 */
export interface UntoldRoll {
  action: number;
  text: string;
  narration?: string;
  version: number;
}
export interface Verdict {
  campaign: string;
  events: number;
  withheld: number;
  files: number;
  omitted: number;
  hash: string;
  continues_from?: number;
}
export interface VersionLine {
  version: number;
  action: number;
  at: string;
  command: string;
  seat?: string;
  by?: string;
  changed: string[];
  restores?: number;
}
export interface Versions {
  versions: VersionLine[];
}
export interface ViewAt {
  seq: number;
  view: {
    [k: string]: unknown;
  };
}
export interface Visitor {
  name: string;
  /**
   * The key to make, if one is made: 20 random bytes. Then a lost answer does not lose it.
   */
  key?: string | null;
}
export interface Webhook {
  url: string;
  /**
   * Post the story as it happens. By default, as before.
   */
  mirror?: boolean | null;
}
export interface WholeProfile {
  version: number;
  pronouns?: string;
  description?: string;
  backstory?: string;
  tree: (
    | string
    | Group
    | Heading
    | Callout
    | ItemList
    | Item
    | Cell
    | Code
    | Divider
    | WebLink
    | PageLink
    | Projections_Markup_Tree__Picture
  )[];
  links: string[];
}
export interface Withdrawal {
  /**
   * The key to make, if one is made: 20 random bytes. Then a lost answer does not lose it.
   */
  key: string | null;
}
export interface WrapUp {
  session: number;
  title: string;
  scenes: WrapUpScene[];
  attendance?: Attending;
  transcript?: TranscriptOutline;
  writer?: WriterNotice;
}
export interface WrapUpScene {
  scene: number;
  title: string;
  version: number;
  summary?: SceneSummary;
  drafts: SceneDraft[];
  notes?: SceneNotes;
  rolls: UntoldRoll[];
}
/**
 * Where words would go, if a GM asked for drafts.
 */
export interface WriterNotice {
  origin: string;
  model: string;
}
/**
 * One line of the answer. The last is `finished`, or says why the rest was `refused`.
 */
export interface WriterLine {
  progress?: WriterProgress;
  draft?: SceneDraft;
  refused?: Problem;
  finished?: boolean;
}
/**
 * In questions to the writer. A long scene takes several.
 */
export interface WriterProgress {
  scene: number;
  done: number;
  total: number;
}
export interface Server_Api_Routes_Backups__Uploaded {
  name: string;
}
export interface Server_Api_Routes_Images__Uploaded {
  id: string;
}
export interface Answers {
  "GET healthz": {
    [k: string]: string;
  };
  "GET api/games": Games;
  "GET api/schema.json": {
    [k: string]: unknown;
  };
  "GET api/designs": Designs;
  "GET api/designs/{design}": {
    [k: string]: unknown;
  };
  "GET ./design": {
    [k: string]: unknown;
  };
  "GET api/campaigns": Campaigns;
  "POST api/campaigns": Founded;
  "GET api/samples": Samples;
  "POST api/samples/{sample}": Founded;
  "PATCH .": Campaigns;
  "DELETE .": Deleted;
  "GET ./links": HostedSeats;
  "POST ./links": SeatLink;
  "POST ./forks": Founded;
  "GET ./export": unknown;
  "POST api/imports": Imported;
  "GET api/progress": HowFar;
  "GET api/reach": Reached;
  "GET metrics": unknown;
  "GET api/backups": BackupList;
  "POST api/backups": Server_Api_Routes_Backups__Uploaded;
  "GET api/backups/{backup}": unknown;
  "GET api/backups/{backup}/campaigns": Campaigns;
  "POST api/backups/{backup}/restores": Imported;
  "GET api/device/seats": RememberedSeats;
  "DELETE api/device/seats": RememberedSeats;
  "PUT api/device/{campaign_id}": RememberedSeat;
  "GET ./invitation": Invitation;
  "POST ./seats": SeatTaken;
  "POST ./returns": ReturnStatus;
  "POST ./returns/withdrawals": {
    [k: string]: string;
  };
  "POST ./commands": Done;
  "POST ./preview": Preview;
  "POST ./pages": DoneToPages;
  "GET ./pages": PageList;
  "GET ./view": ViewAt;
  "GET ./timeline": Entries;
  "GET ./inbox": Inbox;
  "GET ./log": Events;
  "GET ./characters/{character}": SheetAt;
  "GET ./characters/{character}/ledger": Ledger;
  "GET ./shared-sheet/ledger": Ledger;
  "GET ./clocks/{clock}/ledger": Ledger;
  "GET ./actions/{action}/words": ActionWords;
  "GET ./actions/{action}/copies": Copies;
  "GET ./moves": Moves;
  "GET ./recap/edits": RecapEdits;
  "GET ./search": Hits;
  "GET ./ask": Passages;
  "GET ./threads": Threads;
  "GET ./threads/{thread}": ThreadHistory;
  "GET ./prep": Prep;
  "GET ./pages/{page}": PageView;
  "GET ./pages/{page}/versions": Versions;
  "GET ./pages/{page}/mentions": Mentions;
  "GET ./pages/{page}/history": PageHistory;
  "GET ./folders": Filing;
  "GET ./at-hand": PageList;
  "GET ./titles": Suggestions;
  "POST ./lookup": LookedUp;
  "POST ./markup": DraftTree;
  "GET ./characters/{character}/profile": WholeProfile;
  "POST ./images": Server_Api_Routes_Images__Uploaded;
  "GET ./images/{image}": unknown;
  "POST ./vault": ImportLine;
  "GET ./vault": unknown;
  "GET ./recap": Recap | Parts;
  "GET ./recap/previously": Recap | Parts;
  "GET ./recap/since": Recap | Parts;
  "GET ./recap/story": Recap | Parts;
  "GET ./wrap-up": WrapUp;
  "GET ./contents": Contents;
  "GET ./book": Recap | Parts;
  "GET ./characters/{character}/arc": Recap | Parts;
  "GET ./characters/{character}/sheet": Recap | Parts;
  "GET ./cast/{npc}": Recap | Parts;
  "POST ./transcript": TranscriptOutline;
  "GET ./transcript": TranscriptLines;
  "GET ./source": SourcePart;
  "GET ./source/chat": ToCopy;
  "GET ./names": NewNames;
  "POST ./drafts": Drafts;
  "POST ./wrap-up/drafts": WriterLine;
  "GET ./archive": unknown;
  "POST ./verify": Verdict;
  "POST ./qr": QrCode;
  "GET ./discord": DiscordStatus;
  "POST ./discord": DiscordStatus;
  "PATCH ./discord": DiscordStatus;
  "DELETE ./discord": DiscordStatus;
  "POST ./discord/recap": DiscordStatus;
  "POST ./discord/retries": DiscordStatus;
  "POST ./discord/dismissals": DiscordStatus;
  "PUT ./discord/user": DiscordStatus;
  "GET ./push": PushStatus;
  "POST ./push": PushStatus;
  "DELETE ./push": PushStatus;
}
