// Time travel: the whole table, read-only, as it stood at any action.

import { Api } from "../core/api.js";
import { recall } from "../core/storage.js";
import { fork } from "../hosting/campaign.js";
import { showPane } from "../table/panes.js";
import { button, hint } from "../ui/controls.js";
import { closeAll } from "../ui/dialog.js";
import { redraw } from "../ui/drawing.js";
import { html, when } from "../ui/html.js";
import { date } from "../ui/words.js";
import { revise } from "./revise.js";

const TAIL = 30;
const FIRST_WITH_A_GM = 2;

/** @param {Table} table @param {number} [start] By default, the present. */
export async function travel(table, start = table.seq) {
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
      table.api.json("GET ./timeline", { before: at + 1, limit: TAIL }),
    ]);
    timeline.reset(asItWas(entries));
    return /** @type {View} */ (/** @type {unknown} */ (view));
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
        perspective.view = await fetchAt(shown);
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
    table.perspective = undefined;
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
          ${button("Step back", () => goTo(previous?.action ?? 0), "small")} ${button("Step on", stepForward, "small")}
          <span class="spacer"></span>
          ${when(hostKey, () => button("Fork from here", forkHere, "small quiet"))}
          ${when(table.live.seats[table.seat].role === "gm", () => button("Rewind to here", rewind, "small quiet"))}
        </div>
      </div>
    `;
  }

  const perspective = { timeline, controls, view: await fetchAt(start), refresh: () => goTo(wanted) };
  table.perspective = perspective;
  closeAll();
  showPane("story");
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
