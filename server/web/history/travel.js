// Time travel: the whole table, read-only, as it stood at any action.

import { Api } from "../core/api.js";
import { recall } from "../core/storage.js";
import { fork } from "../hosting/campaign.js";
import { enterPerspective, leavePerspective } from "../table/perspective.js";
import { button, hint } from "../ui/controls.js";
import { redraw } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { date } from "../ui/words.js";
import { revise } from "./revise.js";

const TAIL = 30;
const FIRST_WITH_A_GM = 2;

/** @param {Table} table @param {number} [start] By default, the moment that is showing. */
export async function travel(table, start = table.perspective?.at ?? table.seq) {
  const timeline = table.newTimeline();
  let wanted = start;
  let isFetching = false;

  /**
   * A view is of whole actions, so `seq` is first moved to the last event of its own.
   * @param {number} seq
   */
  async function fetchAt(seq) {
    const { events } = await table.api.json("GET ./log", { after: seq - 1, limit: TAIL });
    const at = Math.max(seq, ...events.filter(({ action }) => action <= seq).map((event) => event.seq));
    const [{ view }, { entries }] = await Promise.all([
      table.api.json("GET ./view", { at }),
      table.api.json("GET ./timeline", { at, before: at + 1, limit: TAIL }),
    ]);
    timeline.reset(asItWas(entries));
    return { at, view: /** @type {View} */ (/** @type {unknown} */ (view)) };
  }

  /**
   * One request at a time, so a dragged slider skips to where it is now.
   * @param {number} seq
   */
  async function goTo(seq) {
    wanted = Math.max(FIRST_WITH_A_GM, Math.min(seq, table.seq));
    if (isFetching) return;
    isFetching = true;
    try {
      for (let shown = 0; shown !== wanted; redraw()) {
        shown = wanted;
        Object.assign(perspective, await fetchAt(shown));
        if (table.perspective === perspective) table.excerpt = undefined;
      }
    } finally {
      isFetching = false;
    }
  }

  async function stepForward() {
    const { events } = await table.api.json("GET ./log", { after: wanted, limit: TAIL });
    await goTo(events.find(({ action }) => action > timeline.latest)?.action ?? table.seq);
  }

  function rewind() {
    leavePerspective(table);
    revise(table, { type: "rewind", to: timeline.latest });
  }

  function controls() {
    const hostKey = recall("host", "");
    const forkHere = () => fork(new Api(hostKey, table.id), table.live.campaign.name, redraw, timeline.latest);
    const [previous, last] = [timeline.entries.at(-2), timeline.entries.at(-1)];
    return html`
      <div class="travel">
        ${hint(when(last, ({ at }) => date(at)))}
        <input
          type="range"
          aria-label="Moment in the campaign"
          min=${FIRST_WITH_A_GM}
          max=${table.seq}
          .value=${String(wanted)}
          aria-valuetext=${last?.text ?? ""}
          @input=${(/** @type {{target: HTMLInputElement}} */ event) => goTo(event.target.valueAsNumber)}
        />
        <div class="buttons">
          ${button("Step back", () => goTo(previous?.action ?? 0), "small repeats")}
          ${button("Step on", stepForward, "small repeats")}
          <span class="spacer"></span>
          ${when(hostKey, () => button("Fork from here", forkHere, "small quiet"))}
          ${when(table.live.seats[table.seat].role === "gm", () => button("Rewind to here", rewind, "small quiet"))}
        </div>
      </div>
    `;
  }

  let { erasures } = table;
  /** The past changes only when words are retracted from it. */
  async function refresh() {
    if (erasures === table.erasures) return;
    erasures = table.erasures;
    await goTo(wanted);
  }

  const perspective = { timeline, controls, refresh, ...(await fetchAt(start)) };
  enterPerspective(table, perspective);
}

/**
 * An entry is marked undone as of today. Then, it was undone only if an undo had already struck it.
 * @param {Wire.Entry[]} entries
 */
function asItWas(entries) {
  const struck = new Set();
  for (const entry of entries) {
    for (const action of entry.struck ?? []) struck.add(action);
    for (const action of entry.restored ?? []) struck.delete(action);
  }
  return entries.map((entry) => ({ ...entry, undone: struck.has(entry.action) }));
}
