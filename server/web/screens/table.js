// The table: it connects, and tells the reader what is new.

import { sleep } from "../core/api.js";
import { keepDraftsFor } from "../core/drafts.js";
import { install, staysFor } from "../core/installing.js";
import { Table } from "../core/table.js";
import drives from "../games/drives/index.js";
import freeform from "../games/freeform/index.js";
import generators from "../games/generators/index.js";
import { SavedSeat } from "../seats/saving.js";
import { urgentBanners } from "../table/banners.js";
import { searchOnKey } from "../table/header.js";
import { layout } from "../table/layout.js";
import { PAUSING, pauseButton } from "../table/pausing.js";
import { leavePerspective } from "../table/perspective.js";
import { here, restorePlace } from "../table/places.js";
import { resume } from "../table/resuming.js";
import { waitsOn } from "../table/waiting.js";
import { closeAll, showInEveryDialog } from "../ui/dialog.js";
import { redraw, redrawSoon, show } from "../ui/drawing.js";
import { when } from "../ui/html.js";
import { announce, forgetAnnouncements } from "../ui/notices.js";
import { stayAboveKeyboard } from "../ui/shims.js";
import { frontScreen, showHome } from "./home.js";
import { openAddress, otherPlace } from "./places.js";
import * as views from "./views.js";

/** @type {Record<string, unknown>} */
const GAMES = { drives, freeform, generators };
const INSTALL_AFTER_MS = 1000;
const MINUTE_MS = 60_000;
const MOST_RESUMING_MS = 3000; // After that the table is drawn, and the reader's place is found later.

/** @param {string} campaign @param {string} key @param {URLSearchParams} link It may name an entry or a page to show. */
export function showTable(campaign, key, link) {
  let isSeated = false;
  /** @type {{text: string}[]} */
  let waits = [];

  const table = new Table(campaign, key, views, (message, news = []) => {
    if (table.connection.state === "refused" || table.connection.state === "dismissed") return turnAway(table, saved);
    if (message?.type === "welcome") saved.welcome(link.has("joined"));
    if (message) saved.note();
    else if (!isSeated && table.connection.state === "lost" && saved.restore()) sit();
    if (isSeated) tell(news);
    if (message?.type === "welcome") (isSeated ? resume : sit)(table);
    if (message) redrawSoon();
    else redraw();
  });
  const saved = new SavedSeat(table);

  async function sit() {
    isSeated = true;
    document.addEventListener("visibilitychange", () => resume(table));
    const resumed = Promise.race([resume(table), sleep(MOST_RESUMING_MS)]);
    table.game = /** @type {Game} */ (GAMES[table.live.campaign.game]);
    await resumed;
    waits = waitsOn(table);
    keepDraftsFor(table.kept(), redraw);
    show(() => layout(table, otherPlace(table)));
    restorePlace((address) => openAddress(table, address));
    addEventListener("popstate", () => {
      if (!isAtThisSeat()) return;
      if (!history.state?.isLooking) leavePerspective(table, false);
      restorePlace((address) => openAddress(table, address));
    });
    staysFor(isAtThisSeat);
    addEventListener("keydown", searchOnKey);
    stayAboveKeyboard();
    setTimeout(install, INSTALL_AFTER_MS);
    showInEveryDialog((look) => ({
      control: when(look !== PAUSING, () => pauseButton(table)),
      notices: urgentBanners(table),
    }));
    setInterval(redraw, MINUTE_MS); // A session can go stale with nothing said.
    const [action, page] = [Number(link.get("action")), link.get("page")];
    if (action) table.views.moment(table, action);
    if (page && !link.has("place")) table.views.page(table, page);
  }

  /** Whether the address is only another view of what this page is showing. */
  function isAtThisSeat() {
    const address = here();
    const isSame = address.get("campaign") === campaign && address.get("seat") === table.seat;
    return isSame && !address.has("key") && !address.has("action") && (address.has("place") || !address.has("page"));
  }

  /** @param {Wire.Entry[]} news */
  function tell(news) {
    if (news.length) table.perspective?.refresh().then(redraw);
    if (table.inbox.isChangedBy(news)) table.inbox.fetchCalls().then(redraw);
    if (news.some(({ erases }) => erases)) forgetAnnouncements();
    for (const { text, undone, secret } of news) if (!undone && !(secret && table.perspective)) announce(text);
    for (const { text } of waitsOn(table))
      if (!waits.some((old) => old.text === text)) announce(`Waiting on you. ${text}`);
    waits = waitsOn(table);
  }

  const excuse = () => table.connection.refusal || "The server is not answering. Trying again.";
  show(() => frontScreen("Finding your seat…", table.connection.state === "lost" && excuse(), ""));
}

/** @param {Table} table @param {SavedSeat} saved */
function turnAway(table, saved) {
  if (saved.tryAnotherKey()) return;
  saved.giveUp();
  closeAll();
  showInEveryDialog(() => ({}));
  staysFor(() => false);
  showHome(table.connection.refusal);
}
