// A design as a form holds it. A row's inputs are named after its key, and one more input lists the keys in order.

/** @typedef {Record<string, string | string[]>} Inputs */
/** @typedef {Record<string, string | number | boolean | undefined | unknown[]>} Row */

const NEW = "new";

/** @param {Answers} answers @param {string} list */
export const keysIn = (answers, list) => answers.held(list).split(" ").filter(Boolean);

const newRowKey = () => NEW + crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {string} key */
export const isNew = (key) => key.startsWith(NEW);

/**
 * @param {string} list @param {Row[]} rows @param {(row: Row, place: number) => string} keyOf
 * @returns {Inputs}
 */
export function inputsOf(list, rows, keyOf = ({ id }) => String(id ?? newRowKey())) {
  const keys = rows.map(keyOf);
  const parts = rows.flatMap((row, place) =>
    Object.entries(row).flatMap(([part, value]) => {
      const name = `${keys[place]}:${part}`;
      if (typeof value === "boolean") return [[name, value ? "on" : ""]];
      if (!Array.isArray(value)) return [[name, String(value)]];
      if (part === "stats") return [[name, value]];
      if (part === "options") return [[name, value.join("\n")]];
      return Object.entries(inputsOf(name, /** @type {Row[]} */ (value), (_, band) => `${name}${band}`));
    }),
  );
  return { [list]: keys.join(" "), ...Object.fromEntries(parts) };
}

/** @param {Wire.DesignView} design If it says nothing of turning points, every track is one. */
export function inputsFor({ fields, put_away, rolls, shared_name, title, about, credit }) {
  const isSilent = fields.every(({ kind, turning_point }) => kind !== "track" || turning_point === undefined);
  /** @param {Wire.FieldView} field */
  const row = (field) => ({ turning_point: isSilent && field.kind === "track", ...field });
  return {
    ...inputsOf("put away", put_away.map(row)),
    ...inputsOf("fields", fields.map(row)),
    ...inputsOf("rolls", /** @type {any} */ (rolls)),
    ...{ shared_name, title, about, credit },
  };
}

/** @param {Answers} answers @param {string} list A result or a choice with no name is a row that was left blank. */
const namedIn = (answers, list) => keysIn(answers, list).filter((key) => answers.text(`${key}:name`));

export const BAND_PARTS = ["name", "least", "outcome", "face", "times", "beats", "critical"];

/** @param {Answers} answers @param {string} key @returns {Wire.RollDesign} */
function rollIn(answers, key) {
  /** @param {string} list @param {string[]} parts */
  const isChanged = (list, parts) =>
    keysIn(answers, `${key}:${list}`).some((row) => parts.some((part) => answers.isChanged(`${row}:${part}`)));
  /** @param {string} part */
  const amount = (part) =>
    answers.isChanged(`${key}:${part}`) ? (answers.optionalNumber(`${key}:${part}`) ?? "") : undefined;
  const bands = namedIn(answers, `${key}:bands`).map((band) => ({
    name: answers.text(`${band}:name`),
    outcome: /** @type {Wire.BandDesign["outcome"]} */ (answers.optional(`${band}:outcome`)),
    critical: answers.has(`${band}:critical`) || undefined,
    ...Object.fromEntries(
      ["least", "face", "times", "beats"].map((part) => [part, answers.optionalNumber(`${band}:${part}`)]),
    ),
  }));
  const choices = namedIn(answers, `${key}:choices`).map((choice) => ({
    name: answers.text(`${choice}:name`),
    options: /** @type {Wire.ChoiceDesign["options"]} */ (answers.lines(`${choice}:options`)),
  }));
  const stats = answers.all(`${key}:stats`).map((field) => keysIn(answers, "fields").indexOf(field));
  return {
    id: isNew(key) ? undefined : key,
    name: answers.changed(`${key}:name`),
    formula: answers.changed(`${key}:formula`),
    bands: isChanged("bands", BAND_PARTS) ? bands : undefined,
    stats: answers.isChanged(`${key}:stats`) ? stats : undefined,
    empty: answers.changed(`${key}:empty`),
    cap: amount("cap"),
    difficulty: amount("difficulty"),
    against: answers.changed(`${key}:against`),
    critical_match: answers.isChanged(`${key}:critical_match`) ? answers.has(`${key}:critical_match`) : undefined,
    choices: isChanged("choices", ["name", "options"]) ? choices : undefined,
  };
}

/**
 * Words that were left alone are not sent again, so they keep their source, and any later correction.
 * @param {Answers} answers @returns {Wire.DesignSheet}
 */
export function commandIn(answers) {
  const rolls = keysIn(answers, "rolls").map((key) => rollIn(answers, key));
  const formulas = rolls.map(({ formula }) => formula?.toLowerCase()).join(" ");
  const fields = keysIn(answers, "fields").map((key) => {
    const name = answers.text(`${key}:name`);
    const kind = /** @type {Wire.FieldDesign["kind"]} */ (answers.text(`${key}:kind`));
    return {
      id: isNew(key) ? undefined : key,
      // The server reads a formula with the names as first written, unless they come with it.
      name: formulas.includes(name.toLowerCase()) ? name : answers.changed(`${key}:name`),
      kind,
      start: answers.optionalNumber(`${key}:start`),
      maximum: answers.optionalNumber(`${key}:maximum`),
      group: answers.changed(`${key}:group`),
      shared: answers.has(`${key}:shared`),
      turning_point: kind === "track" ? answers.has(`${key}:turning_point`) : undefined,
    };
  });
  const [title, about, credit, shared_name] = ["title", "about", "credit", "shared_name"].map(answers.changed);
  return { type: "design_sheet", fields, rolls, title, about, credit, shared_name: shared_name || undefined };
}

/**
 * The input behind one of the command's fields, such as `rolls.0.bands.1.least`.
 * @param {Answers} answers @param {string} path
 */
export function inputAt(answers, path) {
  const [list, place, part, band, bandPart] = path.split(".");
  if (!place) return list;
  const key = keysIn(answers, list)[Number(place)];
  return bandPart ? `${namedIn(answers, `${key}:${part}`)[Number(band)]}:${bandPart}` : `${key}:${part}`;
}
