// Sending notes to the server, and following the import.

import { downloadZip } from "client-zip";
import { objection, UNREACHABLE } from "../core/api.js";
import { withProgress } from "../core/progress.js";

const STAGES = { images: "Bringing in pictures", notes: "Bringing in notes" };
const CUT_OFF = "The connection was lost. Import the same notes again: no page will be doubled.";
const UNREADABLE = "Those files have changed or cannot be read. Choose them again.";

/**
 * The server skips recordings, and whatever starts with a dot. It is sent only their names, for its report.
 * @param {File[]} files Of a folder. @param {(step: import("../core/progress.js").Step) => void} report
 */
function packed(files, report) {
  const contents = new Map(
    files.map((file) => {
      const path = file.webkitRelativePath.replace(/^\.+/, ""); // The folder that was chosen is never hidden.
      const hidden = /^.*?\/\.[^/]*/.exec(path)?.[0];
      return [hidden ?? path, hidden || /^(audio|video)\/|\/pdf$/.test(file.type) ? new Blob() : file];
    }),
  );
  function* members() {
    for (const [done, [name, input]] of [...contents].entries()) {
      report({ doing: "Reading the folder", done, total: contents.size });
      yield { name, input };
    }
  }
  return downloadZip(members())
    .blob()
    .catch(() => Promise.reject(objection(UNREADABLE)));
}

/**
 * @param {Table} table @param {File[]} files A folder's, or one zip.
 * @param {string} vault Its id, or `new`. If it is empty, the server tells by the paths. @param {AbortSignal} signal
 */
export async function importNotes({ api }, files, vault, signal) {
  const zip = files[0].webkitRelativePath ? await withProgress((report) => packed(files, report)) : files[0];
  const lines = await api
    .lines(
      "POST ./vault",
      { vault: vault || undefined },
      zip,
      signal,
      ({ progress }) => progress && { ...progress, doing: STAGES[progress.stage] },
    )
    .catch((error) => (error.message === UNREACHABLE.message ? [] : Promise.reject(error)));
  return lines.at(-1)?.report ?? Promise.reject(objection(CUT_OFF));
}
