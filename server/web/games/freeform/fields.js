// Finding one's way about a sheet, whether it is a character's or the shared one, and marking its boxes.

import { isolated } from "../../core/text.js";

/** In place of a character's id. */
export const SHARED = "shared";

/** @param {FreeformTable} table @param {string} owner @returns {Wire.SharedSheetView} */
export const sheetOf = ({ view }, owner) =>
  (owner === SHARED ? view.shared : view.characters[owner]) ?? { fields: {}, order: [] };

/** @param {FreeformTable} table @param {string} owner */
export const nameOf = (table, owner) =>
  owner === SHARED ? isolated(table.view.design.shared_name ?? "") : table.name(owner);

/** @param {FreeformTable} table @param {string} owner */
export const mayChange = (table, owner) => (owner === SHARED ? table.acts : table.may(owner, "change_sheet"));

/** @param {string} owner @param {Wire.FieldChange[]} changes @param {string} [reason] @returns {Command} */
export const changeOf = (owner, changes, reason) =>
  owner === SHARED
    ? { type: "change_shared_sheet", changes, reason }
    : { type: "change_sheet", character: owner, changes, reason };

/**
 * The fields that the roller may pick from.
 * @param {FreeformTable} table @param {Wire.NamedRollView} roll
 */
export function statsOf({ view }, { takes_stat, stats }) {
  const numbers = view.design.fields.filter(({ kind, shared }) => kind === "number" && !shared);
  return takes_stat ? (stats ?? numbers.map(({ id }) => id)) : [];
}

/** @param {FreeformTable} table @param {string} character @param {string} key */
export const statOf = (table, character, key) => sheetOf(table, character).fields[key] ?? table.view.shared.fields[key];

/** @param {Command} [command] @returns {Wire.FieldChange[]} */
const changesIn = (command) => (command && "changes" in command ? command.changes : []);

/**
 * With the presses that have no answer yet.
 * @param {FreeformTable} table @param {string} owner @param {string} key
 */
export const numberOf = (table, owner, key) =>
  (table.perspective ? [] : table.pending(owner))
    .flatMap(changesIn)
    .reduce(
      (sum, { field, change }) => sum + (field === key ? (change ?? 0) : 0),
      sheetOf(table, owner).fields[key].number ?? 0,
    );

/**
 * Quick presses show at once, and are sent as one change.
 * @param {FreeformTable} table @param {string} owner @param {string} key @param {number} by
 */
export function mark(table, owner, key, by) {
  const [{ maximum }, to] = [sheetOf(table, owner).fields[key], numberOf(table, owner, key) + by];
  if (maximum && (by > 0 ? to > maximum : to < 0)) return;
  table.outbox.gather(owner, (sofar) => {
    const change = by + (changesIn(sofar).find(({ field }) => field === key)?.change ?? 0);
    const changes = [
      ...changesIn(sofar).filter(({ field }) => field !== key),
      ...(change ? [{ field: key, change }] : []),
    ];
    return changes.length ? changeOf(owner, changes) : undefined;
  });
}
