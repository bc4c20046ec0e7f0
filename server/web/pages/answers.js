// The passages that best answer a question, each with the way to where it was said.

import { isolated } from "../core/text.js";
import { button, paragraph, rows, secretTag, section } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { plain, whereabouts } from "../ui/words.js";
import { goToMoment } from "./panel.js";

const LINES_AROUND = 1;

/** @param {Table} table @param {Http.Answer} answer */
function openSource(table, { action, page, session, line }) {
  if (session && line) return table.views.transcript(table, session, line);
  return page ? table.views.page(table, page) : action && goToMoment(table, action);
}

/** @param {Http.Answer} answer Its lines, with the words that matched marked, and a count of the different ones. */
function linesOf({ text, marks }) {
  const points = Array.from(text);
  const piece = (/** @type {number} */ from, /** @type {number} */ to) => points.slice(from, to).join("");
  let end = -1;
  return text.split("\n").map((line) => {
    const start = end + 1;
    end = start + Array.from(line).length;
    const own = /** @type {number[][]} */ (marks).filter(([from, to]) => from >= start && to <= end);
    const marked = own.map(([from, to], at) => [
      piece(own[at - 1]?.[1] ?? start, from),
      html`<mark>${piece(from, to)}</mark>`,
    ]);
    return {
      view: paragraph([marked, piece(own.at(-1)?.[1] ?? start, end)]),
      matches: new Set(own.map(([from, to]) => piece(from, to).toLowerCase())).size,
    };
  });
}

/** @param {Table} table The best is given whole, and the rest around their best lines until more is asked for. */
export function answersView(table) {
  const unfolded = new Set();
  /** @param {Http.Answer} answer @param {number} rank */
  function answerView(answer, rank) {
    const { kind, title, session, scene, secret, text } = answer;
    const lines = linesOf(answer);
    const counts = lines.map(({ matches }) => matches);
    const best = counts.indexOf(Math.max(...counts));
    const shown = lines.filter((_, at) => !rank || unfolded.has(text) || Math.abs(at - best) <= LINES_AROUND);
    const source = [plain(kind), isolated(title ?? ""), kind !== "page" && whereabouts(table.view, session, scene)];

    return html`
      <li>
        <div>
          ${button(source.filter(Boolean).join(" · "), () => openSource(table, answer), "small quiet where")}
          ${when(secret, secretTag)} ${shown.map(({ view }) => view)}
          ${when(shown.length < lines.length, () => button("Read more", () => unfolded.add(text), "small quiet where"))}
        </div>
      </li>
    `;
  }
  return (/** @type {Http.Answer[]} */ passages) =>
    when(passages.length, () => section("Best answers", rows(passages.map(answerView), "answers")));
}
