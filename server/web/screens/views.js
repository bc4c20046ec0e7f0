// The views that are fetched only when first opened. Code beneath this file reaches them as `table.views`, so a view can
// open any other without a ring of imports.

import { lazy, onDemand } from "../ui/lazy.js";
import { styled } from "../ui/stylesheet.js";

/** @template Module @param {Promise<Module>} module */
const forPages = (module) => styled(module, "markup", "panel", "pages", "editor");

const boundaryForms = () => import("../desk/boundary_forms.js");

export const views = {
  boxAids: onDemand(() => forPages(import("../composer/aids.js"))),
  delivery: onDemand(() => import("../notifications/status.js")),
  clocks: onDemand(() => styled(import("../desk/clocks.js"), "dice")),
  dice: onDemand(() => styled(import("../dice/thrown.js"), "dice")),
  entries: onDemand(() => styled(import("../pages/entries.js"), "markup")),
  idle: onDemand(() => import("../composer/idle.js")),
  pickers: onDemand(() => import("../pages/picker.js")),
  pushOffer: onDemand(() => import("../notifications/offer.js")),
  pageRows: onDemand(() => forPages(import("../pages/rows.js"))),
  posts: onDemand(() => styled(import("../composer/posts.js"), "posts")),
  whatHappened: onDemand(() => import("../wrap_up/what_happened.js")),
  whispers: onDemand(() => import("../composer/whispers.js")),

  addMention: lazy(() => forPages(import("../pages/mentions.js")), "addMention"),
  archive: lazy(() => import("../history/archive.js"), "showArchive"),
  audit: lazy(() => import("../history/audit.js"), "showAudit"),
  begin: lazy(boundaryForms, "begin"),
  backstory: lazy(() => forPages(import("../characters/profile.js")), "showBackstory"),
  bringOn: lazy(() => forPages(import("../pages/playing.js")), "bringOn"),
  discord: lazy(() => import("../notifications/discord.js"), "showDiscord"),
  characterMenu: lazy(() => import("../characters/menu.js"), "showCharacterMenu"),
  clockLedger: lazy(() => import("../history/ledger.js"), "showClockLedger"),
  describe: lazy(() => forPages(import("../characters/profile.js")), "describe"),
  document: lazy(() => import("../recaps/reader.js"), "showDocument"),
  drafts: lazy(() => import("../table/drafts.js"), "showDrafts"),
  editPage: lazy(() => forPages(import("../pages/editor.js")), "editPage"),
  endSession: lazy(boundaryForms, "endSession"),
  endStory: lazy(boundaryForms, "endStory"),
  entryMenu: lazy(() => import("../history/entry_menu.js"), "showEntryMenu"),
  frameScene: lazy(boundaryForms, "frameScene"),
  followTable: lazy(() => import("../seats/links.js"), "followTable"),
  guide: lazy(() => import("../table/guide.js"), "showGuide"),
  importNotes: lazy(() => import("../notes/importing.js"), "showImport"),
  insertPicture: lazy(() => forPages(import("../pages/uploads.js")), "insertPicture"),
  invite: lazy(() => import("../desk/inviting.js"), "invite"),
  ledger: lazy(() => import("../history/ledger.js"), "showLedger"),
  lines: lazy(() => import("../desk/lines.js"), "showLines"),
  menu: lazy(() => import("../table/menu.js"), "showMenu"),
  moment: lazy(() => import("../history/moment.js"), "showMoment"),
  movingIn: lazy(() => import("../desk/moving_in.js"), "showMovingIn"),
  newPage: lazy(() => forPages(import("../pages/editor.js")), "newPage"),
  notifications: lazy(() => import("../notifications/mine.js"), "showNotifications"),
  options: lazy(() => import("../desk/options.js"), "showOptions"),
  ownLink: lazy(() => import("../seats/links.js"), "showOwnLink"),
  page: lazy(() => forPages(import("../pages/page.js")), "showPage"),
  pages: lazy(() => forPages(import("../pages/list.js")), "showPages"),
  passTurn: lazy(() => import("../desk/turns.js"), "passTurn"),
  portrait: lazy(() => forPages(import("../pages/uploads.js")), "choosePortrait"),
  recaps: lazy(() => import("../recaps/recaps.js"), "showRecaps"),
  revise: lazy(() => import("../history/revise.js"), "revise"),
  sceneSummary: lazy(() => styled(import("../wrap_up/wrap_up.js"), "wrap_up"), "showScene"),
  seat: lazy(() => import("../desk/inviting.js"), "showSeatMenu"),
  sheetWords: lazy(() => import("../history/wording.js"), "showSheetWords"),
  startClock: lazy(() => import("../desk/clocks.js"), "startClock"),
  travel: lazy(() => import("../history/travel.js"), "travel"),
  tray: lazy(() => styled(import("../dice/tray.js"), "dice"), "showTray"),
  vault: lazy(() => import("../notes/vault.js"), "showVault"),
  wrapUp: lazy(() => styled(import("../wrap_up/wrap_up.js"), "wrap_up"), "showWrapUp"),
  tellResult: lazy(() => import("../table/telling.js"), "tellResult"),
  words: lazy(() => import("../history/wording.js"), "showWords"),
};
