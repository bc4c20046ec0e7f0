// Writing a page, and editing one.

import { isolated } from "../core/text.js";
import { addressOf, currentPlace, go, goBack, here, replacing } from "../table/places.js";
import { button, disclosure, endButtons, hint, warning } from "../ui/controls.js";
import { changing } from "../ui/drawing.js";
import { line, prose, tick } from "../ui/fields.js";
import { receivingFiles } from "../ui/files.js";
import { cancelButton, form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { suggestions } from "../ui/suggestions.js";
import { folderField, tagsField } from "./filing.js";
import { kindField } from "./kinds.js";
import { titleCompleter } from "./linking.js";
import { picture } from "./pictures.js";
import { parsing, previewView } from "./previews.js";
import { reading } from "./reading.js";
import { choosePicture, insertPicture } from "./uploads.js";
import { hiddenTitles } from "./warnings.js";

/** @typedef {NonNullable<Wire.WritePage["kind"]>} Kind A character’s page is not written, but comes with the character. */

/** @param {Table} table @param {string} name @param {string} label */
export function markdownField(table, name, label) {
  const parse = parsing(table);
  let isPreviewing = false;

  /** @param {Draft} draft @param {string} advice @param {boolean} [isPublic] */
  return (draft, advice, isPublic) => {
    const text = draft.held(name);
    const parsed = parse(isPreviewing || (isPublic && /\[\[|\]\(/.test(text)) ? text : "");
    const addPicture = (/** @type {File | undefined} */ file) => insertPicture(table, draft, name, file);
    return html`
      <div
        class="markdown-field ${name}"
        role="group"
        aria-label="Markdown for the ${name}"
        ${receivingFiles(addPicture)}
      >
        ${prose(name, label, { optional: true, hint: advice })}
        ${suggestions(draft, name, () => [titleCompleter(table)])}
        <div class="buttons">
          <small class="spacer"><code>**bold**</code> <code>*italic*</code> <code>[[a page]]</code></small>
          ${button("Add a picture", () => addPicture(undefined), "small quiet")}
          ${button(isPreviewing ? "Hide the preview" : "Preview", () => (isPreviewing = !isPreviewing), "small quiet")}
        </div>
        ${when(isPreviewing ? parsed : undefined, (parsed) => previewView(table, parsed))}
        ${when(isPublic, () => hiddenTitles(parsed?.hidden_titles))}
      </div>
    `;
  };
}

/** @param {Table} table @param {Draft} draft */
function pictureField(table, draft) {
  const [image, alt] = [draft.held("image"), draft.held("alt")];
  const use = changing((/** @type {string} */ image = "", /** @type {string} */ alt = "") => {
    draft.set("image", image);
    draft.set("alt", alt);
  });
  /** @param {File} [file] */
  const choose = (file) =>
    choosePicture(table, { title: "The page’s picture", file, current: { image, alt }, use, remove: use });
  return html`
    <button type="button" class="picture-field" @click=${() => choose()} ${receivingFiles(choose, ".leaf")}>
      ${image ? picture(table, image, "", { small: true }) : icon("picture")}
      <span class=${image ? "unseen" : ""}>${image ? "Change the picture" : "Picture"}</span>
    </button>
    <input type="hidden" name="image" /><input type="hidden" name="alt" />
  `;
}

/**
 * @param {Table} table @param {{title?: string, kind?: Http.Listed["kind"]}} start
 * @returns {(draft: Draft, isPublic: boolean, isCharacter?: boolean) => Html}
 */
function pageFields(table, { title, kind = "note" }) {
  const [text, secret] = [markdownField(table, "text", "Text"), markdownField(table, "secret", "Secret")];
  const backstory = markdownField(table, "text", "Backstory");
  const aliases = prose("aliases", "Aliases", {
    optional: true,
    hint: "One on each line. Links and mentions answer to them.",
  });
  return (draft, isPublic, isCharacter) => {
    const advice =
      (draft.held("kind") || kind) === "scene"
        ? "The situation that the scene opens with. The first place that it links to is where it is set."
        : isPublic
          ? "Everyone sees this as soon as you save."
          : "The table sees this only if the page is shown.";
    const names = () => html`
      <div class="page-names">
        ${line("title", "Title", { value: title })} ${kindField(kind)} ${pictureField(table, draft)}
      </div>
    `;
    return html`
      ${when(!isCharacter, names)} ${(isCharacter ? backstory : text)(draft, advice, isPublic)}
      ${when(table.isGm, () => secret(draft, "Only GMs ever see this."))}
      ${when(table.isGm, () => html`<div class="pair filing">${folderField(table, draft)} ${tagsField(table, draft)}</div>`)}
      ${disclosure("Other names", aliases, !!draft.original?.aliases)}
    `;
  };
}

/**
 * A form with the whole width of the world. When it is saved or cancelled, its writer goes back to where they were.
 * @param {{address: import("../table/places.js").Address, title: () => string, otherwise: () => unknown}} place
 * @param {Omit<import("../ui/form.js").FormOptions, "title"> & {fields: (draft: Draft) => Html}} options
 */
function write({ address, title, otherwise }, { fields, send, ...options }) {
  const leave = () => location.hash === addressOf({ place: "world", ...address }) && goBack(otherwise);
  const save = async (/** @type {Answers} */ answers) =>
    Promise.resolve(send(answers)).then((next) => (typeof next === "function" ? next() : leave()));
  const all = (/** @type {Draft} */ draft) => [
    fields(draft),
    endButtons(cancelButton(draft, leave), submitButton("Save")),
  ];
  const body = () => form({ ...options, title: title(), look: "writing-page", send: save }, all);
  go({ place: "world", ...address }, { title, body });
}

/** @param {Answers} answers What was changed. For a new page, that is all that was filled in. */
const changesIn = (answers) => ({
  title: answers.changed("title"),
  kind: /** @type {Kind | undefined} */ (answers.changed("kind")),
  text: answers.changed("text"),
  secret: answers.changed("secret"),
  aliases: answers.isChanged("aliases") ? answers.lines("aliases") : undefined,
  image: answers.changed("image"),
  alt: answers.changed("alt"),
  folder: answers.changed("folder"),
  tags: answers.isChanged("tags") ? answers.lines("tags") : undefined,
});

/** @param {Table} table @param {{title?: string, kind?: Http.Listed["kind"]}} [start] */
export function newPage(table, start = {}) {
  const fields = pageFields(table, start);
  const privacy = () => tick("private", "Keep it between me and the GM", { hint: "A GM can read every page." });
  const [address, wasAt, wasWriting] = [{ show: "new", ...start }, currentPlace(), here().has("show")];
  /** @param {string} page One that was made from a link in another's preview leads back to that form. */
  function open(page) {
    if (location.hash !== addressOf({ place: "world", ...address })) return;
    if (wasWriting && history.state?.canGoBack) return history.back();
    replacing(() => {
      if (wasAt === "table") go({});
      table.views.page(table, page);
    });
  }
  const place = { address, title: () => "New page", otherwise: table.views.world };
  write(place, {
    draft: `new page ${start.title ?? ""}`,
    fields: (draft) => [
      fields(draft, !table.isGm && !draft.has("private")),
      table.isGm ? hint("It is hidden until you show it.") : privacy(),
    ],
    async send(answers) {
      const page = { ...changesIn(answers), title: answers.text("title"), private: answers.has("private") };
      const { result } = await table.send({ type: "write_page", ...page });
      return () => open(String(result.id));
    },
  });
}

/** @param {Table} table @param {string} page */
export function editPage(table, page, latest = reading(table, "GET ./pages/{page}", { page }).latest) {
  const fields = pageFields(table, {});
  const isPlain = (/** @type {Draft} */ draft) =>
    !!latest()?.text && !latest()?.format && draft.held("text") !== latest()?.text;
  const title = () => `Edit ${isolated(latest()?.title ?? "the page")}`;
  const place = { address: { page, show: "edit" }, title, otherwise: () => table.views.page(table, page) };
  write(place, {
    draft: `page ${page}`,
    original() {
      const now = latest();
      if (!now) return undefined;
      const { version, title, kind, text, secret, image, alt } = now;
      const names = kind === "character" ? {} : { title, kind, image, alt };
      const forGms = table.isGm ? { secret, folder: now.folder, tags: now.tags?.join("\n") } : {};
      return { version, ...names, ...forGms, text, aliases: now.aliases.join("\n") };
    },
    fields: (draft) => [
      fields(draft, !latest()?.hidden, latest()?.kind === "character"),
      when(isPlain(draft), () => warning("This was plain text. Once you save, it is read as Markdown.")),
    ],
    send(answers) {
      const changes = changesIn(answers);
      if (Object.values(changes).every((change) => change === undefined)) return undefined;
      return table.send({ type: "edit_page", page, version: answers.version ?? 1, ...changes });
    },
  });
}
