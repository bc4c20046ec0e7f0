// A recap, an arc, a sheet or a book. They all come in one shape.

import { sourceButton } from "../history/moment.js";
import { paragraph, tag } from "../ui/controls.js";
import { html, svg, when } from "../ui/html.js";
import { date } from "../ui/words.js";

/** @param {Http.Chart} chart */
const chartView = ({ title, width, height, line, rules, marks }) => html`
  <svg class="chart" viewBox="0 0 ${width} ${height}" role="img" aria-label=${title}>
    ${rules.map(({ y }) => svg`<path d="M30 ${y}H${width - 6}" />`)}
    ${rules.map(({ y, label }) => svg`<text x="26" y=${y} dy="0.3em" text-anchor="end">${label}</text>`)}
    ${marks.map(({ x, label }) => svg`<text x=${x} y=${height - 4}>${label}</text>`)}
    <polyline points=${line} />
  </svg>
`;

/** @param {Table} table @param {Http.Passage} passage */
const passageBody = (table, { text, note, action, quote, coda, pinned }, lead = "") => html`
  <p dir="auto">
    ${when(lead, () => html`<b>${lead}:</b>`)} <span class="words">${text}</span>
    ${when(note, () => html`<small>(${note})</small>`)} ${when(pinned, () => tag("Pinned"))}
    ${when(action, (action) => sourceButton(table, action))}
  </p>
  ${when(quote, () => html`<blockquote class="words" dir="auto">${quote}</blockquote>`)}
  ${when(coda, () => paragraph(coda))}
`;

/** @param {Table} table @param {Http.Section} section */
function passagesView(table, { layout, passages }) {
  const led = (/** @type {Http.Passage} */ passage) =>
    html`<div class="passage ${passage.tone ?? ""}">${passageBody(table, passage, passage.lead)}</div>`;
  /** @param {Http.Passage} passage */
  const fact = (passage) => html`
    <dt>${passage.lead}</dt>
    <dd>${passageBody(table, passage)}</dd>
  `;
  if (layout === "prose") return passages.map(led);
  if (layout === "facts") return html`<dl>${passages.map(fact)}</dl>`;
  return html`
    <ul>
      ${passages.map((passage) => html`<li>${led(passage)}</li>`)}
    </ul>
  `;
}

/** @param {Table} table @param {Http.Section} section */
function sectionView(table, section) {
  const { kind, heading, level, chart, passages } = section;
  return html`
    <div class="part ${kind}-part">
      ${when(heading, () => (level === 2 ? html`<h4>${heading}</h4>` : html`<h5>${heading}</h5>`))}
      ${when(chart, chartView)} ${when(passages.length, () => passagesView(table, section))}
    </div>
  `;
}

/** @param {Table} table @param {Http.Recap} document */
export const documentView = (table, { title, subtitle, at, sections }) => html`
  <article class="document" tabindex="0" aria-label=${title}>
    <div class="title-page">
      <h3 dir="auto">${title}</h3>
      <p class="hint">${subtitle}${when(at, (at) => html` · ${date(at)}`)}</p>
    </div>
    ${sections.map((section) => sectionView(table, section))}
  </article>
`;
