// Draws the tree that the server makes of Markdown. Every piece of text stays text: nothing here reads HTML.

import { fragment } from "../core/storage.js";
import { instead } from "../ui/controls.js";
import { html, nothing, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { plain } from "../ui/words.js";
import { pageAt, pageCalled, targetAt } from "./lookup.js";
import { pageLink, withNames } from "./names.js";
import { figure } from "./pictures.js";

const SMALL_PICTURE_PX = 200;

/**
 * @typedef {object} Options
 * @property {boolean} [isResolved] Its links say where they lead. Those in a timeline's entry must be looked up.
 * @property {boolean} [isMine] The reader can change these words. To any other player, a link to nothing is only words.
 * @property {number} [action] The one whose words these are, by which its links and names are looked up.
 * @property {boolean} [isUnfolded] For a preview, which hides nothing that will be shown.
 * @property {(page: string) => boolean} [leadsTo] Links to other pages than these, or to none, are only words.
 */
/** @typedef {Options & {table: Table, isInLink?: boolean}} Context */
/** @typedef {Exclude<Markup, string>} Node */

/** @param {Context} context @param {Wire.PageLink} link @param {Html} label */
function wikiLink({ table, isResolved, isMine, action, leadsTo }, link, label) {
  const place = `${action}:${link.link}`;
  const lookUp = () => (link.target ? pageCalled(table, link.target) : action && pageAt(table, place));
  const found = isResolved ? (link.page ? { id: link.page } : null) : lookUp();
  if (leadsTo && !(found && leadsTo(found.id))) return label;
  if (found) return pageLink(table, found.id, label, link.link === undefined ? "quiet" : "", link.section);
  const target = link.target ?? targetAt(place);
  if (found === undefined || !target || table.perspective || !(table.isGm || isMine)) return label;
  const make = instead(() => table.views.newPage(table, { title: target.split("/").at(-1) }));
  const address = fragment({ campaign: table.id, seat: table.seat });
  return html`<a class="to-nothing" href=${address} title="Make this page" @click=${make}>${label}</a>`;
}

/**
 * Another page, in the place of its link. Whoever lacks that page gets only the link's words.
 * @param {Context} context @param {Wire.PageLink} link @param {Html} body
 */
function embedView(context, link, body) {
  const source = nodeView(context, link);
  if (context.leadsTo?.(link.page ?? "") === false) return html`<p class="words" dir="auto">${source}</p>`;
  return html`<div class="embed">
    <p class="embed-source" dir="auto">${icon("source")} ${source}</p>
    ${body}
  </div>`;
}

/** @param {Context} context @param {Wire.Callout} callout @param {Html} body */
function calloutView(context, { kind, title, folded }, body) {
  const [link] = title;
  if (kind === "embed" && title.length === 1 && typeof link === "object" && link.type === "page")
    return embedView(context, link, body);
  const heading = title.length ? draw(context, title) : plain(kind);
  if (folded === undefined)
    return html`<div class="callout" data-kind=${kind}><strong dir="auto">${heading}</strong>${body}</div>`;
  return html`
    <details class="callout" data-kind=${kind} ?open=${!folded || context.isUnfolded}>
      <summary dir="auto">${heading}</summary>
      ${body}
    </details>
  `;
}

/** @param {Context} context @param {Markup[]} rows */
function tableView(context, rows) {
  /** @param {Wire.Cell} cell @param {boolean} isHead */
  const cellView = ({ align, children }, isHead) =>
    isHead && children.length
      ? html`<th dir="auto" class=${align ?? nothing}>${draw(context, children)}</th>`
      : html`<td dir="auto" class=${align ?? nothing}>${draw(context, children)}</td>`;
  /** @param {Markup} row @param {number} index */
  const rowView = (row, index) => html`
    <tr>
      ${/** @type {{children: Wire.Cell[]}} */ (row).children.map((cell) => cellView(cell, index === 0))}
    </tr>
  `;
  return html`
    <div class="scrolls" tabindex="0">
      <table>
        ${rows.map(rowView)}
      </table>
    </div>
  `;
}

/** @param {boolean} isDone */
const taskMark = (isDone) =>
  html`<span class="task" role="img" aria-label=${isDone ? "Done" : "To do"}>${isDone ? "☑" : "☐"}</span>`;

/** @param {Context} context @param {Node} node @returns {Html} */
// prettier-ignore
function nodeView(context, node) {
  if (node.type === "table") return tableView(context, node.children);
  const within = node.type === "link" || node.type === "page" ? { ...context, isInLink: true } : context;
  const inner = "children" in node ? draw(within, node.children) : nothing;
  switch (node.type) {
    case "paragraph": return html`<p class="words" dir="auto" data-block=${node.block ?? nothing}>${inner}</p>`;
    case "heading": return html`<p class="words" dir="auto" role="heading" data-level=${node.level} aria-level=${Math.min(node.level + 2, 6)}>${inner}</p>`;
    case "quote": return html`<blockquote dir="auto">${inner}</blockquote>`;
    case "callout": return calloutView(context, node, context.leadsTo && node.as_shown ? draw(context, node.as_shown) : inner);
    case "list": return node.start === undefined ? html`<ul>${inner}</ul>` : html`<ol start=${node.start}>${inner}</ol>`;
    case "item": return html`<li>${when(node.checked !== undefined, () => taskMark(!!node.checked))}${inner}</li>`;
    case "code_block": return html`<pre><code>${node.text}</code></pre>`;
    case "rule": return html`<hr />`;
    case "emphasis": return html`<em>${inner}</em>`;
    case "strong": return html`<strong>${inner}</strong>`;
    case "strike": return html`<s>${inner}</s>`;
    case "highlight": return html`<mark>${inner}</mark>`;
    case "code": return html`<code>${node.text}</code>`;
    case "link": return html`<a href=${node.url} title=${node.url} target="_blank" rel="noopener noreferrer">${inner}</a>`;
    case "page": return wikiLink(context, node, inner);
    case "image": return figure(context.table, node.id, node.alt, (node.width ?? Infinity) <= SMALL_PICTURE_PX ? "small" : "");
    case "row":
    case "cell": return inner;
  }
}

/** @param {Context} context @param {Markup[]} nodes @returns {Html[]} */
function draw(context, nodes) {
  const action = context.isInLink ? undefined : context.action;
  return nodes.map((node) =>
    typeof node === "string" ? withNames(context.table, action, node) : nodeView(context, node),
  );
}

/** @param {Table} table @param {Markup[]} tree @param {Options} [options] */
export const markup = (table, tree, options) => html`<div class="markup">${draw({ table, ...options }, tree)}</div>`;

/**
 * What a paragraph holds, to stand in a sentence.
 * @param {Table} table @param {Markup[]} nodes @param {Options} [options]
 */
export const inline = (table, nodes, options) => draw({ table, ...options }, nodes);

/**
 * A thread's or a clue's words, whose links the server has followed.
 * @param {Table} table @param {Markup[]} tree
 */
export function phrase(table, tree) {
  const nodes = tree.flatMap((node) =>
    typeof node === "object" && node.type === "paragraph" ? [...node.children, " "] : [node],
  );
  return html`<bdi>${inline(table, nodes, { isResolved: true })}</bdi>`;
}
