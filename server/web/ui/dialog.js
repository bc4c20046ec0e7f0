// Modal dialogs. They stack, and stay live: each is drawn again with the page.

import { choiceList, endButtons, iconButton, offered } from "./controls.js";
import { focus, redraw, show } from "./drawing.js";
import { cancelButton, form, submitButton } from "./form.js";
import { eachById, html, when } from "./html.js";

/** @typedef {string | (() => string)} Title */
/** @typedef {{id: string, title: Title, look: string, body: (close: () => void) => Html}} Dialog */

/** @type {Dialog[]} */
let stack = [];
let count = 0;
/** @type {(look: string) => {control?: Html, notices?: Html}} */
let extras = () => ({});

/**
 * A dialog covers the page, so whatever must always be seen or within reach is drawn in the top one too.
 * @param {typeof extras} view
 */
export function showInEveryDialog(view) {
  extras = view;
}

/** @param {Dialog} dialog */
const elementOf = ({ id }) => /** @type {HTMLDialogElement | null} */ (document.getElementById(id));

/** @param {Dialog} dialog */
const titleOf = ({ title }) => (typeof title === "string" ? title : title());

/** @param {Dialog} dialog */
function close(dialog) {
  elementOf(dialog)?.close();
  stack = stack.filter((other) => other !== dialog);
  redraw();
}

export const closeAll = () => stack.toReversed().forEach(close);

/** Closes every dialog, and gives a way back to them as they were. */
export function putAside() {
  const dialogs = stack;
  const top = dialogs.at(-1);
  closeAll();
  function reopen() {
    for (const { title, body, look } of dialogs) open(title, body, look);
  }
  return top && { title: titleOf(top), reopen };
}

/** @param {Dialog} dialog */
function frame(dialog) {
  const { control, notices } = dialog === stack.at(-1) ? extras(dialog.look) : {};
  /** @param {MouseEvent} event Only a click on the backdrop reaches the dialog itself. */
  const dismiss = (event) => dialog.look === "menu" && event.target === event.currentTarget && close(dialog);
  return html`
    <dialog
      id=${dialog.id}
      class=${dialog.look}
      aria-labelledby="${dialog.id}-title"
      @close=${() => close(dialog)}
      @click=${dismiss}
    >
      <div class="dialog-head">
        <h2 id="${dialog.id}-title">${titleOf(dialog)}</h2>
        ${control} ${iconButton("close", "Close", () => close(dialog))}
      </div>
      ${notices}
      <div class="dialog-body" tabindex="0">${dialog.body(() => close(dialog))}</div>
      <div class="announcer unseen" role="log"></div>
    </dialog>
  `;
}

/** @param {Title} title @param {Dialog["body"]} body @param {string} [look] Such as "wide" or "menu". */
export function open(title, body, look = "") {
  const dialog = { id: `dialog-${++count}`, title, look, body };
  stack = [...stack, dialog];
  show(() => eachById(stack, frame), "dialogs");
  queueMicrotask(() => {
    const element = elementOf(dialog);
    element?.showModal();
    // Only a dialog that begins with a field raises a phone's keyboard.
    const body = element?.querySelector(".dialog-body");
    const first = body?.querySelector("button, input, select, textarea");
    focus(first?.matches("textarea, [type=text], [type=search], [type=number], .menu button") ? first : body);
  });
}

/**
 * A dialog with one form, which closes when the server has taken it. Cancel discards its draft; closing it does not.
 * @param {import("./form.js").FormOptions & {verb?: string, fields: (draft: Draft) => Html}} question
 *   With no verb, its fields have their own buttons.
 */
export function ask({ verb, fields, send, look, ...options }) {
  /** @param {() => void} close */
  const body = (close) =>
    form(
      { ...options, send: async (answers) => Promise.resolve(send(answers)).then(close) },
      (/** @type {Draft} */ draft) => [
        fields(draft),
        when(verb, () => endButtons(cancelButton(draft, close), submitButton(verb))),
      ],
    );
  open(options.title, body, look);
}

/** @param {string} title @param {Html} consequence @param {string} verb @param {() => unknown} send */
export const confirm = (title, consequence, verb, send) =>
  ask({ title, verb, send, draft: false, fields: () => html`<p>${consequence}</p>` });

/**
 * @param {Title} title
 * @param {(Choices | (() => Choices))[]} groups One that is a function follows the table while the menu is open.
 */
export const menu = (title, ...groups) =>
  open(
    title,
    (close) =>
      groups
        .map((group) => (Array.isArray(group) ? group : group()))
        .map((choices) => (choices.some(Boolean) ? choiceList(choices, close) : "")),
    "menu",
  );

/**
 * A menu, unless there is only one thing in it.
 * @param {string} title @param {Choices} choices
 */
export function pick(title, choices) {
  const [first, second] = offered(choices);
  return second ? menu(title, choices) : first?.run();
}
