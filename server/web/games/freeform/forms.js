// The forms of Freeform, which load when they are opened.

import { lazy } from "../../ui/lazy.js";

export const design = lazy(
  () => import("./designing.js"),
  (module) => module.design,
);
export const create = lazy(
  () => import("./creation.js"),
  (module) => module.create,
);
export const veteran = lazy(
  () => import("./creation.js"),
  (module) => module.veteran,
);
export const changeSheet = lazy(
  () => import("./changing.js"),
  (module) => module.changeSheet,
);
export const recordDeath = lazy(
  () => import("./changing.js"),
  (module) => module.recordDeath,
);
export const makeRoll = lazy(
  () => import("./rolling.js"),
  (module) => module.makeRoll,
);
