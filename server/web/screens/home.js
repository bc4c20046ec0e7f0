// The screen for an address with no link: the seats that this browser remembers, and what is new at each.

import { Api } from "../core/api.js";
import { forgetOnDevice, restoreSeats } from "../core/device.js";
import { fragment, isShared, recall, remember, seatsKept } from "../core/storage.js";
import { isolated } from "../core/text.js";
import { pasteForm } from "../seats/links.js";
import { button, disclosure, hint, rows, section, tag, unseen, warning } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { changing, show } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { counted, date, ROLES } from "../ui/words.js";

/** @import { KeptSeat } from "../core/storage.js" */

const REFRESH_MS = 60_000;
const MOST_COUNTED = 99;
/** On a home screen there is no address bar to paste a link into. */
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** @type {Map<string, Http.Inbox>} By seat key. */
const inboxes = new Map();

/** A server that cannot be reached leaves the list as it was. */
function fetchInboxes() {
  for (const kept of seatsKept().filter(({ refused }) => !refused)) {
    new Api(kept.key, kept.campaign).json("GET ./inbox").then(
      changing((inbox) => inboxes.set(kept.key, inbox)),
      changing(({ code }) => code === "forbidden" && refuse(kept)),
    );
  }
}

/** @param {KeptSeat} kept */
function refuse({ key }) {
  inboxes.delete(key);
  const seats = seatsKept().map((kept) => (kept.key === key ? { ...kept, refused: true } : kept));
  remember("seats", seats);
}

/** @param {KeptSeat} kept */
const isAwaited = ({ key }) => !!inboxes.get(key)?.calls.length;

/** @param {Http.Inbox} inbox */
function news({ unread, calls }) {
  const count = unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread;
  const texts = [...new Set(calls.map(({ text }) => text))];
  return html`
    ${tag(unread ? `${count} new` : "Nothing new", unread ? "new" : "")}
    ${when(calls.length, () => html`<p class="awaited"><strong>Waiting on you</strong> since ${date(calls[0].at)}. ${texts.join(" ")}</p>`)}
  `;
}

/** @param {KeptSeat} kept @param {URLSearchParams} [opened] */
function seatRow({ campaign, seat, title, name, role, refused, key }, opened) {
  const address = fragment({ campaign, ...(opened?.get("campaign") === campaign && Object.fromEntries(opened)), seat });
  const retry = () => location.hash === address && location.reload(); // A link to where the page is does nothing.
  const link = html`<a class="row-link" href=${address} @click=${retry}><strong>${title}</strong></a>`;
  const note = `${isolated(name)}, ${ROLES[role]}${refused ? ". It did not open last time." : ""}`;
  const { moves } = recall(`${campaign}:${seat}:outbox`, { moves: /** @type {{refusal?: unknown}[]} */ ([]) });
  const unsent = moves.filter(({ refusal }) => !refusal).length;
  const consequence = "This browser will need that seat’s link again, and loses its drafts. Its other seats stay.";
  const forget = () =>
    confirm(`Forget ${isolated(name)}’s seat?`, consequence, "Forget", () => forgetOnDevice({ campaign, seat }));
  return html`<li class="kept-seat">
    <div>${link} <small>${note}</small></div>
    ${button(["Forget", unseen(`${name} at ${title}`)], forget, "small quiet")} ${when(inboxes.get(key), news)}
    ${when(unsent, () => html`<p class="awaited">${counted(unsent, "move")} not sent yet. Open the table to send.</p>`)}
  </li>`;
}

function forgetAll() {
  const names = [...new Set(seatsKept().map(({ name }) => isolated(name)))];
  const whose =
    names.length > 1 ? ` That is for all of ${names.join(", ")}: to forget one, use the button beside it.` : "";
  const consequence = `This browser will need the links again, and loses its drafts.${whose} Nothing changes at any table.`;
  confirm("Forget everything?", consequence, "Forget", () => forgetOnDevice({}));
}

/**
 * @param {string} [problem] Why the reader is here, and not where their link led.
 * @param {URLSearchParams} [link] One that did not say whose seat it is for.
 */
export function showHome(problem, link) {
  fetchInboxes();
  restoreSeats().then(changing((seats) => seats.some(({ key }) => !inboxes.has(key)) && fetchInboxes()));
  setInterval(fetchInboxes, REFRESH_MS);
  document.addEventListener("visibilitychange", () => document.hidden || fetchInboxes());
  show(() => {
    const [seats, isHost] = [seatsKept(), recall("host", "")];
    document.title = `${seats.some(isAwaited) ? "● Waiting on you · " : ""}Storyfold`;
    return frontScreen(
      "A table for story games",
      "Play by the link that your GM sends. There is no account, and nothing to install.",
      html`
        ${when(problem, warning)}
        ${when(seats.length, () => section(isShared(seats) ? "Who is playing?" : "Your seats", rows(seats.map((kept) => seatRow(kept, link)))))}
        ${disclosure("I have a link", pasteForm(), !!problem || (isInstalled && !seats.length))}
        ${when(!isHost, () => hint(html`Hosting? Open the link that <code>storyfold serve</code> printed.`))}
        <div class="buttons">
          ${when(isHost, () => html`<a class="button" href="#host">The host’s page</a>`)}
          ${when(isHost || seats.length, () => button(isShared(seats) ? "Forget everyone on this device" : "Forget me on this device", forgetAll, "quiet"))}
        </div>
      `,
    );
  });
}

/** @param {string} title Of any screen outside a table. @param {Html} lead @param {Html} body */
export const frontScreen = (title, lead, body) => html`
  <main class="front" tabindex="-1">
    <header>
      <a class="brand" href="#"><img src="web/icon.svg" alt="" width="28" height="28" /> Storyfold</a>
      <h1>${title}</h1>
      ${when(lead, () => html`<p class="lead">${lead}</p>`)}
    </header>
    ${body}
  </main>
`;
