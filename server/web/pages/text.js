// What a page says, in any of its versions.

import { isolated } from "../core/text.js";
import { hint, secretTag } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { listed } from "../ui/words.js";
import { markup } from "./markup.js";
import { figure } from "./pictures.js";

/** @param {Table} table @param {Http.PageView} page @param {Html} [tags] */
export const heading = (table, { kind, title, aliases, image, alt }, tags) => html`
  <header class="page-head ${kind}">
    ${when(image, (image) => figure(table, image, alt ?? title))}
    <div>
      <h2 dir="auto">${title}</h2>
      ${when(aliases.length, () => hint(`Also called ${listed(aliases.map(isolated))}`))} ${tags}
    </div>
  </header>
`;

/**
 * @param {Table} table @param {{tree: Markup[], secret_tree?: Markup[], may_edit?: boolean}} page Or a draft of one.
 * @param {import("./markup.js").Options} [manner]
 */
export function words(table, { tree, secret_tree: secret = [], may_edit }, manner) {
  const options = { isResolved: true, isMine: may_edit, ...manner };
  return html`
    ${when(tree.length, () => markup(table, tree, options))}
    ${when(secret.length, () => html`<div class="hidden-words">${secretTag()} ${markup(table, secret, options)}</div>`)}
  `;
}
