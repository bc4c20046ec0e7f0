// Taking a whole design: one that ships, or a file.

import { objection, Refusal } from "../../core/api.js";
import { choiceList, hint } from "../../ui/controls.js";
import { ask, confirm, open } from "../../ui/dialog.js";
import { file } from "../../ui/fields.js";
import { fetched } from "../../ui/loading.js";

const KEEPS =
  "Fields with the same name keep their values. The others are put away, and can be brought back. The rolls are replaced.";

/** @param {unknown} name */
const folded = (name) => String(name).trim().toLowerCase().replace(/\s+/g, " ");

/**
 * Only the server checks a file, so this must take anything. A field that is known already must not keep what the
 * file leaves out.
 * @param {FreeformTable} table @param {any} design
 */
function load(table, design) {
  const known = [...table.view.design.fields, ...table.view.design.put_away];
  /** @param {any} field @param {number} _ @param {any[]} all */
  function matched(field, _, all) {
    const id = known.find(({ name }) => folded(name) === folded(field?.name))?.id;
    const turning_point = all.every((each) => each?.turning_point === undefined);
    return id ? { group: "", shared: false, turning_point, ...field, id } : field;
  }
  const fields = Array.isArray(design?.fields) ? design.fields.map(matched) : design?.fields;
  return table.send({ title: "", about: "", credit: "", ...design, fields, type: "design_sheet" }).catch((error) => {
    if (error instanceof Refusal && error.field) error.message = `In ${error.field}: ${error.message}`;
    throw error;
  });
}

/** @param {FreeformTable} table */
function loadFile(table) {
  ask({
    title: "Load a design",
    verb: "Load it",
    draft: false,
    fields: () => [file("design", "Design", { hint: "A .json file, saved from any campaign." }), hint(KEEPS)],
    async send(answers) {
      const design = await new Response(answers.file("design")).json().catch((error) => {
        throw objection(`That file is not JSON. ${error.message}`);
      });
      await load(table, design);
    },
  });
}

/** @param {FreeformTable} table @param {Choice | false} own The way to design one's own. */
export function pickDesign(table, own) {
  const shipped = fetched(() => table.api.json("GET api/designs"));
  /** @param {Http.DesignInfo} design */
  const choice = ({ name, title, about, credit }) => ({
    label: title,
    hint: about.split(". ")[0],
    async run() {
      const design = await table.api.json("GET api/designs/{design}", { design: name });
      confirm(title, [about, own ? "" : ` ${KEEPS}`, hint(credit)], "Use this design", () => load(table, design));
    },
  });
  const fromFile = { label: "A file", hint: "Saved from another campaign.", run: () => loadFile(table) };
  open(
    "Start from…",
    (close) => shipped(({ designs }) => choiceList([...designs.map(choice), fromFile, own], close)),
    "menu",
  );
}
