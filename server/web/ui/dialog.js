// Modal dialogs. They stack, and stay live: each is drawn again with the page.

import { button, choiceList, iconButton, offered } from "./controls.js";
import { form, submitButton } from "./form.js";
import { html, repeat } from "./html.js";
import { focus, redraw, show } from "./screen.js";

/** @typedef {{id: string, title: string, look: string, body: (close: () => void) => Html}} Dialog */

/** @type {Dialog[]} */
let stack = [];
let count = 0;

const elementOf = (/** @type {Dialog} */ { id }) =>
  /** @type {HTMLDialogElement | null} */ (document.getElementById(id));

/** @param {Dialog} dialog */
function close(dialog) {
  elementOf(dialog)?.close();
  stack = stack.filter((other) => other !== dialog);
  redraw();
}

export const closeAll = () => stack.toReversed().forEach(close);

/** @param {Dialog} dialog */
const frame = (dialog) => html`
  <dialog id=${dialog.id} class=${dialog.look} aria-labelledby="${dialog.id}-title" closedby=${dialog.look === "menu" ? "any" : "closerequest"}
    @close=${() => close(dialog)}>
    <div class="dialog-head">
      <h2 id="${dialog.id}-title">${dialog.title}</h2>
      ${iconButton("close", "Close", () => close(dialog))}
    </div>
    <div class="dialog-body" tabindex="-1">${dialog.body(() => close(dialog))}</div>
    <div class="announcer unseen" role="log"></div>
  </dialog>`;

/** @param {string} title @param {Dialog["body"]} body @param {"" | "wide" | "menu"} [look] */
export function open(title, body, look = "") {
  const dialog = { id: `dialog-${++count}`, title, look, body };
  stack.push(dialog);
  show(() => repeat(stack, ({ id }) => id, frame), "dialogs");
  queueMicrotask(() => {
    const element = elementOf(dialog);
    element?.showModal();
    focus(
      element?.querySelector("textarea, input[type=text], input[type=search], input[type=number], .choices button"),
    );
  });
}

/**
 * A dialog with one form, which closes when the server has taken it.
 * @param {{title: string, verb: string, draft?: string, danger?: boolean, fields: () => Html, send: (answers: Answers) => unknown}} question
 */
export function ask({ title, verb, draft, danger, fields, send }) {
  open(title, (close) => {
    const sendAndClose = async (/** @type {Answers} */ answers) => {
      await send(answers);
      close();
    };
    return form(
      { draft, send: sendAndClose },
      html`
      ${fields()}
      <div class="buttons end">${button("Cancel", close, "quiet")} ${submitButton(verb, danger ? "primary danger" : "primary")}</div>`,
    );
  });
}

/** @param {string} title @param {string} consequence @param {string} verb @param {() => unknown} send */
export const confirm = (title, consequence, verb, send) =>
  ask({ title, verb, send, fields: () => html`<p>${consequence}</p>` });

/** @param {string} title @param {Choices} choices */
export const menu = (title, choices) => open(title, (close) => choiceList(choices, close), "menu");

/** A menu, unless there is only one thing in it. @param {string} title @param {Choices} choices */
export function pick(title, choices) {
  const [first, second] = offered(choices);
  return second ? menu(title, choices) : first?.run();
}
