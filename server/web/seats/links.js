// A seat's own link: showing it, taking it to a new address, and pasting one, of which only what follows the # matters.

import { objection } from "../core/api.js";
import { fragment, remember } from "../core/storage.js";
import { ask } from "../ui/dialog.js";
import { line } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html } from "../ui/html.js";
import { share } from "../ui/share.js";

/** @param {Table} table @param {string} base */
export const linkAt = (table, base) =>
  `${base.replace(/\/$/, "")}/${fragment({ campaign: table.id, key: table.api.key })}`;

/** @param {Table} table */
export function showOwnLink(table) {
  remember(table.kept("link unseen"), undefined);
  const advice =
    "Keep it, as a bookmark or in a message to yourself. It opens your seat on another device, or at a new address. " +
    "Whoever has it can act as you.";
  share(table.api, "Your own link", linkAt(table, table.base), advice);
}

/** @param {Table} table */
export function followTable(table) {
  ask({
    title: "Has the table moved?",
    verb: "Go there",
    draft: false,
    fields: () => html`
      <p>Your link goes with you, so give only an address that came from your GM. What you have not sent stays here.</p>
      ${line("address", "The new address", { example: "https://…" })}
    `,
    send(answers) {
      const [base] = answers.text("address").match(/https?:\/\/[^\s#?<>"“”()]*[\p{L}\p{N}/\]]/iu) ?? [];
      if (!(base && URL.canParse(base))) throw objection("An address starts with https:// or http://.");
      location.assign(linkAt(table, base));
    },
  });
}

/** @param {string} text A link, perhaps with the words or brackets of the message that it came in. */
function fragmentOf(text) {
  const fragment = text.match(/#((?:campaign|host|key|invitation)=[\w%=&+.~-]*[\w%=+~-])/)?.[1] ?? "";
  const link = new URLSearchParams(fragment);
  if (link.get("host") || (link.get("campaign") && (link.get("key") || link.get("invitation")))) return fragment;
  const message = link.has("campaign")
    ? "That is the table’s address, which holds no key. Your own link has “key=” in it."
    : "That is not a whole Storyfold link. Yours has “#campaign=” in it.";
  throw objection(message, "link");
}

/** @param {Answers} answers */
function openPasted(answers) {
  const fragment = `#${fragmentOf(answers.text("link"))}`;
  if (location.hash === fragment) location.reload();
  else location.assign(fragment);
}

export const pasteForm = () =>
  form({ title: "Open a link", draft: false, look: "card", send: openPasted }, [
    line("link", "Paste your link", { hint: "It works here even if it starts with an older address." }),
    submitButton("Open it", ""),
  ]);
