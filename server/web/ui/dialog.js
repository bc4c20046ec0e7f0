// Modal dialogs. They stack, and stay live: each is drawn again with the page.

import { button, choiceList, iconButton, offered } from "./controls.js";
import { focus, redraw, show } from "./drawing.js";
import { discardDraft, form, submitButton } from "./form.js";
import { html, repeat } from "./html.js";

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
  <dialog
    id=${dialog.id}
    class=${dialog.look}
    aria-labelledby="${dialog.id}-title"
    closedby=${dialog.look === "menu" ? "any" : "closerequest"}
    @close=${() => close(dialog)}
  >
    <div class="dialog-head">
      <h2 id="${dialog.id}-title">${dialog.title}</h2>
      ${iconButton("close", "Close", () => close(dialog))}
    </div>
    <div class="dialog-body" tabindex="0">${dialog.body(() => close(dialog))}</div>
    <div class="announcer unseen" role="log"></div>
  </dialog>
`;

/** @param {string} title @param {Dialog["body"]} body @param {"" | "wide" | "menu"} [look] */
export function open(title, body, look = "") {
  const dialog = { id: `dialog-${++count}`, title, look, body };
  stack.push(dialog);
  show(() => repeat(stack, ({ id }) => id, frame), "dialogs");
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
 * @param {{title: string, verb: string, draft?: string,  fields: () => Html, send: (answers: Answers) => unknown}} question
 */
export function ask({ title, verb, draft, fields, send }) {
  open(title, (close) => {
    const sendAndClose = async (/** @type {Answers} */ answers) => {
      await send(answers);
      close();
    };
    const cancel = () => {
      discardDraft(draft);
      close();
    };
    return form(
      { draft, send: sendAndClose },
      html`
        ${fields()}
        <div class="buttons end">${button("Cancel", cancel, "quiet")} ${submitButton(verb)}</div>
      `,
    );
  });
}

/** @param {string} title @param {string} consequence @param {string} verb @param {() => unknown} send */
export const confirm = (title, consequence, verb, send) =>
  ask({ title, verb, send, fields: () => html`<p>${consequence}</p>` });

/** @param {string} title @param {Choices[]} groups */
export const menu = (title, ...groups) =>
  open(
    title,
    (close) => groups.filter((choices) => choices.some(Boolean)).map((choices) => choiceList(choices, close)),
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
