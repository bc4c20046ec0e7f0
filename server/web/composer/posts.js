// What the text box adds for the long posts of a game that is played by post.

import { toggle } from "../ui/controls.js";
import { changing, keepCaret } from "../ui/drawing.js";
import { html } from "../ui/html.js";

let wantsPreview = false;

/** @param {string} text What the box holds. */
export const isPreviewing = (text) => wantsPreview && !!text;

const flip = changing(() => {
  wantsPreview = !wantsPreview;
});

export const postTools = () => html`
  <div class="post-tools" @mousedown=${keepCaret}>
    ${toggle("Preview", wantsPreview, flip)}
    <small>Enter begins a new line, and Ctrl+Enter sends.</small>
  </div>
`;
