// Bringing in a folder or a zip of Markdown.

import { Refusal } from "../core/api.js";
import { button, buttons, disclosure, hint, rows, warning } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { redraw } from "../ui/drawing.js";
import { html, nothing, when } from "../ui/html.js";
import { announce } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { packed, uploaded } from "./upload.js";

/** @import { Step } from "./upload.js" */

const STAGES = {
  packing: "Reading the folder…",
  sending: "Sending…",
  checking: "Checking…",
  images: "Bringing in pictures…",
  notes: "Bringing in notes…",
};
const MOST_LISTED = 500;

/**
 * An import outlasts its dialog, so that the GM can play on.
 * @type {WeakMap<object, {step?: Step, problem?: string, stop?: () => void}>}
 */
const imports = new WeakMap();

/** @param {Http.ImportReport} report */
function showReport({ added, updated, unchanged, images, skipped }) {
  const reasons = [...new Set(skipped.map(({ why }) => why))];
  /** @param {string} why */
  function skippedFor(why) {
    const paths = skipped.filter((each) => each.why === why).map(({ path }) => html`<li><bdi>${path}</bdi></li>`);
    const more = when(paths.length > MOST_LISTED, () => hint(`And ${counted(paths.length - MOST_LISTED, "other")}.`));
    return disclosure(`${paths.length.toLocaleString("en")} skipped: ${why}`, [
      rows(paths.slice(0, MOST_LISTED)),
      more,
    ]);
  }
  open(
    "Notes imported",
    (close) => html`
      <p>
        Added ${counted(added, "hidden page")} and updated ${updated.toLocaleString("en")}, with
        ${counted(images, "picture")}. ${when(unchanged, () => `${counted(unchanged, "page")} had not changed.`)}
      </p>
      ${reasons.map(skippedFor)} ${buttons(button("Done", close, "primary"))}
    `,
  );
}

/** @param {Table} table @param {File[]} files A folder's, or one zip. @param {() => void} close */
async function bringIn({ api }, files, close) {
  const stopping = new AbortController();
  /** @param {Step} step */
  function progress(step) {
    if (step.stage !== imports.get(api)?.step?.stage) announce(STAGES[step.stage]);
    imports.set(api, { step, stop: () => stopping.abort() });
    redraw();
  }
  try {
    progress({ stage: "sending" });
    const zip = files[0].webkitRelativePath ? await packed(files, progress) : files[0];
    const report = await uploaded(api, zip, progress, stopping.signal);
    imports.delete(api);
    if (!report) return;
    close();
    showReport(report);
  } catch (error) {
    imports.set(api, error instanceof Refusal ? { problem: error.message } : {});
    if (!(error instanceof Refusal && document.querySelector(".importing"))) throw error;
  } finally {
    redraw();
  }
}

/** @param {Table} table */
export function showImport(table) {
  /** @param {() => void} close */
  function body(close) {
    const { step, stop, problem } = imports.get(table.api) ?? {};
    if (step && stop) {
      return html`
        <p class="importing">${STAGES[step.stage]}</p>
        <progress value=${step.done ?? nothing} max=${step.total ?? nothing} aria-label="Importing"></progress>
        ${hint("The pages appear together, at the end. You can close this and play on, but keep the tab open.")}
        ${buttons(button("Stop", stop, "quiet"))}
      `;
    }
    /** @param {{accept?: string, webkitdirectory?: boolean}} options */
    const choose = (options) => () => {
      const input = Object.assign(document.createElement("input"), { type: "file" }, options);
      input.onchange = () => input.files?.length && bringIn(table, [...input.files], close);
      input.click();
    };
    return html`
      <p>
        Bring in an Obsidian vault, Notion’s Markdown export, or any folder of Markdown, with its links and pictures.
      </p>
      ${hint("Every page arrives hidden, and %%comments%% become its secret part. Importing again updates the same pages, and leaves alone any that you have edited here.")}
      ${when(problem, () => html`<div role="alert">${warning(problem)}</div>`)}
      ${buttons(
        button("Choose a folder", choose({ webkitdirectory: true }), "primary"),
        button("Choose a zip", choose({ accept: ".zip" })),
      )}
    `;
  }
  open("Import notes", body);
}
