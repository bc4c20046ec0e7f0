// What has been learned of a page, and for a GM what is still untold.

import { objection } from "../core/api.js";
import { isolated, quoted } from "../core/text.js";
import { sourceButton } from "../history/moment.js";
import { button, disclosure, hint, row, rows, section, unseen, warning } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { keepCaret } from "../ui/drawing.js";
import { anyOf, oneOf, prose } from "../ui/fields.js";
import { html, when } from "../ui/html.js";
import { counted, day, listed, sessionName } from "../ui/words.js";
import { linkAids } from "./linking.js";
import { phrase } from "./markup.js";

const MOST_UNFOLDED = 6;
const AUDIENCES = [
  { value: "table", label: "The whole table" },
  { value: "seats", label: "Only some seats" },
];

/** @param {Table} table @param {string[]} seats */
const names = (table, seats) => listed(seats.map((seat) => (seat === table.me ? "you" : table.name(seat))));

/** @param {Table} table @param {Http.Listed} page @param {string} words To start from. */
function tell(table, { id, title, hidden }, words) {
  const seats = () => table.options(table.seats(({ role }) => role !== "gm"));
  ask({
    title: `A clue about ${isolated(title)}`,
    verb: "Tell it",
    draft: `clue ${id} ${words}`,
    fields: (draft) => [
      prose("text", "What they learn", { value: words }),
      linkAids(table, draft),
      oneOf("audience", "Who learns it", AUDIENCES),
      when(draft.text("audience") === "seats", () => anyOf("to", "Seats", seats())),
      when(hidden, () =>
        warning(`${quoted(title)} is hidden. They will get its title and this clue, and nothing else.`),
      ),
    ],
    send(answers) {
      const to = answers.text("audience") === "seats" ? answers.all("to") : undefined;
      if (to?.length === 0) throw objection("Tick the seats that learn it.");
      return table.send({ type: "add_clue", page: id, text: answers.text("text").replace(/\s*\n\s*/g, " "), to });
    },
  });
}

function selectedSecret() {
  const selection = getSelection();
  const isSecret = [selection?.anchorNode, selection?.focusNode].some((end) =>
    end?.parentElement?.closest(".hidden-words"),
  );
  return isSecret ? String(selection).trim() : "";
}

/** @param {Table} table @param {Http.Listed} page @param {Http.Untold[]} untold */
export const untoldRows = (table, page, untold) =>
  rows(
    untold.map(({ text, known_to }) =>
      row(
        html`<bdi>${text}</bdi>`,
        known_to.length > 0 && `Known only to ${names(table, known_to)}`,
        when(table.directs, () => button(["Tell", unseen(text)], () => tell(table, page, text), "small quiet")),
      ),
    ),
    "untold",
  );

/** @param {Table} table @param {Http.ClueLine} clue */
function clueRow(table, { tree, to, session, at, action }) {
  const since = session ? sessionName(table.view, session).toLowerCase() : day(at);
  const knowing = to ? `only to ${names(table, to)}` : "to the table";
  return row(phrase(table, tree), `Known ${knowing} since ${since}`, sourceButton(table, action));
}

/** @param {Table} table @param {Http.PageView} page */
export function clues(table, page) {
  const { clues, untold = [], secret_tree } = page;
  const mayTell = table.directs;
  const telling = () =>
    html`<span @mousedown=${keepCaret}
      >${button("Tell a clue", () => tell(table, page, selectedSecret()), "small quiet")}</span
    >`;
  const known = [
    clues.length
      ? rows(
          clues.map((clue) => clueRow(table, clue)),
          "clues",
        )
      : hint("No clue has been told."),
    when(mayTell && secret_tree, () => hint("To tell words from the secret, select them first.")),
  ];
  const kept = () => {
    const all = untoldRows(table, page, untold);
    return untold.length > MOST_UNFOLDED ? disclosure(counted(untold.length, "sentence"), all) : all;
  };
  return [
    when(clues.length || table.isGm, () => section("What is known", known, when(mayTell, telling))),
    when(untold.length, () => section("Still untold", kept())),
  ];
}
