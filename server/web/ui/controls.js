// Buttons, and other small things that every view uses.

import { changing, redraw } from "./drawing.js";
import { html, when } from "./html.js";
import { icon } from "./icons.js";

/**
 * A press draws the page again. Its control is busy, and ignores presses, until what it began has ended.
 * @param {() => unknown} run
 */
export const pressed =
  (run) =>
  async (/** @type {{currentTarget: HTMLElement}} */ { currentTarget: control }) => {
    const outcome = run();
    redraw();
    if (!(outcome instanceof Promise) || control.matches(".repeats")) return;
    control.ariaBusy = "true";
    await outcome.finally(() => control.removeAttribute("aria-busy"));
  };

/**
 * @param {Html} label @param {() => unknown} run
 * @param {string} [look] Any of primary, quiet and small; and repeats, if quick presses should each count.
 */
export const button = (label, run, look = "") =>
  html`<button type="button" class="button ${look}" @click=${pressed(run)}>${label}</button>`;

/** @param {import("./icons.js").Icon} name @param {string} label @param {() => unknown} run */
export const iconButton = (name, label, run, look = "") =>
  html`<button type="button" class="icon-button ${look}" aria-label=${label} title=${label} @click=${pressed(run)}>
    ${icon(name)}
  </button>`;

/**
 * For a link that is followed without leaving the page, unless a new tab is asked for.
 * @param {() => unknown} run
 */
export const instead = (run) => (/** @type {MouseEvent} */ event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  run();
};

/**
 * A choice that takes effect at once.
 * @param {Html} label @param {boolean} isOn @param {() => unknown} run
 */
export const toggle = (label, isOn, run, disabled = false) =>
  html`<button type="button" class="chip" aria-pressed=${isOn} ?disabled=${disabled} @click=${changing(() => run())}>
    ${label}
  </button>`;

/** @param {Html} text */
export const hint = (text) => html`<p class="hint">${text}</p>`;

/** @param {Html} text */
export const warning = (text) => html`<p class="warning">${icon("warning")}<span>${text}</span></p>`;

/** @param {Html} text @param {string} [look] */
export const tag = (text, look = "") => html`<span class="tag ${look}">${text}</span>`;

export const secretTag = () => tag(html`${icon("lock")} Secret`, "secret");

/** @param {string} title @param {Html} body @param {Html} [control] */
export const section = (title, body, control) => html`
  <section class="section">
    <div class="section-head">
      <h2 class="label">${title}</h2>
      ${control}
    </div>
    ${body}
  </section>
`;

/** @param {string} title @param {string[]} points */
export const coaching = (title, points) => html`
  <div class="coaching">
    <p class="label">${title}</p>
    <ul>
      ${points.map((point) => html`<li>${point}</li>`)}
    </ul>
  </div>
`;

/** @param {Choices} choices */
export const offered = (choices) => choices.filter((choice) => !!choice);

/** @param {Choices} choices @param {() => void} [first] What to do before any of them. */
export const choiceList = (choices, first) => html`
  <ul class="choices">
    ${offered(choices).map((choice) => {
      const choose = () => {
        first?.();
        return choice.run();
      };
      return html`
        <li>
          <button
            type="button"
            class=${choice.danger ? "danger" : ""}
            ?disabled=${!!choice.barred}
            @click=${pressed(choose)}
          >
            <span>${choice.label}</span> ${when(choice.hint, (text) => html`<small>${text}</small>`)}
          </button>
        </li>
      `;
    })}
  </ul>
`;

/**
 * People's words, with their line breaks and in their own direction.
 * @param {Html} text @param {string} [look]
 */
export const paragraph = (text, look = "") => html`<p class="words ${look}" dir="auto">${text}</p>`;

/**
 * One of our sentences, in which each name and each run of people's words keeps its own direction.
 * @param {Sentence} told @param {(text: string, kind?: Wire.Part["kind"]) => Html} [view] For each piece of its text.
 */
export function sentence({ text, parts = [] }, view = (text) => text) {
  const points = Array.from(text);
  const piece = (/** @type {number} */ start, /** @type {number} */ end) => points.slice(start, end).join("");
  const marked = parts.map(({ kind, start, end }, index) => [
    view(piece(parts[index - 1]?.end ?? 0, start)),
    html`<bdi class=${kind}>${view(piece(start, end), kind)}</bdi>`,
  ]);
  return [marked, view(piece(parts.at(-1)?.end ?? 0, points.length))];
}

/** @param {Html} items Each is an `li`. @param {string} [look] */
export const rows = (items, look = "") =>
  html`<ul class="rows ${look}">
    ${items}
  </ul>`;

/** @param {Html} items Each is an `li`. */
export const tiles = (items) =>
  html`<ul class="tiles">
    ${items}
  </ul>`;

/** @param {Html} summary @param {Html} body */
export const disclosure = (summary, body, isOpen = false) =>
  html`<details class="fold" ?open=${isOpen}>
    <summary>${summary}</summary>
    ${body}
  </details>`;

/**
 * One line of `rows`.
 * @param {Html} text @param {Html} note @param {Html[]} controls
 */
export const row = (text, note, ...controls) => html`
  <li>
    <div>${text} ${when(note, () => html`<small>${note}</small>`)}</div>
    ${controls}
  </li>
`;

/**
 * Words for a screen reader alone, to tell one button from the others like it.
 * @param {string} text
 */
export const unseen = (text) => html`<span class="unseen"> ${text}</span>`;

/** @param {Html[]} controls */
export const buttons = (...controls) => html`<div class="buttons">${controls}</div>`;

/** @param {Html[]} controls Quiet ones, whose words line up with the text above them. */
export const flushButtons = (...controls) => html`<div class="buttons flush">${controls}</div>`;

/** @param {Html[]} controls At the foot of a form or a tile. */
export const endButtons = (...controls) => html`<div class="buttons end">${controls}</div>`;

/** @param {Html} body @param {Html[]} controls One item of `tiles`. */
export const tile = (body, ...controls) => html`<li class="tile">${body} ${endButtons(controls)}</li>`;

/** @param {string} look Calm, urgent or trouble; and crowded, if it may wrap. @param {Html} text @param {Html[]} controls */
export const banner = (look, text, ...controls) => html`
  <div class="banner ${look}">
    ${when(look === "trouble", () => icon("warning"))}
    <p>${text}</p>
    ${controls}
  </div>
`;
