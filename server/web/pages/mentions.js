// Where a page has come up in the story.

import { quoted } from "../core/text.js";
import { button, hint, iconButton, rows, section, sentence, tag } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { changing } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { paged } from "../ui/paging.js";
import { goToMoment } from "./panel.js";
import { pagePicker } from "./picker.js";
import { whereabouts } from "./search.js";

/** @param {Table} table @param {string} page @param {Http.Mention} mention */
const remove = (table, page, { action, text }) =>
  confirm(
    "Is this not about the page?",
    `${quoted(text)} will leave its mentions. The story is not changed.`,
    "Remove it",
    () => table.send({ type: "mark_mention", page, action, mentioned: false }),
  );

/** @param {Table} table @param {string} page @param {Http.Mention} mention @param {Html} mark */
function mentionRow(table, page, mention, mark) {
  return html`
    <li>
      <button type="button" class="mention" @click=${() => goToMoment(table, mention.action)}>
        <small>${when(mark, tag)} ${whereabouts(table.view, mention.session, mention.scene?.title)}</small>
        <span>${sentence(mention)}</span>
      </button>
      ${when(table.writes, () => iconButton("close", "Remove this mention", () => remove(table, page, mention)))}
    </li>
  `;
}

/** @param {Table} table @param {string} page */
export function mentions(table, page) {
  let isByScene = true;
  const route = "GET ./pages/{page}/mentions";
  const question = () => [isByScene, table.viewpoint];
  const newest = fetched(() => table.read(route, { page, limit: 1 }), table, question);
  const list = paged(
    async (/** @type {Http.Mention | undefined} */ last, limit) =>
      (await table.read(route, { page, after: last?.action ?? 0, limit, by: isByScene ? "scene" : undefined }))
        .mentions,
    table,
    question,
  );
  const regroup = changing(() => {
    isByScene = !isByScene;
  });
  return () => {
    const [latest] = newest.latest()?.mentions ?? [];
    /** @param {Http.Mention[]} all */
    const view = (all) => [
      when(latest && latest.action !== all[0].action, () =>
        rows(mentionRow(table, page, latest, "Latest"), "mentions"),
      ),
      when(latest && latest.action !== all[0].action, () => hint(isByScene ? "Scene by scene" : "Every mention")),
      rows(
        all.map((mention, index) => mentionRow(table, page, mention, !index && "First")),
        "mentions",
      ),
    ];
    const control = when(latest, () => button(isByScene ? "Every mention" : "By scene", regroup, "small quiet"));
    return section("In the story", list(view, "It has not come up yet."), control);
  };
}

/** @param {Table} table @param {number} action */
export function addMention(table, action) {
  const field = {
    name: "page",
    label: "The page that this is about",
    whenNone: "There are no pages yet.",
    isOutsidePlay: true,
  };
  ask({
    title: "Add to a page’s mentions",
    verb: "Add it",
    draft: false,
    fields: (draft) => pagePicker(table, draft, field),
    async send(answers) {
      await table.send({ type: "mark_mention", page: answers.text("page"), action });
      toast("It is on that page now.");
    },
  });
}
