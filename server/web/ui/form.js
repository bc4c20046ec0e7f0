// Forms. Each has a draft, which holds all its fields, and which nothing but its owner changes.

import { Refusal } from "../core/api.js";
import { Answers, Draft, draftNamed } from "../core/drafts.js";
import { quoted } from "../core/text.js";
import { fieldsOf, isText, labelOf, noteChoices, readFields, showProblem, writeFields } from "./binding.js";
import { button, buttons, warning } from "./controls.js";
import { changing, redraw, whenDrawn } from "./drawing.js";
import { Directive, directive, html, when } from "./html.js";
import { loading } from "./loading.js";
import { toast } from "./notices.js";
import { overtaken } from "./overtaking.js";
import { listed } from "./words.js";

/**
 * @typedef {object} FormOptions
 * @property {string} title What the form is for, as the outbox will show it.
 * @property {(answers: Answers) => unknown} send It must call `table.send` before it awaits anything.
 * @property {string | false} [draft] The draft's name, if the title does not say which it is. False keeps no draft.
 * @property {() => import("../core/drafts.js").Original | undefined} [original] For an edit: the fields' values as they
 *   now stand at the table, with any `version`.
 * @property {boolean} [repeats] It empties as soon as it is sent, ready for the next.
 * @property {boolean} [rescue] It may leave the screen unasked, and its words must then be offered elsewhere.
 * @property {Record<string, string | number | undefined>} [about] Kept with the draft's fields, for when the form has gone.
 * @property {boolean} [isPartial] It shows only some of its draft's fields.
 * @property {string} [look]
 */

const bound = directive(
  class extends Directive {
    /** @param {(form: HTMLFormElement) => void} _finish */
    render(_finish) {}

    /** @param {import("lit-html").ElementPart} part @param {[(form: HTMLFormElement) => void]} finish */
    update({ element }, [finish]) {
      whenDrawn(() => finish(/** @type {HTMLFormElement} */ (element)));
    }
  },
);

/** @param {FormOptions} options @param {Html | ((draft: Draft) => Html)} body */
export function form(options, body) {
  const { title, rescue = false, look = "" } = options;
  const draft = draftNamed(options.draft || title);
  Object.assign(draft, { title, rescue, isKept: options.draft !== false, isDrawn: true });
  for (const [name, value] of Object.entries(options.about ?? {})) if (value) draft.values[name] = [String(value)];
  const obstacle = draft.isBusy
    ? undefined
    : (overtaken(draft, options.original?.()) ?? (!options.isPartial && lostChoices(draft)));
  if (options.original && !draft.original && !draft.isBusy) return loading();

  /** @param {HTMLFormElement} form */
  function finish(form) {
    writeFields(form, draft);
    showProblem(form, draft);
    if (!options.isPartial && noteChoices(form, draft)) redraw();
    if (draft.isUnsaved) draft.save();
  }
  const edited = changing((/** @type {{currentTarget: HTMLFormElement}} */ event) => {
    if (draft.isBusy) return;
    readFields(event.currentTarget, draft);
    draft.chosen = draft.lost; // An option that goes because of this change is not lost to someone else.
    // It is saved once it has been drawn, since the change may alter which options there are.
    Object.assign(draft, { problem: undefined, isTouched: true, isUnsaved: true });
  });
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submitted(event) {
    event.preventDefault();
    if (obstacle) return event.currentTarget.querySelector(".obstacle button")?.scrollIntoView({ block: "center" });
    if (!draft.isBusy) submit(event.currentTarget, event.submitter, draft, options).finally(redraw);
    redraw();
  }
  return html`
    <form
      class="form ${look}"
      autocomplete="off"
      data-draft=${draft.name}
      aria-busy=${draft.isBusy}
      ${bound(finish)}
      @submit=${submitted}
      @input=${edited}
    >
      ${when(obstacle, () => html`<div class="obstacle" role="alert">${obstacle}</div>`)}
      ${typeof body === "function" ? body(draft) : body}
    </form>
  `;
}

/** @param {Draft} draft */
function lostChoices(draft) {
  if (!draft.lost.length) return undefined;
  const labels = listed(draft.lost.map(({ label }) => quoted(label.trim())));
  const goOn = () => Object.assign(draft, { chosen: [], lost: [] });
  return [warning(`You chose ${labels}, which is no longer offered.`), buttons(button("Go on without", goOn, "small"))];
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} submitter @param {Draft} draft @param {FormOptions} options */
async function submit(form, submitter, draft, { send, repeats }) {
  readFields(form, draft);
  draft.problem = blankField(form);
  if (draft.problem) return;
  const data = new FormData(form, submitter);
  const values = Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).map(String)]));
  /** @type {Draft["tickets"]} */
  const tickets = [];
  draft.tickets = tickets;
  Draft.sending = draft;
  const outcome = (async () => send(new Answers(values, draft.original, data)))();
  Draft.sending = undefined;
  // From here on the outbox keeps the words, and shows any refusal that this form is not there to show.
  if (tickets.length && repeats) {
    draft.clearWords();
    return outcome;
  }
  if (tickets.length) draft.release();
  draft.isBusy = !repeats;
  try {
    await outcome;
    if (!repeats) draft.discard();
  } catch (error) {
    if (!(error instanceof Refusal) || !form.isConnected || draft.tickets !== tickets) throw error;
    for (const { outbox, id } of tickets) outbox.dismiss(id);
    draft.save();
    draft.problem = problemIn(form, error);
  } finally {
    Object.assign(draft, { isBusy: false, tickets: [] });
  }
}

/**
 * A browser takes spaces for an answer, and a `select` whose option has gone for one too.
 * @param {HTMLFormElement} form
 */
function blankField(form) {
  const blank = fieldsOf(form).find((field) =>
    field instanceof HTMLSelectElement ? field.selectedIndex < 0 : field.required && !field.value.trim(),
  );
  return blank && { field: blank.name, message: `${quoted(labelOf(blank))} cannot be left blank.` };
}

/**
 * The server names a command's field. The form's own is the one that held the same value.
 * @param {HTMLFormElement} form @param {Refusal} refusal
 */
function problemIn(form, { field: path, value, message }) {
  const fields = fieldsOf(form).filter((field) => isText(field) || field.type === "number");
  const same = fields.filter((field) => value !== undefined && field.value.trim() === String(value));
  const field = same.find(({ name }) => name === path) ?? same[0] ?? fields.find(({ name }) => name === path);
  if (!field) return { message };
  return { field: field.name, message: message.replace(/^The field “.*?”/, () => quoted(labelOf(field))) };
}

/** @param {Html} label @param {string} [look] */
export const submitButton = (label, look = "primary") => html`<button class="button ${look}">${label}</button>`;

/**
 * Discards the draft, and takes back its move if that has not left.
 * @param {Draft} draft @param {() => void} close
 */
export const cancelButton = (draft, close) =>
  button(
    "Cancel",
    () => {
      let hasLeft = draft.isBusy && !draft.tickets.length; // Any other request than a move leaves at once.
      for (const { outbox, id } of draft.tickets) {
        if (outbox.withdraw(id)) outbox.dismiss(id);
        else hasLeft = true;
      }
      if (hasLeft) toast("That was already on its way, so it cannot be taken back.");
      draft.tickets = [];
      draft.discard();
      close();
    },
    "quiet",
  );
