// Choosing a picture, by file, drop or paste, and describing it.

import { objection } from "../core/api.js";
import { fieldIn } from "../ui/binding.js";
import { button } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { changing } from "../ui/drawing.js";
import { line } from "../ui/fields.js";
import { receivingFiles } from "../ui/files.js";
import { cancelButton, form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { picture } from "./pictures.js";

const MARKS = /[\\[\]*_`<&~=]/g;

/**
 * @typedef {object} Choosing
 * @property {string} title
 * @property {(image: string, alt: string | undefined) => unknown} use
 * @property {File} [file] One that was dropped or pasted.
 * @property {{image?: string, alt?: string}} [current]
 * @property {() => unknown} [remove]
 */

/**
 * A file goes up as soon as it is chosen, so that it is there by the time that it has been described.
 * @param {Table} table @param {Choosing} choosing
 */
export function choosePicture(table, { title, use, file, current, remove }) {
  /** @type {Promise<{id: string}> | undefined} */
  let sent;
  /** @type {ReturnType<typeof fetched<{id: string}>> | undefined} */
  let upload;
  const take = changing((/** @type {File | undefined} */ chosen) => {
    if (chosen) upload = fetched(() => (sent = table.api.json("POST ./images", {}, chosen)));
  });
  take(file);

  /** @param {Answers} answers */
  async function send(answers) {
    const image = sent ? (await sent.catch(() => undefined))?.id : current?.image;
    if (!image) throw objection("Choose a picture first.");
    return use(image, answers.optional("alt"));
  }
  const shown = (/** @type {string} */ image) => picture(table, image, "The chosen picture", { small: true });
  const dropZone = () => html`
    <div class="drop-zone" ${receivingFiles(take, "dialog")}>
      ${upload ? upload(({ id }) => shown(id)) : when(current?.image, shown)}
      <label class="button small">
        ${upload || current?.image ? "Choose another file" : "Choose a file"}
        <input
          type="file"
          accept="image/*"
          @change=${(/** @type {{target: HTMLInputElement}} */ { target }) => take(target.files?.[0])}
        />
      </label>
      <small>or drop or paste one here</small>
    </div>
  `;
  /** @param {() => void} close */
  const fields = (close) => (/** @type {Draft} */ draft) => html`
    ${line("alt", "Description", { optional: true, value: current?.alt, hint: "For anyone who cannot see it." })}
    <div class="buttons end">
      ${when(current?.image && remove, () => button("Remove it", () => Promise.resolve(remove?.()).then(close), "quiet spacer"))}
      ${cancelButton(draft, close)} ${submitButton("Use it")}
    </div>
  `;
  open(title, (close) => [
    dropZone(),
    form({ title, draft: false, send: (answers) => send(answers).then(close) }, fields(close)),
  ]);
}

/** @param {Table} table @param {string} character */
export const choosePortrait = (table, character) =>
  choosePicture(table, {
    title: `A portrait of ${table.name(character)}`,
    current: table.view.portraits[character],
    use: (image, alt) => table.send({ type: "set_portrait", character, image, alt }),
    remove: () => table.send({ type: "set_portrait", character }),
  });

/**
 * Puts a picture in a Markdown text, at the caret.
 * @param {Table} table @param {Draft} draft @param {string} name Of the field. @param {File} [file]
 */
export function insertPicture(table, draft, name, file) {
  /** @param {string} image */
  function use(image, alt = "") {
    const area = /** @type {HTMLTextAreaElement} */ (fieldIn(draft, name));
    const { selectionStart, selectionEnd, value } = area;
    const gap = /(^|\n)$/.test(value.slice(0, selectionStart)) ? "" : "\n";
    const text = gap + pictureIn(image, alt);
    area.setRangeText(text, selectionStart, selectionEnd, "end");
    area.dispatchEvent(new Event("input", { bubbles: true }));
    setTimeout(() => area.focus()); // Once the dialog has gone.
  }
  choosePicture(table, { title: "Add a picture", file, use });
}

/** @param {string} image As Markdown. */
export const pictureIn = (image, alt = "") => `![${alt.replace(MARKS, "\\$&")}](image:${image})`;
