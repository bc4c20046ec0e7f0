// Seats and their links.

import { Api, newId } from "../core/api.js";
import { newKey } from "../core/device.js";
import { keepSeat, seatsKept } from "../core/storage.js";
import { isolated } from "../core/text.js";
import { seeAs } from "../table/perspective.js";
import { button, buttons, hint, section } from "../ui/controls.js";
import { ask, confirm, menu, open } from "../ui/dialog.js";
import { line, oneOf, select, tick } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, when } from "../ui/html.js";
import { share } from "../ui/share.js";
import { ROLES } from "../ui/words.js";

const ROLE_OPTIONS = [
  { value: "player", label: "Player" },
  { value: "spectator", label: "Spectator, who only reads" },
  { value: "gm", label: "GM, who sees your secrets" },
];

/** @param {Table} table @param {string} title @param {Wire.Done} done @param {string} advice */
function shareResult(table, title, { result }, advice) {
  if (typeof result.link === "string") return share(table.api, title, result.link, `${advice} It is shown only now.`);
  open(title, () => html`<p>The link was made, but the connection dropped before it arrived. Make a new one.</p>`);
}

/** @param {Table} table */
function wholeGroup(table) {
  async function makeLink() {
    const advice = "Paste it into your group’s chat. Each visitor types a name and gets a player’s seat.";
    shareResult(table, "A link for the whole group", await table.send({ type: "open_invitation" }), advice);
  }
  const make = button("Make a group link", makeLink, "primary");
  const stop = button("Stop the group link", () => table.send({ type: "close_invitation" }));
  return table.view.invitation_open
    ? [hint("A group link is open. A new one replaces it. Seats already taken stay."), buttons(make, stop)]
    : [hint("One link for everyone, which you can stop at any time."), buttons(make)];
}

/** @param {Table} table */
function onePerson(table) {
  /** @param {Answers} answers */
  async function send(answers) {
    const [name, role] = [answers.text("name"), /** @type {Wire.Invite["role"]} */ (answers.text("role"))];
    const done = await table.send({ type: "invite", name, role });
    shareResult(
      table,
      `A link for ${isolated(name)}, as a ${ROLES[role]}`,
      done,
      `Send it to ${isolated(name)} alone.`,
    );
  }
  return form({ title: "Invite", send }, [
    html`<div class="pair">${line("name", "Name")} ${select("role", "Role", ROLE_OPTIONS)}</div>`,
    buttons(submitButton("Make their link", "")),
  ]);
}

/** @param {Table} table */
export function invite(table) {
  open("Invite", () => [section("The whole group", wholeGroup(table)), section("One person", onePerson(table))]);
}

/**
 * The browser chooses the key and keeps it first. Otherwise a lost answer would lock a GM out of their own seat.
 * @param {Table} table
 */
async function rekeyOwnSeat(table) {
  const key = newKey();
  table.nextKey = key;
  for (const kept of seatsKept(table.id)) if (kept.seat === table.seat) keepSeat({ ...kept, next: key });
  const command = { type: "rekey_seat", seat: table.seat };
  await table.api.json("POST ./commands", {}, { id: newId(), command, key }).catch(async (refusal) => {
    if (!(await new Api(key, table.id).works())) throw refusal;
  });
  if (table.api.key !== key) table.rekey(key);
  await table.views.ownLink(table);
}

/** @param {Table} table @param {string} seat */
function changeRole(table, seat) {
  const options = ROLE_OPTIONS.filter(({ value }) => value !== table.view.seats[seat].role);
  ask({
    title: `Another role for ${table.name(seat)}`,
    verb: "Change it",
    draft: false,
    fields: () => [oneOf("role", "Role", options), hint("Their link stays the same.")],
    send: (answers) =>
      table.send({ type: "change_role", seat, role: /** @type {Wire.Invite["role"]} */ (answers.text("role")) }),
  });
}

/** @param {Table} table @param {string} seat */
function remove(table, seat) {
  const cure = { checked: true, hint: "With it, they could take a new seat at once. You can make another." };
  ask({
    title: `Remove ${table.name(seat)}?`,
    verb: "Remove",
    draft: false,
    fields: () => html`
      <p>The link stops at once. The seat’s characters and history stay.</p>
      ${when(table.live.invitation_open, () => tick("stop", "Stop the group link too", cure))}
    `,
    send: (answers) => table.send({ type: "revoke_seat", seat, close_invitation: answers.has("stop") }),
  });
}

/** @param {Table} table @param {string} seat */
export function showSeatMenu(table, seat) {
  const [name, { role }] = [table.name(seat), table.view.seats[seat]];

  async function rekey() {
    if (seat === table.seat) return rekeyOwnSeat(table);
    const done = await table.send({ type: "rekey_seat", seat });
    shareResult(table, `A new link for ${name}, as a ${ROLES[role]}`, done, "It leads to the same seat.");
  }

  menu(`${name}’s seat`, [
    role !== "gm" && {
      label: `See the table as ${name}`,
      hint: "With none of your secrets.",
      run: () => seeAs(table, seat),
    },
    {
      label: "Make a new link",
      hint: "If the old one is lost, or in the wrong hands.",
      run: () =>
        confirm(`A new link for ${name}?`, "The old one stops at once, on every device.", "Make a new link", rekey),
    },
    { label: "Change the role", run: () => changeRole(table, seat) },
    { label: "Remove from the table", danger: true, run: () => remove(table, seat) },
  ]);
}
