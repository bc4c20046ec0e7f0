// What opens over the table, or in another place. Code beneath this file reaches these as `table.views`, so one view can
// open any other without a ring of imports.

export { showCharacterMenu as characterMenu } from "../characters/menu.js";
export { startClock } from "../desk/clocks.js";
export { invite, showSeatMenu as seat } from "../desk/inviting.js";
export { showLines as lines } from "../desk/lines.js";
export { showMovingIn as movingIn } from "../desk/moving_in.js";
export { showOptions as options } from "../desk/options.js";
export { passTurn } from "../desk/turns.js";
export { showTray as tray } from "../dice/tray.js";
export { showArchive as archive } from "../history/archive.js";
export { showAudit as audit, showSecretClock as secretClock } from "../history/audit.js";
export { showEntryMenu as entryMenu } from "../history/entry_menu.js";
export { showClockLedger as clockLedger, showLedger as ledger } from "../history/ledger.js";
export { showMoment as moment } from "../history/moment.js";
export { revise } from "../history/revise.js";
export { travel } from "../history/travel.js";
export { showSheetWords as sheetWords, showWords as words } from "../history/wording.js";
export { showImport as importNotes } from "../notes/importing.js";
export { showDiscord as discord } from "../notifications/discord.js";
export { showNotifications as notifications } from "../notifications/mine.js";
export { editPage, newPage } from "../pages/editor.js";
export { showPages as pages, showSearch as search, showShelf as shelf, showWorld as world } from "../pages/list.js";
export { addMention } from "../pages/mentions.js";
export { showPage as page } from "../pages/page.js";
export { bringOn } from "../pages/playing.js";
export { changePages } from "../pages/together.js";
export { choosePortrait as portrait } from "../pages/uploads.js";
export { showPrep as prep } from "../prep/prep.js";
export { showDocument as document } from "../recaps/reader.js";
export { showRecaps as recaps } from "../recaps/recaps.js";
export { followTable, showOwnLink as ownLink } from "../seats/links.js";
export { showStory as story } from "../story/contents.js";
export { showGuide as guide } from "../table/guide.js";
export { showMenu as menu } from "../table/menu.js";
export { showThread as thread, showThreads as threads } from "../threads/threads.js";
export { showLine as transcript } from "../wrap_up/spoken.js";
export { showScene as sceneSummary, showWrapUp as wrapUp } from "../wrap_up/wrap_up.js";
