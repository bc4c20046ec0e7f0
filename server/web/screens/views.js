// The views that are fetched only when first opened. Code beneath this file reaches them as `table.views`, so a view can
// open any other without a ring of imports.

import { lazy, onDemand } from "../ui/lazy.js";
import { styled } from "../ui/stylesheet.js";

/** @template Module @param {Promise<Module>} module */
const forPages = (module) => styled(module, "markup", "pages");

const boundaryForms = () => import("../desk/boundary_forms.js");

export const views = {
  composing: onDemand(() => forPages(import("../pages/composing.js"))),
  delivery: onDemand(() => import("../notifications/status.js")),
  clocks: onDemand(() => styled(import("../clocks/clocks.js"), "dice")),
  dice: onDemand(() => styled(import("../dice/thrown.js"), "dice")),
  entries: onDemand(() => styled(import("../pages/entries.js"), "markup")),
  idle: onDemand(() => import("../table/idle.js")),
  pickers: onDemand(() => import("../pages/picker.js")),
  pushOffer: onDemand(() => import("../notifications/offer.js")),
  pageRows: onDemand(() => forPages(import("../pages/rows.js"))),
  posts: onDemand(() => styled(import("../table/posts.js"), "posts")),
  whatHappened: onDemand(() => import("../recaps/what_happened.js")),
  whispers: onDemand(() => import("../table/whispers.js")),

  addMention: lazy(
    () => forPages(import("../pages/mentions.js")),
    (module) => module.addMention,
  ),
  archive: lazy(
    () => import("../reading/archive.js"),
    (module) => module.showArchive,
  ),
  audit: lazy(
    () => import("../history/audit.js"),
    (module) => module.showAudit,
  ),
  begin: lazy(boundaryForms, (module) => module.begin),
  backstory: lazy(
    () => forPages(import("../people/profile.js")),
    (module) => module.showBackstory,
  ),
  bringOn: lazy(
    () => forPages(import("../pages/playing.js")),
    (module) => module.bringOn,
  ),
  discord: lazy(
    () => import("../notifications/discord.js"),
    (module) => module.showDiscord,
  ),
  characterMenu: lazy(
    () => import("../table/character_menu.js"),
    (module) => module.showCharacterMenu,
  ),
  clockLedger: lazy(
    () => import("../history/ledger.js"),
    (module) => module.showClockLedger,
  ),
  describe: lazy(
    () => forPages(import("../people/profile.js")),
    (module) => module.describe,
  ),
  document: lazy(
    () => import("../reading/reader.js"),
    (module) => module.showDocument,
  ),
  drafts: lazy(
    () => import("../table/drafts.js"),
    (module) => module.showDrafts,
  ),
  editPage: lazy(
    () => forPages(import("../pages/editor.js")),
    (module) => module.editPage,
  ),
  endSession: lazy(boundaryForms, (module) => module.endSession),
  endStory: lazy(boundaryForms, (module) => module.endStory),
  entryMenu: lazy(
    () => import("../history/entry_menu.js"),
    (module) => module.showEntryMenu,
  ),
  frameScene: lazy(boundaryForms, (module) => module.frameScene),
  followTable: lazy(
    () => import("../seats/links.js"),
    (module) => module.followTable,
  ),
  guide: lazy(
    () => import("../reading/guide.js"),
    (module) => module.showGuide,
  ),
  importNotes: lazy(
    () => import("../notes/importing.js"),
    (module) => module.showImport,
  ),
  insertPicture: lazy(
    () => forPages(import("../pages/uploads.js")),
    (module) => module.insertPicture,
  ),
  invite: lazy(
    () => import("../desk/inviting.js"),
    (module) => module.invite,
  ),
  ledger: lazy(
    () => import("../history/ledger.js"),
    (module) => module.showLedger,
  ),
  lines: lazy(
    () => import("../desk/lines.js"),
    (module) => module.showLines,
  ),
  menu: lazy(
    () => import("../table/menu.js"),
    (module) => module.showMenu,
  ),
  moment: lazy(
    () => import("../history/moment.js"),
    (module) => module.showMoment,
  ),
  movingIn: lazy(
    () => import("../desk/moving_in.js"),
    (module) => module.showMovingIn,
  ),
  newPage: lazy(
    () => forPages(import("../pages/editor.js")),
    (module) => module.newPage,
  ),
  notifications: lazy(
    () => import("../notifications/mine.js"),
    (module) => module.showNotifications,
  ),
  options: lazy(
    () => import("../desk/options.js"),
    (module) => module.showOptions,
  ),
  ownLink: lazy(
    () => import("../seats/links.js"),
    (module) => module.showOwnLink,
  ),
  page: lazy(
    () => forPages(import("../pages/page.js")),
    (module) => module.showPage,
  ),
  pages: lazy(
    () => forPages(import("../pages/list.js")),
    (module) => module.showPages,
  ),
  passTurn: lazy(
    () => import("../desk/turns.js"),
    (module) => module.passTurn,
  ),
  portrait: lazy(
    () => forPages(import("../pages/uploads.js")),
    (module) => module.choosePortrait,
  ),
  recaps: lazy(
    () => import("../reading/recaps.js"),
    (module) => module.showRecaps,
  ),
  revise: lazy(
    () => import("../history/revise.js"),
    (module) => module.revise,
  ),
  sceneSummary: lazy(
    () => styled(import("../recaps/wrap_up.js"), "wrap_up"),
    (module) => module.showScene,
  ),
  seat: lazy(
    () => import("../desk/inviting.js"),
    (module) => module.showSeatMenu,
  ),
  sheetWords: lazy(
    () => import("../history/wording.js"),
    (module) => module.showSheetWords,
  ),
  startClock: lazy(
    () => import("../clocks/clocks.js"),
    (module) => module.startClock,
  ),
  travel: lazy(
    () => import("../history/travel.js"),
    (module) => module.travel,
  ),
  tray: lazy(
    () => styled(import("../dice/tray.js"), "dice"),
    (module) => module.showTray,
  ),
  vault: lazy(
    () => import("../notes/vault.js"),
    (module) => module.showVault,
  ),
  wrapUp: lazy(
    () => styled(import("../recaps/wrap_up.js"), "wrap_up"),
    (module) => module.showWrapUp,
  ),
  words: lazy(
    () => import("../history/wording.js"),
    (module) => module.showWords,
  ),
};
