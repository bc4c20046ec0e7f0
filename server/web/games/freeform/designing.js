// The form in which a GM describes the sheet: its fields, and its rolls with their results.

import { Refusal } from "../../core/api.js";
import { draftNamed } from "../../core/drafts.js";
import { isolated } from "../../core/text.js";
import { button, buttons, disclosure, hint, iconButton, section } from "../../ui/controls.js";
import { ask, menu } from "../../ui/dialog.js";
import { focus, whenDrawn } from "../../ui/drawing.js";
import { line, prose } from "../../ui/fields.js";
import { byId, html, when } from "../../ui/html.js";
import { plain } from "../../ui/words.js";
import { BAND_PARTS, commandIn, inputAt, inputsFor, inputsOf, isNew, keysIn } from "./design_draft.js";
import { bandParts, description, fieldParts, rollParts } from "./design_parts.js";
import { pickDesign } from "./loading.js";

/** @import { Row } from "./design_draft.js" */

const TITLE = "Design the sheet";
const KINDS = { number: "Number", track: "Track", list: "List", text: "Text" };
const OUTCOMES = { "": "Neither", success: "Good", mixed: "Mixed", failure: "Bad" };
const EXAMPLES = { number: "Wits", track: "Harm", list: "Gear", text: "Calling" };

/** @param {FreeformTable} table */
export function design(table) {
  const { fields, put_away, rolls } = table.view.design;
  if (fields.length + put_away.length + rolls.length || draftNamed(TITLE).isTouched) edit(table);
  else pickDesign(table, { label: "A blank sheet", hint: "Add your own fields and rolls.", run: () => edit(table) });
}

/** @param {FreeformTable} table */
function edit(table) {
  ask({
    title: TITLE,
    verb: "Save the sheet",
    isPartial: true,
    original: () => inputsFor(table.view.design),
    fields: (draft) => [fields(draft), rolls(draft), disclosure("Title and credit", description())],
    send: (answers) =>
      table.send(commandIn(answers)).catch((error) => {
        if (error instanceof Refusal && error.field) error.field = inputAt(answers, error.field);
        throw error;
      }),
  });
}

/** @param {Draft} draft */
function fields(draft) {
  const keys = keysIn(draft, "fields");
  const former = ["fields", "put away"].flatMap((list) => String(draft.original?.[list]).split(" ").filter(Boolean));
  const putAway = former.filter((key) => !keys.includes(key));
  /** @param {string} key */
  const bringBack = (key) =>
    button(
      `Bring back ${isolated(draft.held(`${key}:name`))}`,
      () => arrange(draft, "fields", [...keys, key]),
      "small quiet",
    );
  const adding = Object.keys(KINDS).map((kind) =>
    button(`Add a ${kind}`, () => add(draft, "fields", kind === "track" ? { kind, maximum: 6 } : { kind }), "small"),
  );
  return section("On the sheet", [
    hint(
      "A number can be rolled with. A track fills or empties, up to a maximum. A list holds things, and a text a line.",
    ),
    rows(draft, "fields", (key) => fieldRow(draft, key)),
    buttons(adding),
    line("shared_name", "The shared sheet’s name", {
      optional: true,
      example: "The crew",
      hint: "If any field is shared.",
    }),
    when(putAway.length, () => [hint("Put away, with all that was written in them:"), buttons(putAway.map(bringBack))]),
  ]);
}

/** @param {Draft} draft @param {string} key */
function fieldRow(draft, key) {
  const kind = /** @type {keyof typeof KINDS} */ (draft.held(`${key}:kind`));
  const name = draft.held(`${key}:name`).trim() || "the new field";
  return html`
    <fieldset class="design-field" aria-label=${plain(name)}>
      <input type="text" dir="auto" name="${key}:name" aria-label="Name" placeholder=${EXAMPLES[kind]} required />
      ${choice(`${key}:kind`, "Kind", KINDS)} ${rowMenu(draft, "fields", key, name)}
      <div class="bounds" ?hidden=${kind !== "track"}>
        <label><span class="name">Starts at</span> <input type="number" name="${key}:start" placeholder="0" /></label>
        <label><span class="name">Maximum</span> <input type="number" name="${key}:maximum" /></label>
      </div>
      ${fieldParts(key, kind)}
    </fieldset>
  `;
}

/** @param {Draft} draft */
function rolls(draft) {
  const examples = html`<dl class="examples">
    <dt>2d6 + Wits</dt>
    <dd>Adds a number or a track, by its name.</dd>
    <dt>2d6 + stat</dt>
    <dd>The roller picks which number to add.</dd>
    <dt>(Wits)d6kh1</dt>
    <dd>One die for each point, keeping the highest.</dd>
    <dt>(stat)d10>=8</dt>
    <dd>Counts the dice that show 8 or more.</dd>
    <dt>Wits − d%</dt>
    <dd>To roll under: 0 or more succeeds.</dd>
  </dl>`;
  return section("Rolls", [
    rows(draft, "rolls", (key) => rollRow(draft, key)),
    buttons(button("Add a roll", () => add(draft, "rolls", newRoll(draft)), "small")),
    disclosure("How to write the dice", examples),
  ]);
}

/** @param {Draft} draft A game's rolls mostly share their dice and results, so a new one starts as the last. */
function newRoll(draft) {
  const last = keysIn(draft, "rolls").at(-1);
  const bands = keysIn(draft, `${last}:bands`).map((band) =>
    Object.fromEntries(BAND_PARTS.map((part) => [part, draft.held(`${band}:${part}`)])),
  );
  const parts = ["formula", "empty", "cap", "difficulty", "against", "critical_match"];
  return { ...Object.fromEntries(parts.map((part) => [part, draft.held(`${last}:${part}`)])), bands };
}

/** @param {Draft} draft @param {string} key */
function rollRow(draft, key) {
  const name = draft.held(`${key}:name`).trim() || "the new roll";
  const bands = `${key}:bands`;
  return html`
    <div class="design-roll" role="group" aria-label=${plain(name)}>
      <div class="design-head">
        ${line(`${key}:name`, "Name", { example: "Take a risk" })} ${rowMenu(draft, "rolls", key, name)}
      </div>
      ${line(`${key}:formula`, "Dice", { example: "2d6 + stat", hint: "Use a number’s name, or “stat” to let the roller pick one." })}
      ${when(keysIn(draft, bands).length, () => html`<div class="design-band label" aria-hidden="true"><span>From</span><span>Result</span><span>In recaps</span></div>`)}
      ${rows(draft, bands, (band) => bandRow(draft, band))}
      ${buttons(button("Add a result", () => add(draft, bands, {}), "small quiet"))}
      ${disclosure("More about this roll", [
        rollParts(draft, key),
        rows(draft, `${key}:choices`, choiceRow),
        buttons(button("Add a choice", () => add(draft, `${key}:choices`, {}), "small quiet")),
      ])}
    </div>
  `;
}

/** @param {Draft} draft @param {string} key */
const bandRow = (draft, key) => html`
  <fieldset class="design-band" aria-label="Result">
    <input type="number" name="${key}:least" aria-label="From this total" placeholder="less" />
    <input
      type="text"
      dir="auto"
      name="${key}:name"
      aria-label="Result’s name"
      placeholder="Not used"
      ?required=${!!draft.held(`${key}:least`)}
    />
    ${choice(`${key}:outcome`, "In recaps", OUTCOMES)} ${bandParts(draft, key)}
  </fieldset>
`;

/** @param {string} key */
const choiceRow = (key) => [
  line(`${key}:name`, "A choice", { optional: true, example: "Position" }),
  prose(`${key}:options`, "Its options", { optional: true, hint: "One on each line." }),
];

/** @param {string} name @param {string} label @param {Record<string, string>} options */
const choice = (name, label, options) => html`
  <select name=${name} aria-label=${label}>
    ${Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
  </select>
`;

/** @param {Draft} draft @param {string} list @param {(key: string) => Html} view */
const rows = (draft, list, view) =>
  html`<input type="hidden" data-keys name=${list} />${byId(keysIn(draft, list), view)}`;

/** @param {Draft} draft @param {string} list @param {string[]} keys */
const arrange = (draft, list, keys) => draft.set(list, keys.join(" "));

/** @param {Draft} draft @param {string} list @param {Row} row */
function add(draft, list, row) {
  const { [list]: key, ...inputs } = inputsOf(list, [row]);
  for (const [name, value] of Object.entries(inputs)) draft.set(name, String(value));
  arrange(draft, list, [...keysIn(draft, list), String(key)]);
  whenDrawn(() => focus(document.querySelector(`[name^="${key}:"]`)));
}

/** @param {Draft} draft @param {"fields" | "rolls"} list @param {string} key @param {string} name */
function rowMenu(draft, list, key, name) {
  function choices() {
    const keys = keysIn(draft, list);
    const place = keys.indexOf(key);
    const others = keys.toSpliced(place, 1);
    const moving = (/** @type {number} */ by) => () => arrange(draft, list, others.toSpliced(place + by, 0, key));
    const isKept = list === "fields" && !isNew(key);
    return [
      place > 0 && { label: "Move up", run: moving(-1) },
      place < others.length && { label: "Move down", run: moving(1) },
      {
        label: isKept ? "Put away" : "Remove",
        hint: when(isKept, () => "Every sheet keeps what is in it, in case you bring it back."),
        run: () => arrange(draft, list, others),
      },
    ];
  }
  return iconButton("more", `Options for ${name}`, () => menu(plain(name), choices()));
}
