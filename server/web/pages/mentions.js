// Where a page has come up in the story.

import { quoted } from "../core/text.js";
import { button, iconButton, rows, secretTag, section, sentence } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { whereabouts } from "../ui/words.js";
import { goToMoment } from "./panel.js";
import { pagePicker } from "./picker.js";

/** @param {Table} table @param {string} page @param {Http.Mention} mention */
const remove = (table, page, { action, text }) =>
  confirm(
    "Is this not about the page?",
    `${quoted(text)} will leave its mentions. The story is not changed.`,
    "Remove it",
    () => table.send({ type: "mark_mention", page, action, mentioned: false }),
  );

/** @param {Table} table @param {Http.Mention} mention @param {Html} [control] */
export function momentRow(table, mention, control) {
  const { action, session, scene, text } = mention;
  return html`
    <li>
      <button type="button" class="mention" @click=${() => goToMoment(table, action)}>
        <small>${whereabouts(table.view, session, scene?.title)}</small>
        ${when(scene?.summary, (summary) => html`<span class="in-short" dir="auto">${summary}</span>`)}
        ${when(!scene?.summary || !text.includes(scene.summary), () => html`<span>${sentence(mention)}</span>`)}
      </button>
      ${control}
    </li>
  `;
}

/** @template T @param {T[]} items @param {(item: T) => Html} view */
export const mentionRows = (items, view) => rows(items.map(view), "mentions");

/** @param {Http.Mention[]} all A summary may be written long after its scene, which then comes twice. */
function oncePerScene(all) {
  const scenes = Map.groupBy(all, ({ scene, action }) => scene?.action ?? action);
  return [...scenes].sort(([a], [b]) => a - b).map(([, [first]]) => first);
}

/** @param {Table} table @param {string} label @param {Http.Mention} mention */
const meeting = (table, label, { action, session, scene }) =>
  button(
    `${label}: ${whereabouts(table.view, session, scene?.title)}`,
    () => goToMoment(table, action),
    "small quiet where",
  );

/** @param {Table} table @param {Http.LineHit} hit */
const heardRow = (table, { session, scene, line, text }) => html`
  <li>
    <button type="button" class="mention" @click=${() => table.views.transcript(table, session, line)}>
      <small>${whereabouts(table.view, session, scene)}</small> <span dir="auto">${text}</span>
    </button>
  </li>
`;

/** @param {Table} table @param {string} page */
export function mentions(table, page) {
  let isByScene = true;
  const route = "GET ./pages/{page}/mentions";
  const question = () => [isByScene, table.viewpoint];
  const list = paged(
    async (/** @type {Http.Mention | undefined} */ last, limit) =>
      (await table.read(route, { page, after: last?.action ?? 0, limit, by: isByScene ? "scene" : undefined }))
        .mentions,
    table,
    question,
  );
  const regroup = () => (isByScene = !isByScene);
  /** @param {Http.Mention} mention */
  const mentionRow = (mention) =>
    momentRow(
      table,
      mention,
      when(table.writes, () => iconButton("close", "Remove this mention", () => remove(table, page, mention))),
    );
  const view = (/** @type {Http.Mention[]} */ all) => mentionRows(isByScene ? oncePerScene(all) : all, mentionRow);
  /** @param {Partial<Http.PageHistory>} [history] */
  return ({ first, last, heard } = {}) => {
    const met =
      first &&
      last &&
      html`<div class="met">${meeting(table, "First met", first)} ${meeting(table, "Last met", last)}</div>`;
    const control = when(first, () => button(isByScene ? "Every mention" : "By scene", regroup, "small quiet"));
    return [
      section(
        "In the story",
        [met, list(view, heard ? "It has only been said aloud." : "It has not come up yet.")],
        control,
      ),
      when(heard, (lines) =>
        section(
          "Said aloud",
          mentionRows(lines, (line) => heardRow(table, line)),
          secretTag(),
        ),
      ),
    ];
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
