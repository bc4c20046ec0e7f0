// The one progress bar. It floats over the top of the page, so that nothing moves when it comes or goes.

import { html, nothing, render } from "./html.js";
import { announce } from "./notices.js";
import { front } from "./targets.js";

const element = Object.assign(document.createElement("div"), { className: "progress" });
let announced = "";

const megabytes = (bytes = 0) => (bytes / 1e6).toFixed(1);

/** @param {import("../core/progress.js").Wait} [wait] */
export function showProgress(wait) {
  if (wait?.step && wait.step.doing !== announced) announce(`${wait.step.doing}…`);
  announced = wait?.step?.doing ?? "";
  if (!wait) return element.remove();
  const { doing = "Waiting for the server", done = 0, total, isBytes } = wait.step ?? {};
  const seconds = Math.floor((performance.now() - wait.began) / 1000);
  const amount = total ? `${Math.floor((100 * done) / total)}%` : isBytes ? `${megabytes(done)} MB` : `${seconds} s`;
  const bar = html`<progress aria-label=${doing} value=${total ? done / total : nothing}></progress>`;
  render(html`${doing}… ${amount} ${bar}`, element);
  if (element.parentElement !== front()) front().append(element);
}
