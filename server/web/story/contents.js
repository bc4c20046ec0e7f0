// The story's table of contents: its stories, their sessions, and each scene with its summary.

import { go } from "../table/places.js";
import { button, buttons, hint, paragraph, unseen } from "../ui/controls.js";
import { html, repeat, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";
import { day } from "../ui/words.js";

const OPEN_AT_FIRST = 3;

/** @param {Table} table @param {Http.ContentsScene} scene */
const sceneView = (table, { action, title, summary }) => html`
  <li>
    <h5 dir="auto">${title}</h5>
    ${summary ? paragraph(summary) : hint("Nobody has summed it up.")}
    <div class="buttons flush">
      ${button(["Read it as played", unseen(title)], () => table.views.moment(table, action), "small quiet")}
      ${when(!table.perspective?.seat, () => button(["See the table then", unseen(title)], () => table.views.travel(table, action), "small quiet"))}
    </div>
  </li>
`;

/** @param {Table} table @param {Http.ContentsSession} session @param {boolean} isOpen */
function sessionView(table, { number, title, at, scenes }, isOpen) {
  const isBehind = table.writes && scenes.some(({ summary }) => !summary);
  const uses = () =>
    buttons(
      button(["Recap", unseen(title)], () => table.views.recaps(table, `session ${number}`), "small"),
      when(isBehind, () => button(["Wrap up", unseen(title)], () => table.views.wrapUp(table, number), "small")),
    );
  return html`
    <details class="session" ?open=${isOpen}>
      <summary>
        <h4>${title}</h4>
        <small>${day(at)}</small>
      </summary>
      ${when(!table.perspective?.seat, uses)}
      <ol>
        ${scenes.map((scene) => sceneView(table, scene))}
      </ol>
    </details>
  `;
}

/** @param {Table} table */
const tools = (table) =>
  buttons(
    button("Recaps", () => table.views.recaps(table), "small primary"),
    button("Open threads", () => table.views.threads(table), "small"),
    button("Time travel", () => table.views.travel(table), "small"),
    button("Audit", () => table.views.audit(table), "small"),
  );

/** @param {Table} table */
export function showStory(table) {
  const sessions = paged(
    async (/** @type {Http.ContentsSession | undefined} */ last, limit) =>
      last?.number === 1
        ? []
        : (await table.api.json("GET ./contents", { at: table.viewpoint.at, before: last?.number, limit })).sessions,
    table,
    () => table.viewpoint,
  );
  /** @param {Http.ContentsSession[]} all */
  const view = (all) =>
    repeat(
      all,
      ({ number }) => number,
      (session, index) => [
        when(session.story !== all[index - 1]?.story, () => html`<h3>${session.story}</h3>`),
        sessionView(table, session, index < OPEN_AT_FIRST),
      ],
    );
  // These read with the seat's own key, so a GM who is seeing the table as a player goes without them.
  const body = () => html`
    ${when(!table.perspective?.seat, () => tools(table))}
    <div class="contents">${sessions(view, "Each session will be listed here, with its scenes.")}</div>
  `;
  go({ place: "story" }, { title: () => "The story so far", body, isRoot: true });
}
