// A design as a form holds it. A row's inputs are named after its key, and one more input lists the keys in order.

/** @typedef {Record<string, string>} Inputs */
/** @typedef {Record<string, string | number | undefined | unknown[]>} Row */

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
      if (!Array.isArray(value)) return [[name, String(value)]];
      return Object.entries(inputsOf(name, /** @type {Row[]} */ (value), (_, band) => `${name}${band}`));
    }),
  );
  return { [list]: keys.join(" "), ...Object.fromEntries(parts) };
}

/** @param {{fields: object[], rolls: object[]}} design */
export const inputsFor = ({ fields, rolls }) => ({
  ...inputsOf("fields", /** @type {Row[]} */ (fields)),
  ...inputsOf("rolls", /** @type {Row[]} */ (rolls)),
});

/** @param {Answers} answers @param {string} roll A result with no name is a row that was left blank. */
const bandsIn = (answers, roll) => keysIn(answers, `${roll}:bands`).filter((key) => answers.text(`${key}:name`));

/** @param {Answers} answers @param {string} name */
const numberIn = (answers, name) => (answers.text(name) ? answers.number(name) : undefined);

/**
 * Words that were left alone are not sent again, so they keep their source, and any later correction.
 * @param {Answers} answers @returns {Wire.DesignSheet}
 */
export function commandIn(answers) {
  const rolls = keysIn(answers, "rolls").map((key) => {
    const parts = keysIn(answers, `${key}:bands`).flatMap((band) =>
      ["name", "least", "outcome"].map((part) => `${band}:${part}`),
    );
    const bands = bandsIn(answers, key).map((band) => ({
      name: answers.text(`${band}:name`),
      least: numberIn(answers, `${band}:least`),
      outcome: /** @type {Wire.BandDesign["outcome"]} */ (answers.optional(`${band}:outcome`)),
    }));
    return {
      id: isNew(key) ? undefined : key,
      name: answers.changed(`${key}:name`),
      formula: answers.changed(`${key}:formula`),
      bands: parts.some(answers.isChanged) ? bands : undefined,
    };
  });
  const formulas = rolls.map(({ formula }) => formula?.toLowerCase()).join(" ");
  const fields = keysIn(answers, "fields").map((key) => {
    const name = answers.text(`${key}:name`);
    const kind = /** @type {Wire.FieldDesign["kind"]} */ (answers.text(`${key}:kind`));
    return {
      id: isNew(key) ? undefined : key,
      // The server reads a formula with the names as first written, unless they come with it.
      name: formulas.includes(name.toLowerCase()) ? name : answers.changed(`${key}:name`),
      kind,
      start: numberIn(answers, `${key}:start`),
      maximum: numberIn(answers, `${key}:maximum`),
    };
  });
  return { type: "design_sheet", fields, rolls };
}

/**
 * The input behind one of the command's fields, such as `rolls.0.bands.1.least`.
 * @param {Answers} answers @param {string} path
 */
export function inputAt(answers, path) {
  const [list, place, part, band, bandPart] = path.split(".");
  const key = keysIn(answers, list)[Number(place)];
  return band ? `${bandsIn(answers, key)[Number(band)]}:${bandPart}` : `${key}:${part}`;
}
