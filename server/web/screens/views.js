// The views that are fetched only when first opened. Code beneath this file reaches them as `table.views`, so a view can
// open any other without a ring of imports.

import { Refusal } from "../core/api.js";
import { styled } from "../ui/stylesheet.js";

/**
 * @template Module
 * @template {unknown[]} Args
 * @param {() => Promise<Module>} load @param {(module: Module) => (...args: Args) => unknown} choose
 * @returns {(...args: Args) => Promise<unknown>}
 */
function lazy(load, choose) {
  const unreachable = () =>
    Promise.reject(
      new Refusal({ code: "unavailable", message: "That needs the server. Reload the page when it is back." }),
    );
  return async (...args) => choose(await load().catch(unreachable))(...args);
}

export const views = {
  archive: lazy(
    () => import("../reading/archive.js"),
    (module) => module.showArchive,
  ),
  audit: lazy(
    () => import("../history/audit.js"),
    (module) => module.showAudit,
  ),
  cast: lazy(
    () => import("../desk/cast.js"),
    (module) => module.showCast,
  ),
  document: lazy(
    () => import("../reading/reader.js"),
    (module) => module.showDocument,
  ),
  drafts: lazy(
    () => import("../table/drafts.js"),
    (module) => module.showDrafts,
  ),
  entryMenu: lazy(
    () => import("../history/entry_menu.js"),
    (module) => module.showEntryMenu,
  ),
  guide: lazy(
    () => import("../reading/guide.js"),
    (module) => module.showGuide,
  ),
  invite: lazy(
    () => import("../desk/inviting.js"),
    (module) => module.invite,
  ),
  ledger: lazy(
    () => import("../history/ledger.js"),
    (module) => module.showLedger,
  ),
  moment: lazy(
    () => import("../history/moment.js"),
    (module) => module.showMoment,
  ),
  notes: lazy(
    () => import("../desk/notes.js"),
    (module) => module.showNotes,
  ),
  options: lazy(
    () => import("../desk/options.js"),
    (module) => module.showOptions,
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
  search: lazy(
    () => import("../reading/search.js"),
    (module) => module.showSearch,
  ),
  seat: lazy(
    () => import("../desk/inviting.js"),
    (module) => module.showSeatMenu,
  ),
  share: lazy(
    () => import("../ui/share.js"),
    (module) => module.share,
  ),
  sheetWords: lazy(
    () => import("../history/wording.js"),
    (module) => module.showSheetWords,
  ),
  travel: lazy(
    () => import("../history/travel.js"),
    (module) => module.travel,
  ),
  wrapUp: lazy(
    () => styled(import("../recaps/wrap_up.js"), "wrap_up"),
    (module) => module.showWrapUp,
  ),
};
