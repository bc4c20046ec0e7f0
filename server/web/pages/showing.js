// Showing, hiding and discarding a page. Each says first what the table will get or lose.

import { quoted } from "../core/text.js";
import { hint, warning } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { html, when } from "../ui/html.js";
import { listed } from "../ui/words.js";
import { pageCalled, pageWithId } from "./lookup.js";
import { markup } from "./markup.js";
import { dropFromPanel } from "./panel.js";
import { heading } from "./text.js";
import { hiddenTitles } from "./warnings.js";

/**
 * A page as the table will get it.
 * @param {Table} table @param {Http.PageView} page @param {string[]} together The pages that are being shown, with this one.
 */
export function tablePreview(table, page, together) {
  /** @param {string} id An embedded page's own links are not among the `linked`. */
  function leadsTo(id) {
    const other = page.linked[id] ?? pageWithId(table, id);
    return together.includes(id) || (!!other && !other.hidden);
  }
  const untold = page.hidden_titles.filter((title) => !together.includes(pageCalled(table, title)?.id ?? ""));
  return html`
    ${hiddenTitles(untold)}
    <div class="preview" role="group" aria-label="What the table will see" tabindex="0">
      <div inert>
        ${heading(table, page)} ${markup(table, page.tree, { isResolved: true, isUnfolded: true, leadsTo })}
      </div>
    </div>
  `;
}

/** @param {Table} table @param {Http.PageView} first @param {() => Http.PageView | undefined} latest */
export function show(table, first, latest) {
  function fields() {
    const page = latest() ?? first;
    const kept = `Its earlier versions${page.secret_tree ? " and its secrets" : ""} stay hidden.`;
    return [
      tablePreview(table, page, [page.id]),
      hint(`It is shown as it is now, with a card in the timeline. ${kept}`),
    ];
  }
  ask({
    title: "Show this to the table?",
    verb: "Show it",
    draft: false,
    fields,
    send: () => table.send({ type: "show_page", page: first.id }),
  });
}

/** @param {Table} table @param {Http.PageView} page */
export const hide = (table, { id, title }) =>
  confirm(
    `Hide ${quoted(title)}?`,
    "The players lose the page and its cards, in their audit too. Where it was used in play, the story keeps the name.",
    "Hide it",
    () => table.send({ type: "hide_page", page: id }),
  );

/** @param {Table} table @param {Http.PageView} page */
export function discard(table, { id, title, backlinks, linked }) {
  const linking = listed(backlinks.slice(0, 3).map((other) => quoted(linked[other].title)));
  ask({
    title: `Discard ${quoted(title)}?`,
    verb: "Discard it",
    draft: false,
    fields: () => html`
      <p>
        It leaves every list, and no undo brings it back. The GMs’ audit keeps its words, and the story keeps the name.
      </p>
      ${when(linking, () => warning(`Links to it, as in ${linking}, will lead nowhere.`))}
    `,
    send() {
      const answer = table.send({ type: "discard_page", page: id });
      dropFromPanel(
        (key) => key.split(" ")[0] === id,
        () => table.views.world(),
      );
      return answer;
    },
  });
}
