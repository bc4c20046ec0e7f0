// Bringing in a folder or a zip of Markdown.

import { Refusal } from "../core/api.js";
import { filing } from "../pages/filing.js";
import { button, buttons, hint, warning } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { choosing, redraw } from "../ui/drawing.js";
import { optionsFrom, select } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { showReport } from "./report.js";
import { importNotes } from "./upload.js";

/**
 * An import outlasts its dialog, so that the GM can play on.
 * @type {{stop?: () => void, problem?: string, showLast?: () => void}}
 */
let state = {};

/** @param {Table} table @param {File[]} files @param {string} vault @param {() => void} close */
async function bringIn(table, files, vault, close) {
  const stopping = new AbortController();
  state = { stop: () => stopping.abort() };
  redraw();
  try {
    const report = await importNotes(table, files, vault, stopping.signal);
    const showLast = () => showReport(table, report, () => showImport(table, files));
    state = { showLast };
    close();
    showLast();
  } catch (error) {
    state = {};
    if (stopping.signal.aborted) return;
    if (error instanceof Refusal) state.problem = error.message;
    if (!(state.problem && document.querySelector(".importing"))) throw error;
  } finally {
    redraw();
  }
}

/** @param {Table} table @param {File[]} [again] Those of an import that was taken for the wrong vault. */
export function showImport(table, again) {
  let vault = again ? "new" : "";

  function vaultField() {
    const known = filing(table).vaults.map(({ id, name }, at) => ({
      value: id,
      label: `${at + 1}. ${name ?? "A vault with no name"}`,
    }));
    const others = optionsFrom({ "": "Tell by the notes’ paths", new: "A new vault" });
    const field = select("vault", "Which vault is this?", [...others, ...known], vault);
    return when(
      again || known.length,
      () => html`<div @input=${choosing(({ value }) => (vault = value))}>${field}</div>`,
    );
  }
  /** @param {() => void} close */
  function body(close) {
    const { stop, problem, showLast } = state;
    if (stop) {
      return html`
        <p class="importing">Importing…</p>
        ${hint("The pages appear together, at the end. You can close this and play on, but keep the tab open.")}
        ${buttons(button("Stop", stop, "quiet"))}
      `;
    }
    /** @param {{accept?: string, webkitdirectory?: boolean}} options */
    const choose = (options) => () => {
      const input = Object.assign(document.createElement("input"), { type: "file" }, options);
      input.onchange = () => input.files?.length && bringIn(table, [...input.files], vault, close);
      input.click();
    };
    const refusal = when(problem, () => html`<div role="alert">${warning(problem)}</div>`);
    if (again) {
      return html`
        <p>The same notes are imported again. What the last import added or changed stays as it is.</p>
        ${vaultField()} ${refusal}
        ${buttons(button("Import again", () => void bringIn(table, again, vault, close), "primary"))}
      `;
    }
    return html`
      <p>
        Bring in an Obsidian vault, Notion’s Markdown export, or any folder of Markdown, with its links and pictures.
      </p>
      ${hint("Every page arrives hidden, and %%comments%% become its secret part. Importing again updates the same pages, and merges in what you have changed here.")}
      ${vaultField()} ${refusal}
      ${buttons(
        button("Choose a folder", choose({ webkitdirectory: true }), "primary"),
        button("Choose a zip", choose({ accept: ".zip" })),
        when(showLast, (show) => button("See the last report", () => [close(), show()], "quiet")),
      )}
    `;
  }
  open("Import notes", body);
}
