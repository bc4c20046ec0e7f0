// What opens over the table, or in another place. Code beneath this file reaches these as `table.views`, so one view can
// open any other without a ring of imports.

import { showCharacterMenu } from "../characters/menu.js";
import { describe } from "../characters/profile.js";
import { begin, endSession, endStory, frameScene } from "../desk/boundary_forms.js";
import { startClock } from "../desk/clocks.js";
import { invite, showSeatMenu } from "../desk/inviting.js";
import { showLines } from "../desk/lines.js";
import { showMovingIn } from "../desk/moving_in.js";
import { showOptions } from "../desk/options.js";
import { passTurn } from "../desk/turns.js";
import { showTray } from "../dice/tray.js";
import { showArchive } from "../history/archive.js";
import { showAudit, showSecretClock } from "../history/audit.js";
import { showEntryMenu } from "../history/entry_menu.js";
import { showClockLedger, showLedger } from "../history/ledger.js";
import { showMoment } from "../history/moment.js";
import { revise } from "../history/revise.js";
import { travel } from "../history/travel.js";
import { showSheetWords, showWords } from "../history/wording.js";
import { showImport } from "../notes/importing.js";
import { showVault } from "../notes/vault.js";
import { showDiscord } from "../notifications/discord.js";
import { showNotifications } from "../notifications/mine.js";
import { editPage, newPage } from "../pages/editor.js";
import { showPages, showSearch, showShelf, showWorld } from "../pages/list.js";
import { addMention } from "../pages/mentions.js";
import { showPage } from "../pages/page.js";
import { bringOn } from "../pages/playing.js";
import { changePages } from "../pages/together.js";
import { choosePortrait, insertPicture } from "../pages/uploads.js";
import { showPrep } from "../prep/prep.js";
import { showDocument } from "../recaps/reader.js";
import { showRecaps } from "../recaps/recaps.js";
import { followTable, showOwnLink } from "../seats/links.js";
import { showStory } from "../story/contents.js";
import { showDrafts } from "../table/drafts.js";
import { showGuide } from "../table/guide.js";
import { showMenu } from "../table/menu.js";
import { tellResult } from "../table/telling.js";
import { showThread, showThreads } from "../threads/threads.js";
import { showLine } from "../wrap_up/spoken.js";
import { showScene, showWrapUp } from "../wrap_up/wrap_up.js";

export const views = {
  addMention,
  archive: showArchive,
  audit: showAudit,
  begin,
  bringOn,
  changePages,
  characterMenu: showCharacterMenu,
  clockLedger: showClockLedger,
  describe,
  discord: showDiscord,
  document: showDocument,
  drafts: showDrafts,
  editPage,
  endSession,
  endStory,
  entryMenu: showEntryMenu,
  followTable,
  frameScene,
  guide: showGuide,
  importNotes: showImport,
  insertPicture,
  invite,
  ledger: showLedger,
  lines: showLines,
  menu: showMenu,
  moment: showMoment,
  movingIn: showMovingIn,
  newPage,
  notifications: showNotifications,
  options: showOptions,
  ownLink: showOwnLink,
  page: showPage,
  pages: showPages,
  passTurn,
  portrait: choosePortrait,
  prep: showPrep,
  recaps: showRecaps,
  revise,
  sceneSummary: showScene,
  search: showSearch,
  seat: showSeatMenu,
  sheetWords: showSheetWords,
  shelf: showShelf,
  secretClock: showSecretClock,
  startClock,
  story: showStory,
  tellResult,
  thread: showThread,
  threads: showThreads,
  transcript: showLine,
  travel,
  tray: showTray,
  vault: showVault,
  words: showWords,
  world: showWorld,
  wrapUp: showWrapUp,
};
