// One page in the panel.

import { threadRows } from "../threads/rows.js";
import { button, buttons, hint, iconButton, offered, paragraph, section, tag } from "../ui/controls.js";
import { menu } from "../ui/dialog.js";
import { html, when } from "../ui/html.js";
import { clues } from "./clues.js";
import { filedUnder } from "./filing.js";
import { KINDS } from "./kinds.js";
import { mentions } from "./mentions.js";
import { showInPanel } from "./panel.js";
import { usesInPlay } from "./playing.js";
import { reading } from "./reading.js";
import { hiddenTag, pageRows } from "./rows.js";
import { aimAt, land } from "./sections.js";
import { discard, hide, show } from "./showing.js";
import { randomTables } from "./tables.js";
import { heading, words } from "./text.js";
import { showVersions } from "./versions.js";

/** @param {Table} table @param {Http.PageView} page */
const mayChange = (table, page) => page.may_edit && !table.perspective;

/** @param {Table} table @param {Http.PageView} page */
function tags(table, { id, hidden, owner, behind }) {
  const all = [
    hidden && hiddenTag(owner ? `Private: for ${owner === table.me ? "you" : table.name(owner)} and the GM` : "Hidden"),
    !hidden && owner && tag(`${id in table.view.characters ? "Played by" : "By"} ${table.name(owner)}`),
    table.view.profiles[id]?.pronouns && tag(html`<bdi>${table.view.profiles[id].pronouns}</bdi>`),
    behind && hiddenTag("The table has an older version"),
    id in table.view.present && tag("In the scene"),
  ].filter(Boolean);
  return when(all.length, () => html`<p class="tags">${all}</p>`);
}

/** @param {Table} table @param {Http.PageView} page @param {() => Http.PageView | undefined} latest */
function showMore(table, page, latest) {
  const { id, title, kind, hidden } = page;
  const reads = [
    { label: "Versions", hint: "Who changed what, and when.", run: () => showVersions(table, id, latest) },
    kind === "npc" && {
      label: "Appearances",
      hint: "To print or to copy.",
      run: () => table.views.document(table, "Appearances", "GET ./cast/{npc}", { npc: id }),
    },
  ];
  const changes = [
    !hidden && { label: "Hide from the table", run: () => hide(table, page) },
    { label: "Discard", danger: true, run: () => discard(table, page) },
  ];
  menu(title, reads, mayChange(table, page) && kind !== "character" ? changes : []);
}

/** @param {Table} table @param {Http.PageView} page @param {() => Http.PageView | undefined} latest */
function controls(table, page, latest) {
  const { id, hidden, behind, at_hand } = page;
  const mayShow = mayChange(table, page) && table.acts && (hidden || behind) && page.kind !== "character";
  const look = page.framing ? "small" : "small primary";
  const keep = () => table.send({ type: "keep_at_hand", page: id, keep: !at_hand });
  return html`
    <div class="page-controls">
      ${buttons(
        when(mayShow, () => button(behind ? "Show again" : "Show", () => show(table, page, latest), look)),
        when(mayChange(table, page), () => button("Edit", () => table.views.editPage(table, id, latest), "small")),
        offered(usesInPlay(table, page)).map(({ label, run }) => button(label, run, "small")),
        when(table.isGm, () => button(at_hand ? "Put away" : "Keep at hand", keep, "small quiet")),
      )}
      ${iconButton("more", "Options for this page", () => showMore(table, page, latest))}
    </div>
  `;
}

/** @param {Table} table @param {Http.PageView} page */
function backlinks(table, { backlinks, linked }) {
  const pages = backlinks.map((id) => linked[id]);
  return when(pages.length, () => section("Linked from", pageRows(table, pages)));
}

/** @param {Table} table @param {Http.PageHistory} [history] */
const threadsOf = (table, { threads } = { threads: [] }) =>
  when(threads.length, () => section("Threads", threadRows(table, threads)));

/** @param {Table} table @param {string} id @param {string} [part] The heading or the block to land on. */
export function showPage(table, id, part) {
  const page = reading(table, "GET ./pages/{page}", { page: id });
  const story = mentions(table, id);
  const history = reading(table, "GET ./pages/{page}/history", { page: id });
  /** @param {Http.PageView} now */
  const whole = (now) => html`
    ${heading(table, now, [tags(table, now), filedUnder(table, now)])} ${controls(table, now, page.latest)}
    ${when(table.view.profiles[id]?.description, paragraph)} ${words(table, now)}
    ${when(!now.text && !now.secret && !table.view.profiles[id]?.description, () => hint("Nothing is written here yet."))}
    ${clues(table, now)} ${randomTables(table, now)} ${threadsOf(table, history.latest())} ${backlinks(table, now)}
    ${story(history.latest())}
  `;
  /** @param {Http.PageView} now One of version 0 is known only by its clues. */
  function view(now) {
    land(id);
    return now.version ? whole(now) : [heading(table, now), clues(table, now)];
  }
  aimAt(id, part);
  showInPanel({
    key: part ? `${id} #${part}` : id,
    address: { page: id, section: part },
    label: () => when(page.latest(), ({ kind }) => KINDS[kind].one),
    title: () => page.latest()?.title ?? "Page",
    body: () => page(view),
  });
}
