// The recaps: of a session, of a story, and of what the reader missed.

import { button, hint } from "../ui/controls.js";
import { ask, open } from "../ui/dialog.js";
import { changing } from "../ui/drawing.js";
import { anyOf, line, prose, select, tick } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { download, reader } from "./reader.js";

/** @import { Source } from "./reader.js" */

/** @param {number} count */
const countdown = (count) => Array.from({ length: count }, (_, index) => count - index);

/** @param {View} view @returns {Map<string, Source & {label: string}>} */
function scopesOf({ sessions, session, story }) {
  const scopes = new Map();
  for (const number of countdown(sessions)) {
    scopes.set(`session ${number}`, { label: `Session ${number}`, route: "GET ./recap", params: { session: number } });
  }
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
function edit(table, session, { sections, attendance = [] }) {
  const foreword = sections.find(({ kind }) => kind === "foreword")?.passages[0]?.text;
  const seats = Object.entries(table.live.seats).map(([value, { name }]) => ({
    value,
    label: name,
    checked: attendance.includes(value),
  }));
  ask({
    title: "Edit the recap",
    verb: "Save",
    draft: table.kept("recap", String(session)),
    fields: () => html`
      ${line("title", "A new title", { optional: true })}
      ${prose("foreword", "Foreword", { value: foreword, optional: true })}
      ${anyOf("attendance", "Who was there", seats)}
      ${hint("To pin a moment or leave one out, follow its arrow to the timeline, and use that entry’s menu.")}
    `,
    send(answers) {
      const departed = attendance.filter((seat) => !(seat in table.live.seats));
      const isSame = seats.every(({ value, checked }) => checked === answers.all("attendance").includes(value));
      return table.send({
        type: "edit_recap",
        session,
        title: answers.optional("title"),
        foreword: answers.optional("foreword"),
        attendance: isSame ? undefined : [...answers.all("attendance"), ...departed],
      });
    },
  });
}

/** @param {Table} table @param {string} [scope] By default, the latest session. */
export function showRecaps(table, scope = `session ${table.live.sessions}`) {
  if (!table.live.sessions) return open("Recaps", () => hint("There will be one as soon as a session has begun."));
  const scopes = scopesOf(table.live);
  let edition = "table";

  function source() {
    const { route, params } = /** @type {Source} */ (scopes.get(scope));
    return { route, params: { ...params, edition } };
  }

  const choose = changing((/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.name === "scope") scope = target.value;
    else edition = target.checked ? "gm" : "table";
  });
  const recap = reader(table, source, (shown) => {
    const session = table.isGm && scope.startsWith("session") && shown.session;
    return [
      session ? button("Edit", () => edit(table, session, shown), "small") : "",
      button("The whole book", () => download(table, { route: "GET ./book", params: { edition } }), "small quiet"),
    ];
  });
  const options = [...scopes].map(([value, { label }]) => ({ value, label, checked: value === scope }));
  open(
    "Recaps",
    () => html`
      <div class="pair" @change=${choose}>
        ${select("scope", "Recap of", options)} ${when(table.isGm, () => tick("edition", "With the GM’s secrets"))}
      </div>
      ${recap()}
    `,
    "wide",
  );
}
