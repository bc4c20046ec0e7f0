// What a search finds: the best answers, then every exact match, and near spellings if there is none.

import { bare } from "../core/text.js";
import { button, buttons, choiceList, hint, secretTag, section, sentence } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { paged } from "../ui/loading.js";
import { whereabouts } from "../ui/words.js";
import { answersView } from "./answers.js";
import { MOST_AT_ONCE } from "./lookup.js";
import { goToMoment } from "./panel.js";
import { pageLine } from "./rows.js";
import { selectableRows, selectButton } from "./selection.js";

/** @typedef {Http.Answers["GET ./search"] & Partial<Http.Passages>} Found */

/**
 * Only a guide for the eye: what matches is the server's to say.
 * @param {string} text @param {string} query
 */
function marked(text, query) {
  const terms = bare(query).match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return text
    .split(/([\p{L}\p{M}\p{N}]+)/u)
    .map((word) => (terms.some((term) => bare(word).startsWith(term)) ? html`<mark>${word}</mark>` : word));
}

/** @param {Table} table @param {string} query @param {Http.LineHit} hit */
const lineChoice = (table, query, { text, session, scene, line }) => ({
  label: html`<bdi>${marked(text, query)}</bdi> ${secretTag()}`,
  hint: whereabouts(table.view, session, scene),
  run: () => table.views.transcript(table, session, line),
});

/** @param {Table} table @param {string} query @param {Http.Hit} hit */
const hitChoice = (table, query, hit) => ({
  label: html`${sentence(hit, (text) => marked(text, query))} ${when(hit.secret, secretTag)}`,
  hint: whereabouts(table.view, hit.session, hit.scene),
  run: () => goToMoment(table, hit.action),
});

/** @param {Table} table @param {string} query @param {Found["pages"][number]} page */
function pageHit(table, query, page) {
  const snippet = page.text && html`${when(page.secret, secretTag)} <bdi>${marked(page.text, query)}</bdi>`;
  return pageLine(table, page, marked(page.title, query), snippet);
}

/** @param {Table} table @param {string} query */
export function results(table, query) {
  /** The first item is the first answer itself, which alone has the passages, pages and spellings. The rest are hits. */
  const found = paged(
    async (/** @type {Found | Http.Hit | undefined} */ last, limit) => {
      if (last && "hits" in last) return [];
      const [answer, asked] = await Promise.all([
        table.read("GET ./search", { q: query, before: last?.action, limit }),
        last ? {} : table.read("GET ./ask", { q: query }),
      ]);
      return last ? answer.hits : [{ ...answer, ...asked }, ...answer.hits];
    },
    table,
    () => table.viewpoint,
  );

  const answers = answersView(table);
  const allIds = async () =>
    (await table.read("GET ./search", { q: query, limit: MOST_AT_ONCE })).pages.map(({ id }) => id);

  /** @param {(Found | Http.Hit)[]} items */
  function view(items) {
    const [{ pages, suggestions, passages = [], lines = [] }, ...hits] = /** @type {[Found, ...Http.Hit[]]} */ (items);
    const history = html`<div class="hits">${choiceList(hits.map((hit) => hitChoice(table, query, hit)))}</div>`;
    const spellings = suggestions.map((text) =>
      button(html`<bdi>${text}</bdi>`, () => table.views.search(table, text), "small"),
    );
    return html`
      ${answers(passages)}
      <div role="status" ?hidden=${[passages, pages, hits, lines].flat().length > 0}>
        ${hint("Nothing has all of those words.")}
      </div>
      ${when(spellings.length, () => section("Did you mean", buttons(spellings)))}
      ${when(pages.length, () =>
        section(
          "Pages",
          selectableRows(table, pages, (page) => pageHit(table, query, page)),
          selectButton(table, allIds),
        ),
      )}
      ${when(lines.length, () => section("Transcripts", choiceList(lines.map((hit) => lineChoice(table, query, hit)))))}
      ${when(hits.length, () => section("History", history))}
    `;
  }
  return () => found(view, "");
}
