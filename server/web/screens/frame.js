// What the screens outside a table have in common.

import { html, when } from "../ui/html.js";

/** @param {string} title @param {Html} lead @param {Html} body */
export const frontScreen = (title, lead, body) => html`
  <main class="front" tabindex="-1">
    <header>
      <a class="brand" href="#"><img src="web/icon.svg" alt="" width="28" height="28" /> Storyfold</a>
      <h1>${title}</h1>
      ${when(lead, () => html`<p class="lead">${lead}</p>`)}
    </header>
    ${body}
  </main>
`;
