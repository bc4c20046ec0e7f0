// A link from an earlier address. Its key is still good, and only what follows the # matters.

import { Refusal } from "../core/api.js";
import { line } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";

/** @param {string} text A link, perhaps with the words or brackets of the message that it came in. */
function fragmentOf(text) {
  const fragment = text.match(/#((?:campaign|host|key|invitation)=[\w%=&+.~-]*[\w%=+~-])/)?.[1] ?? "";
  const link = new URLSearchParams(fragment);
  if (link.get("host") || (link.get("campaign") && (link.get("key") || link.get("invitation")))) return fragment;
  const message = link.has("campaign")
    ? "That is the table’s address, which holds no key. Your own link has “key=” in it."
    : "That is not a whole Storyfold link. Yours has “#campaign=” in it.";
  throw new Refusal({ code: "malformed", message, field: "link" });
}

/** @param {Answers} answers */
function send(answers) {
  const fragment = `#${fragmentOf(answers.text("link"))}`;
  if (location.hash === fragment) location.reload();
  else location.assign(fragment);
}

export const pasteForm = () =>
  form({ title: "Open a link", draft: false, look: "card", send }, [
    line("link", "Paste your link", { hint: "It works here even if it starts with an older address." }),
    submitButton("Open it", ""),
  ]);
