// Forms. The page never writes into a field while it is in use, so text, caret and focus survive every update.

import { Refusal } from "../core/api.js";
import { recall, remember } from "../core/storage.js";
import { redraw } from "./drawing.js";
import { Directive, directive, html, nothing } from "./html.js";

/** What a form held when it was sent. */
export class Answers {
  /** @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
  constructor(form, submitter) {
    this.data = new FormData(form, submitter);
  }
  /** @param {string} name */
  text = (name) => String(this.data.get(name) ?? "").trim();
  /** @param {string} name */
  optional = (name) => this.text(name) || undefined;
  /** @param {string} name */
  number = (name) => Number(this.text(name));
  /** @param {string} name */
  has = (name) => this.data.has(name);
  /** @param {string} name */
  all = (name) => this.data.getAll(name).map(String);
  /** @param {string} name */
  file = (name) => /** @type {File} */ (this.data.get(name));
}

/** @param {HTMLFormElement} form */
const textFields = (form) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("textarea, input[type=text]")]);

/** @param {HTMLFormElement} form */
function keepDraft(form) {
  const typed = textFields(form).filter(({ value }) => value);
  const draft = typed.length ? Object.fromEntries(typed.map(({ name, value }) => [name, value])) : undefined;
  if (form.dataset.draft) remember(form.dataset.draft, draft);
}

const drafted = directive(
  class extends Directive {
    /** @param {string} [_name] */
    render(_name) {}

    /** @param {import("lit-html").ElementPart} part @param {[string?]} name */
    update({ element }, [name]) {
      const form = /** @type {HTMLFormElement} */ (element);
      if (!name || form.dataset.draft) return;
      form.dataset.draft = `draft:${name}`;
      const draft = recall(form.dataset.draft, /** @type {Record<string, string>} */ ({}));
      queueMicrotask(() => {
        for (const field of textFields(form)) field.value = draft[field.name] ?? field.value;
      });
    }
  },
);

/**
 * What is typed stays, in the form and in its draft, until the server has taken it. A refusal shows in the form.
 * @param {{draft?: string, look?: string, send: (answers: Answers) => unknown}} options @param {Html} body
 */
export function form({ draft, look = "", send }, body) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    const problem = /** @type {HTMLElement} */ (element.lastElementChild);
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    problem.textContent = "";
    const sent = new Map(textFields(element).map((field) => [field, field.value]));
    try {
      await send(new Answers(element, event.submitter));
      // On a slow line the next sentence may already have been begun.
      for (const [field, text] of sent)
        field.value = field.value.startsWith(text) ? field.value.slice(text.length) : field.value;
      keepDraft(element);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      element.ariaBusy = null;
      redraw();
    }
  }
  const typed = (/** @type {{currentTarget: HTMLFormElement}} */ event) => keepDraft(event.currentTarget);
  return html`
    <form class="form ${look}" autocomplete="off" ${drafted(draft)} @submit=${submit} @input=${typed}>
      ${body ?? nothing}
      <p class="problem" role="alert"></p>
    </form>
  `;
}

/** @param {Html} label @param {string} [look] */
export const submitButton = (label, look = "primary") => html`<button class="button ${look}">${label}</button>`;

/** @param {string} [name] */
export const discardDraft = (name) => name && remember(`draft:${name}`, undefined);
