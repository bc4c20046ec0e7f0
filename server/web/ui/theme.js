// Light or dark: the device's choice, unless the reader has made another.

import { recall, remember } from "../core/storage.js";

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "");
}

/** @returns {Choice} */
export function themeChoice() {
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = recall("theme", device) === "dark" ? "light" : "dark";
  return {
    label: `Use the ${other} theme`,
    run() {
      remember("theme", other === device ? undefined : other);
      applyTheme();
    },
  };
}
