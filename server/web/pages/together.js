// Changing all the selected pages at once.

import { objection } from "../core/api.js";
import { quoted } from "../core/text.js";
import { here } from "../table/places.js";
import { button, buttons, hint, row, rows, warning } from "../ui/controls.js";
import { ask, menu, open } from "../ui/dialog.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { counted, listed } from "../ui/words.js";
import { folderField, tagsField } from "./filing.js";
import { kindField } from "./kinds.js";
import { MOST_AT_ONCE } from "./lookup.js";
import { dropFromPanel } from "./panel.js";
import { select, selection } from "./selection.js";
import { tablePreview } from "./showing.js";

const MOST_FILED = 5_000;
const MOST_PREVIEWED = 25;
const MOST_NAMED = 5;

/** @typedef {Http.Listed[]} Pages */

const idsOf = (/** @type {Pages} */ pages) => pages.map(({ id }) => id);

/** @template T @param {T[]} items */
const inParts = (items, most = MOST_AT_ONCE) =>
  Array.from({ length: Math.ceil(items.length / most) }, (_, at) => items.slice(at * most, (at + 1) * most));

/** @param {Pages} pages */
function named(pages) {
  const titles = pages.slice(0, MOST_NAMED).map(({ title }) => quoted(title));
  const others = pages.length - titles.length;
  return html`<p>${listed(others ? [...titles, counted(others, "other")] : titles)}.</p>`;
}

/**
 * Says what came of it, and names each page that was refused.
 * @param {Table} table @param {Pages} pages @param {string} what @param {string} outcome Such as "hidden".
 * @param {() => unknown} [next] What it opens waits under the list of refusals.
 */
async function doTo(table, pages, what, outcome, next) {
  /** @type {Http.DoneToPages} */
  const { done, refused } = { done: [], refused: {} };
  for (const some of inParts(idsOf(pages))) {
    const answer = await table.api.json("POST ./pages", {}, { pages: some, do: what });
    done.push(...answer.done);
    Object.assign(refused, answer.refused);
  }
  if (what === "discard") {
    select(undefined);
    const isGone = (/** @type {string} */ key) => done.includes(key.split(" ")[0]);
    dropFromPanel(isGone, () => isGone(here().get("page") ?? "") && table.views.world());
  }
  next?.();
  const summary = `${counted(done.length, "page")} ${outcome}.`;
  const left = pages.filter(({ id }) => id in refused);
  if (!left.length) return toast(summary);
  const reasons = rows(left.map(({ id, title }) => row(html`<bdi>${title}</bdi>`, refused[id].message)));
  open(`${counted(left.length, "page")} not ${outcome}`, (close) => [
    html`<p>${summary}</p>`,
    reasons,
    buttons(button("Done", close, "primary")),
  ]);
}

/**
 * A few at a time, so that none is shown without its preview.
 * @param {Table} table @param {Pages} pages
 */
function show(table, pages) {
  const [some, rest] = [pages.slice(0, MOST_PREVIEWED), pages.slice(MOST_PREVIEWED)];
  const ids = idsOf(some);
  const read = () => Promise.all(ids.map((page) => table.read("GET ./pages/{page}", { page })));
  const previews = fetched(read, table.pageListing);
  const together = idsOf(pages);
  ask({
    title: `Show ${counted(some.length, "page")} to the table?`,
    verb: "Show them",
    draft: false,
    fields: () => [
      hint(
        "Each is shown as it is now, with a card in the timeline. Its earlier versions and its secrets stay hidden.",
      ),
      when(rest.length, () => hint(`You will then be asked about ${counted(rest.length, "more page")}.`)),
      previews((all) => all.map((page) => tablePreview(table, page, together))),
    ],
    async send() {
      if (!previews.latest()) throw objection("Wait for the preview, and then try again.");
      await doTo(table, some, "show", "shown", () => rest.length && show(table, rest));
    },
  });
}

/** @param {Table} table @param {Pages} pages @returns {Choices[]} */
function changes(table, pages) {
  const count = counted(pages.length, "page");
  /**
   * @param {string} label @param {string} title @param {string} verb @param {(draft: Draft) => Html} fields
   * @param {import("../ui/form.js").FormOptions["send"]} send
   */
  const asking = (label, title, verb, fields, send) => ({
    label,
    run: () => ask({ title, verb, draft: false, fields: (draft) => [named(pages), fields(draft)], send }),
  });
  /** @param {Omit<Wire.FilePages, "type" | "pages">} change @param {string} outcome */
  async function file(change, outcome) {
    const parts = inParts(idsOf(pages), MOST_FILED);
    await Promise.all(parts.map((some) => table.send({ type: "file_pages", pages: some, ...change })));
    toast(`${count} ${outcome}.`);
  }
  const tags = (/** @type {Draft} */ draft) => tagsField(table, draft, false);
  return [
    [
      asking(
        "Move to a folder",
        `Move ${count}`,
        "Move them",
        (draft) => folderField(table, draft),
        (answers) => file({ folder: answers.text("folder") }, "moved"),
      ),
      asking("Add tags", `Tag ${count}`, "Add the tags", tags, (answers) =>
        file({ add_tags: answers.lines("tags") }, "tagged"),
      ),
      asking("Remove tags", `Untag ${count}`, "Remove the tags", tags, (answers) =>
        file({ remove_tags: answers.lines("tags") }, "untagged"),
      ),
      asking(
        "Change their kind",
        `Change the kind of ${count}`,
        "Change the kind",
        () => kindField("note"),
        (answers) => doTo(table, pages, answers.text("kind"), "changed"),
      ),
    ],
    [
      table.acts && { label: "Show to the table", hint: "You see each one first.", run: () => show(table, pages) },
      asking(
        "Hide from the table",
        `Hide ${count}?`,
        "Hide them",
        () => hint("The players lose these pages and their cards, in their audit too."),
        () => doTo(table, pages, "hide", "hidden"),
      ),
      {
        ...asking(
          "Discard",
          `Discard ${count}?`,
          "Discard them",
          () => warning("They leave every list, and no undo brings them back. Links to them will lead nowhere."),
          () => doTo(table, pages, "discard", "discarded"),
        ),
        danger: true,
      },
    ],
  ];
}

/** @param {Table} table Pages that have gone since they were selected leave the selection. */
export async function changePages(table) {
  const lookUp = (/** @type {string[]} */ ids) => table.api.json("POST ./lookup", {}, { ids });
  const pages = (await Promise.all(inParts(selection()).map(lookUp))).flatMap(({ pages }) => Object.values(pages));
  select(idsOf(pages));
  if (pages.length) menu(counted(pages.length, "page"), ...changes(table, pages));
}
