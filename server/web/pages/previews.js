// A text as it will read, from the server's own parser.

import { once, redraw } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { words } from "./text.js";
import { hiddenTitles } from "./warnings.js";

const TYPING_PAUSE_MS = 250;

/**
 * Follows a text as it is typed. The last reading stays until the next comes, so that nothing jumps.
 * @param {Table} table @param {boolean} [line] Whether it is narration or chat.
 */
export function parsing(table, line) {
  let [typed, asked, timer] = ["", "", 0];
  /** @type {Http.Answers["POST ./markup"] | undefined} */
  let last;
  const source = {
    get version() {
      return `${table.pageChanges} ${asked}`;
    },
  };
  const parsed = fetched(
    async () => ({ text: asked, ...(await table.api.json("POST ./markup", {}, { text: asked, line })) }),
    source,
  );
  /** @param {string} text */
  return (text) => {
    if (text !== typed) {
      typed = text;
      clearTimeout(timer);
      if (!text || !asked) [asked, last] = [text, undefined];
      else
        timer = setTimeout(() => {
          asked = text;
          redraw();
        }, TYPING_PAUSE_MS);
    }
    const answer = asked ? parsed.latest() : undefined;
    if (answer?.text === asked) last = answer;
    return last;
  };
}

/** @param {Table} table @param {{tree: Markup[], secret_tree: Markup[]}} parsed */
export const previewView = (table, parsed) =>
  html`<div class="preview" role="group" aria-label="Preview" tabindex="0">
    ${words(table, parsed, { isMine: true, isUnfolded: true })}
  </div>`;

/**
 * Above the text box, for words that will not read as they are typed.
 * @param {Table} table @param {string} text
 */
export function boxPreview(table, text) {
  const parse = once(table, "box", () => parsing(table, true));
  return when(parse(text), (parsed) => [previewView(table, parsed), hiddenTitles(parsed.hidden_titles)]);
}
