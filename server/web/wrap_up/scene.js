// One scene of the wrap-up.

import { isolated, quoted } from "../core/text.js";
import { linkAids, withLinks } from "../pages/linking.js";
import { button, disclosure, hint, paragraph, row, rows, tag, toggle, unseen, warning } from "../ui/controls.js";
import { focus, whenDrawn } from "../ui/drawing.js";
import { prose } from "../ui/fields.js";
import { form, submitButton } from "../ui/form.js";
import { html, keyed, when } from "../ui/html.js";
import { counted } from "../ui/words.js";
import { basisIn } from "./basis.js";
import { narrateLate } from "./narration.js";
import { hasNotes, notesView } from "./notes.js";
import { review } from "./review.js";
import { consentTo, requireConsent, stillIn } from "./secrets.js";
import { fill, isSummedUp } from "./summaries.js";
import { summaryDraft } from "./what_happened.js";

/** @import { Offer, Summaries } from "./summaries.js" */

const ORIGINS = {
  summary: "As it was",
  assistant: "By an assistant",
  paste: "From a chat",
  writer: "By the writer",
  changed: "As I changed it",
  own: "My own words",
};

const WITHHELD = {
  retracted: "words that have since been retracted",
  struck: "play that has since been undone",
  left_out: "a moment that has since been left out of the recap",
  hidden: "a page that has since been hidden",
};

/** @param {Http.WrapUpScene} scene */
const idOf = ({ scene }) => `scene-${scene}`;

/** @param {Summaries} summaries @param {Http.WrapUpScene} scene @param {Offer} offer */
function editor(summaries, scene, offer) {
  fill(offer);
  const { origin, draft, text } = offer;
  const isConfirming = origin === "summary" && !isSummedUp(scene);
  const verb = isConfirming ? "Confirm" : "Save";
  const secret = stillIn(draft.text("text"), draft.all("secret"));
  const cancel = () => summaries.putAway(scene);
  const undoChanges = () => draft.discard();
  return form(
    {
      title: `What happened in ${quoted(scene.title)}`,
      draft: draft.name,
      look: hasNotes(scene) ? "beside" : "",
      original: () => ({ version: scene.version, text: scene.summary?.text }),
      send(answers) {
        requireConsent(answers, secret);
        return summaries.accept(scene, answers.text("text"), basisIn(draft), answers.version);
      },
    },
    html`
      <div class="writing">
        ${prose("text", "What happened?", { value: text, example: "Who did what, what it cost, and what is left open." })}
        ${linkAids(summaries.table, draft)} ${consentTo(secret)}
        ${when(basisIn(draft)?.model, () => hint("The recap will say that a model drafted this."))}
        <div class="buttons">
          ${submitButton([verb, unseen(scene.title)], "small primary")}
          ${
            isSummedUp(scene)
              ? button("Cancel", cancel, "small quiet")
              : when((text || origin === "changed") && draft.isTouched, () =>
                  button("Discard my changes", undoChanges, "small quiet"),
                )
          }
        </div>
      </div>
      ${notesView(summaries, scene)}
    `,
  );
}

/** @param {Summaries} summaries @param {Http.WrapUpScene} scene @param {Http.SceneSummary} summary */
function standing(summaries, scene, { text, by, basis }) {
  function improve() {
    summaries.chosen.set(scene.scene, summaryDraft(scene.scene, "summary"));
    whenDrawn(() => focus([...document.querySelectorAll(`#${idOf(scene)} textarea`)].at(-1)));
  }
  return html`
    ${paragraph(withLinks(summaries.table, text ?? ""), "standing")}
    <div class="buttons">
      <small class="spacer">By <bdi>${by}</bdi> ${when(basis.model, () => tag("Drafted by a model"))}</small>
      ${button(["Improve", unseen(scene.title)], improve, "small quiet")}
    </div>
  `;
}

/** @param {Http.SceneSummary} summary */
const withheldNotice = ({ withheld, by, text }) =>
  when(withheld, (reason) =>
    warning(
      `${isolated(by)}’s summary is withheld, because it drew on ${WITHHELD[reason]}. ${
        text
          ? "Check that it is still true and fit to show."
          : "Its author or a GM can confirm it, or you can replace it."
      }`,
    ),
  );

/** @param {Table} table @param {Http.WrapUpScene} scene @param {() => Http.WrapUpScene | undefined} latest */
function untoldRolls(table, { rolls }, latest) {
  /** @param {Http.UntoldRoll} roll */
  const rollRow = ({ action, text, narration }) =>
    row(
      text,
      when(narration, () => html`<bdi class="words">${narration}</bdi>`),
      button(
        [narration ? "Improve" : "Narrate", unseen(text)],
        () => narrateLate(table, action, latest),
        "small quiet",
      ),
    );
  const untold = rolls.filter(({ narration }) => !narration).length;
  const title = untold
    ? `${counted(untold, "roll")} with no narration`
    : `${counted(rolls.length, "roll")} narrated later`;
  return when(rolls.length, () => disclosure(title, rows(rolls.map(rollRow))));
}

/** @param {Table} table @param {Summaries} summaries @param {Http.WrapUpScene} scene */
export function sceneView(table, summaries, scene) {
  const offers = summaries.offers(scene);
  const current = summaries.current(scene, offers);
  /** @param {Offer} offer */
  function chip(offer) {
    const alike = offers.filter(({ origin }) => origin === offer.origin).reverse();
    const label = `${ORIGINS[offer.origin]}${alike[1] ? ` (${alike.indexOf(offer) + 1})` : ""}`;
    return toggle(label, offer === current, () => summaries.chosen.set(scene.scene, offer.draft.name));
  }
  const chips = () => html`<div class="segments" role="group" aria-label="Start from">${offers.map(chip)}</div>`;
  return html`
    <section id=${idOf(scene)} class="tile scene-summary" aria-label=${scene.title} tabindex="-1">
      <div class="scene-head">
        <h3 dir="auto">${scene.title}</h3>
        ${when(current && offers.length > 1, chips)}
      </div>
      ${when(scene.summary, withheldNotice)}
      ${when(isSummedUp(scene) && (!current || current.proposed) && scene.summary, (summary) => standing(summaries, scene, summary))}
      ${when(current, (offer) => keyed(offer.draft.name, offer.proposed ? review(summaries, scene, offer.proposed, offer.draft) : editor(summaries, scene, offer)))}
      ${untoldRolls(table, scene, () => summaries.find(scene.scene))}
    </section>
  `;
}
