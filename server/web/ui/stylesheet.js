// Styles that only a lazily loaded view needs.

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name */
function stylesheet(name) {
  const loaded =
    sheets.get(name) ??
    new Promise((onload, onerror) => {
      const href = `web/styles/${name}.css`;
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(name, loaded);
  return loaded;
}

/**
 * A module, once the files in `styles/` that it needs have come too.
 * @template Module
 * @param {Promise<Module>} module @param {string[]} names
 */
export const styled = async (module, ...names) => (await Promise.all([module, ...names.map(stylesheet)]))[0];
