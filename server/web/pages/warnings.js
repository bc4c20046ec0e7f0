// What the table would learn of a hidden page.

import { quoted } from "../core/text.js";
import { warning } from "../ui/controls.js";
import { when } from "../ui/html.js";
import { listed } from "../ui/words.js";

/** @param {string[]} [titles] */
export const hiddenTitles = (titles = []) =>
  when(titles.length, () =>
    warning(
      `This names ${listed(titles.map(quoted))}, which the table cannot see. To keep a title back, give its link other words: [[Title|other words]].`,
    ),
  );

/** @param {Http.Listed | null | undefined} page One that is about to be used in play. */
export const nameWillBeHeard = (page) =>
  page?.hidden ? warning(`${quoted(page.title)} is hidden. The table will hear the name, and nothing else.`) : "";
