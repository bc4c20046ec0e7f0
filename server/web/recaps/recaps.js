// The recaps: of a session, of a story, and of what the reader missed.

import { reading } from "../pages/reading.js";
import { go } from "../table/places.js";
import { button, hint } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { choosing } from "../ui/drawing.js";
import { anyOf, line, prose, select, tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { sessionOptions } from "../ui/words.js";
import { lengthChoice, offerBook, reader } from "./reader.js";

/** @import { Source } from "./reader.js" */

/** @param {number} count */
const countdown = (count) => Array.from({ length: count }, (_, index) => count - index);

/** @param {View} view @returns {Map<string, Source & {label: string}>} */
function scopesOf(view) {
  const { sessions, session, story } = view;
  const scopes = new Map();
  for (const { value, label } of sessionOptions(view))
    scopes.set(`session ${value}`, { label, route: "GET ./recap", params: { session: value } });
  if (sessions > (session ? 1 : 0))
    scopes.set("previously", { label: "Previously on…", route: "GET ./recap/previously", params: {} });
  scopes.set("since", { label: "Since you last played", route: "GET ./recap/since", params: {} });
  for (const number of countdown(story.number)) {
    scopes.set(`story ${number}`, {
      label: `All of story ${number}`,
      route: "GET ./recap/story",
      params: { story: number },
    });
  }
  return scopes;
}

/** @param {Table} table @param {number} session @param {Http.Recap} recap */
function edit(table, session, recap) {
  const edits = reading(table, "GET ./recap/edits", { session });
  const attendance = () => edits.latest()?.attendance ?? recap.attendance ?? [];
  const isSeated = (/** @type {string} */ seat) => seat in table.live.seats;

  ask({
    title: "Edit the recap",
    verb: "Save",
    draft: `recap ${session}`,
    original() {
      const now = edits.latest();
      return (
        now && {
          version: now.version,
          title: now.title,
          foreword: now.foreword,
          attendance: attendance().filter(isSeated),
        }
      );
    },
    fields: () => html`
      ${line("title", "A new title", { optional: true })} ${prose("foreword", "Foreword", { optional: true })}
      ${anyOf("attendance", "Who was there", table.options(table.seats()))}
      ${hint("To pin a moment or leave one out, follow its arrow to the timeline, and use that entry’s menu.")}
    `,
    send(answers) {
      const departed = attendance().filter((seat) => !isSeated(seat));
      return table.send({
        type: "edit_recap",
        session,
        version: answers.version,
        title: answers.changed("title"),
        foreword: answers.changed("foreword"),
        attendance: answers.isChanged("attendance") ? [...answers.all("attendance"), ...departed] : undefined,
      });
    },
  });
}

/** @param {Table} table @param {string} [scope] By default, the latest session. */
export function showRecaps(table, scope = `session ${table.view.sessions}`) {
  const address = () => ({ place: "story", show: "recap", of: scope });
  const title = () => "Recaps";
  if (!table.view.sessions)
    return go(address(), { title, body: () => hint("There will be one as soon as a session has begun.") });
  const scopes = scopesOf(table.view);
  if (!scopes.has(scope)) scope = `session ${table.view.sessions}`;
  const manner = { edition: "table", length: "summary" };
  const hasLengths = () => scope !== "previously";

  function source() {
    const { route, params } = /** @type {Source} */ (scopes.get(scope));
    return { route, params: { ...params, ...manner, length: hasLengths() ? manner.length : undefined } };
  }

  const choose = choosing((target) => {
    if (target.name === "scope") scope = target.value;
    else manner.edition = target.checked ? "gm" : "table";
    go(address(), leaf, { replace: true, keepFocus: true });
  });
  const recap = reader(table, source, (shown) => {
    const session = table.role !== "spectator" && scope.startsWith("session") && shown.session;
    return [
      session ? button("Wrap up", () => table.views.wrapUp(table, session), "small") : "",
      session && table.isGm ? button("Edit", () => edit(table, session, shown), "small") : "",
      button("The whole book", () => offerBook(table, { ...manner }), "small quiet"),
    ];
  });
  const options = () => [...scopes].map(([value, { label }]) => ({ value, label }));
  const leaf = {
    title,
    body: () => html`
      <div class="recap-choices" @change=${choose}>
        ${select("scope", "Recap of", options(), scope)} ${when(hasLengths(), () => lengthChoice(manner))}
        ${when(table.isGm, () => tick("edition", "With the GM’s secrets", { checked: manner.edition === "gm" }))}
      </div>
      ${recap()}
    `,
  };
  return go(address(), leaf);
}
