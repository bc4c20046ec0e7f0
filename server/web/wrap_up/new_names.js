// The names that were first heard in a session. One press gives each a hidden page.

import { quoted } from "../core/text.js";
import { foundOrMade } from "../pages/picker.js";
import { reading } from "../pages/reading.js";
import { button, hint, row, rows, unseen } from "../ui/controls.js";
import { html, repeat, when } from "../ui/html.js";
import { toast } from "../ui/notices.js";

/** @import { Summaries } from "./summaries.js" */

/** @param {Summaries} summaries @param {number} session */
export function newNames({ table, fetched: wrapUp }, session) {
  const source = table.following(() => [table.pageChanges, wrapUp.latest()?.transcript]);
  const heard = reading(table, "GET ./names", { session }, source);
  /** @param {"npc" | "place"} kind @param {string} name */
  async function make(kind, name) {
    await foundOrMade(table, kind, name);
    toast(`${quoted(name)} has a page, which is hidden until you show it.`);
  }
  /** @param {Http.HeardName} heard */
  const nameRow = ({ name, text }) =>
    row(
      html`<b><bdi>${name}</bdi></b>`,
      html`<bdi>${text}</bdi>`,
      button(["Make an NPC", unseen(name)], () => make("npc", name), "small"),
      button(["Make a place", unseen(name)], () => make("place", name), "small quiet"),
    );
  /** @param {Http.NewNames} answer */
  const view = ({ names }) =>
    when(
      names.length,
      () => html`
        <section class="tile new-names" aria-label="New names" tabindex="-1">
          <h3>New names</h3>
          ${hint("Each can have a hidden page, which lists the scenes that name it.")}
          ${rows(repeat(names, ({ name }) => name, nameRow))}
        </section>
      `,
    );
  return () => heard(view);
}
