// Dice. A success is solid and ticked, and a miss is hollow, so neither depends on colour.

import { html, nothing, svg, when } from "../ui/html.js";

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const GRID = [14.5, 24, 33.5];

/** @param {number} place */
const pip = (place) => svg`<circle class="pip" r="3.4" cx=${GRID[place % 3]} cy=${GRID[Math.floor(place / 3)]} />`;

const cube = (face = 0) => svg`<rect class="shell" x="5" y="5" width="38" height="38" rx="8" />${PIPS[face].map(pip)}`;

/** @param {number} [face] */
const kite = (face) => svg`
  <path class="shell" d="M24 2 45 20v10L24 46 3 30V20z" />
  <path class="facets" d="M24 2 37.5 29 24 37 10.5 29zM3 30l7.5-1M45 30l-7.5-1M24 37v9" />
  <text x="24" y="30">${face}</text>`;

const TICK = svg`<circle class="badge" cx="40" cy="40" r="7.5" /><path class="check" d="m36.5 40 2.5 2.6 4.5-5" />`;
const STROKE = svg`<path class="stroke" d="M3 45 45 3" />`;

/**
 * With no face, it has yet to be rolled.
 * @param {number} sides @param {number} [face] @param {boolean} [isHit] @param {boolean} [isCancelled]
 */
export function die(sides, face, isHit, isCancelled) {
  const look = face === undefined ? "blank" : isCancelled ? "cancelled" : isHit ? "hit" : "miss";
  const verdict = isCancelled ? "a cancelled success" : isHit ? "a success" : "a miss";
  return html`
    <svg
      class="die ${look}"
      viewBox="0 0 48 48"
      role=${face ? "img" : nothing}
      aria-hidden=${face ? nothing : "true"}
      aria-label=${face ? `${face}, ${verdict}` : nothing}
    >
      ${sides === 6 ? cube(face) : kite(face)} ${isCancelled ? STROKE : when(isHit, () => TICK)}
    </svg>
  `;
}

/** @param {number} sides @param {number[]} faces @param {boolean[]} hits @param {boolean[]} [cancelled] */
export const thrown = (sides, faces, hits, cancelled = []) =>
  faces.length
    ? faces.map((face, index) => die(sides, face, hits[index], cancelled[index]))
    : html`<span class="hint">No dice</span>`;
