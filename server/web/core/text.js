// People's words inside our own sentences.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u202b\u202e]/u;

/**
 * Keeps words that run from right to left from turning round the sentence that they stand in, and it from reordering
 * them. This is for plain strings; in a template, `bdi` does the same.
 * @param {string} text
 */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string} text */
export const quoted = (text) => `“${isolated(text)}”`;

/** @param {string} text To be compared whatever its case and accents. */
export const bare = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string} text @param {{start?: number, end?: number}} [range] In code points, as the server counts. */
export const partOf = (text, { start, end } = {}) => Array.from(text).slice(start, end).join("");
