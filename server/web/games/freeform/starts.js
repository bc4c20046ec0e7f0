// Starting points for a sheet. Each only fills in the form.

/** @typedef {{title: string, hint: string, fields: Wire.FieldDesign[], rolls: Wire.RollDesign[]}} Start */

/** @param {Wire.FieldDesign["kind"]} kind @param {string[]} names */
const each = (kind, ...names) => names.map((name) => ({ name, kind }));

/** @type {Start[]} */
export const STARTS = [
  {
    title: "Two dice and a stat",
    hint: "2d6 plus a number. 10 or more succeeds, and 7 to 9 succeeds at a price.",
    fields: [
      ...each("number", "Nerve", "Wits", "Muscle", "Charm"),
      { name: "Harm", kind: "track", maximum: 6 },
      { name: "Experience", kind: "track", maximum: 5 },
      ...each("list", "Gear"),
      ...each("text", "Calling"),
    ],
    rolls: [
      {
        name: "Take a risk",
        formula: "2d6 + stat",
        bands: [
          { least: 10, name: "Success", outcome: "success" },
          { least: 7, name: "At a price", outcome: "mixed" },
          { name: "Trouble", outcome: "failure" },
        ],
      },
    ],
  },
  {
    title: "A handful of dice",
    hint: "One d6 for each point of a skill. The best die counts.",
    fields: [
      ...each("number", "Fight", "Sneak", "Talk", "Tinker", "Know"),
      { name: "Strain", kind: "track", maximum: 8 },
      ...each("list", "Wounds", "Kit", "Friends"),
    ],
    rolls: [
      {
        name: "Try it",
        formula: "(stat)d6kh1",
        bands: [
          { least: 6, name: "Cleanly", outcome: "success" },
          { least: 4, name: "With a catch", outcome: "mixed" },
          { name: "Badly", outcome: "failure" },
        ],
      },
    ],
  },
  {
    title: "Twenty sides",
    hint: "A d20 plus a number, with health that runs down.",
    fields: [
      ...each("number", "Might", "Grace", "Mind", "Spirit"),
      { name: "Health", kind: "track", start: 10, maximum: 10 },
      ...each("list", "Talents", "Pack"),
      ...each("text", "Trade"),
    ],
    rolls: [
      {
        name: "Test",
        formula: "d20 + stat",
        bands: [
          { least: 12, name: "Passed", outcome: "success" },
          { name: "Failed", outcome: "failure" },
        ],
      },
      { name: "Damage", formula: "d6 + Might", bands: [] },
    ],
  },
  { title: "A blank sheet", hint: "Add your own fields and rolls.", fields: [], rolls: [] },
];
