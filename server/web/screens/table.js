// The table: it connects, loads the game's screens, and tells the reader what is new.

import { keepDraftsFor } from "../core/drafts.js";
import { forgetSeats, fragment, keepSeat, seatsKept } from "../core/storage.js";
import { Table } from "../core/table.js";
import { ERASING } from "../core/timeline.js";
import { urgentBanners } from "../table/banners.js";
import { layout } from "../table/layout.js";
import { PAUSING, pauseButton } from "../table/pausing.js";
import { resume } from "../table/resuming.js";
import { waitsOn } from "../table/waiting.js";
import { closeAll, showInEveryDialog } from "../ui/dialog.js";
import { redraw, redrawSoon, show } from "../ui/drawing.js";
import { when } from "../ui/html.js";
import { announce, forgetAnnouncements } from "../ui/notices.js";
import { frontScreen } from "./frame.js";
import { views } from "./views.js";

const MINUTE_MS = 60_000;
const MOST_RESUMING_MS = 3000; // After that the table is drawn, and the reader's place is found later.

/** @param {string} campaign @param {string} key @param {URLSearchParams} link It may name an entry or a page to show. */
export function showTable(campaign, key, link) {
  let isSeated = false;
  /** @type {{text: string}[]} */
  let waits = [];

  const table = new Table(campaign, key, views, (message, news = []) => {
    if (table.connection.state === "refused" || table.connection.state === "dismissed") return turnAway(table);
    if (message?.type === "welcome") greet(table);
    if (isSeated) tell(news);
    if (message?.type === "welcome") (isSeated ? resume : sit)(table);
    if (message) redrawSoon();
    else redraw();
  });

  async function sit() {
    isSeated = true;
    document.addEventListener("visibilitychange", () => resume(table));
    const resumed = Promise.race([resume(table), new Promise((resolve) => setTimeout(resolve, MOST_RESUMING_MS))]);
    const [game] = await Promise.all([import(`../games/${table.live.campaign.game}/index.js`), resumed]);
    table.game = game.default;
    waits = waitsOn(table);
    keepDraftsFor(table.kept(), redraw);
    show(() => layout(table));
    showInEveryDialog((look) => ({
      control: when(look !== PAUSING, () => pauseButton(table)),
      notices: urgentBanners(table),
    }));
    setInterval(redraw, MINUTE_MS); // A session can go stale with nothing said.
    const [action, page] = [Number(link.get("action")), link.get("page")];
    if (action) table.views.moment(table, action);
    if (page) table.views.page(table, page);
  }

  /** @param {Wire.Entry[]} news */
  function tell(news) {
    if (news.length) table.perspective?.refresh().then(redraw);
    if (table.inbox.isChangedBy(news)) table.inbox.fetchCalls().then(redraw);
    if (news.some(({ kind }) => ERASING.includes(kind))) forgetAnnouncements();
    for (const { text, undone, secret } of news) if (!undone && !(secret && table.perspective)) announce(text);
    for (const { text } of waitsOn(table))
      if (!waits.some((old) => old.text === text)) announce(`Waiting on you. ${text}`);
    waits = waitsOn(table);
  }

  const excuse = () => table.connection.refusal || "The server is not answering. Trying again.";
  show(() => frontScreen("Finding your seat…", table.connection.state === "lost" && excuse(), ""));
}

/**
 * Once the browser holds the key, it leaves the address bar, where a shared screen would show it.
 * @param {Table} table
 */
function greet(table) {
  const { id: campaign, seat, live } = table;
  if (keepSeat({ campaign, seat, title: live.campaign.name, key: table.api.key, ...live.seats[seat] })) {
    history.replaceState(null, "", fragment({ campaign, seat }));
  }
}

/**
 * A key that is refused on connecting is kept: another store, such as the demo's, may be at this address for a while.
 * @param {Table} table
 */
async function turnAway(table) {
  const kept = seatsKept(table.id).find(({ key }) => key === table.api.key);
  if (table.connection.state === "dismissed")
    forgetSeats(({ key, campaign }) => key === table.api.key && campaign === table.id);
  else if (kept) keepSeat({ ...kept, refused: true });
  closeAll();
  showInEveryDialog(() => ({}));
  (await import("./home.js")).showHome(table.connection.refusal);
}
