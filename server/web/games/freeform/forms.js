// The forms of Freeform, which load when they are opened.

import { lazy } from "../../ui/lazy.js";

export const design = lazy(() => import("./designing.js"), "design");
export const create = lazy(() => import("./creation.js"), "create");
export const veteran = lazy(() => import("./creation.js"), "veteran");
export const changeSheet = lazy(() => import("./changing.js"), "changeSheet");
export const recordDeath = lazy(() => import("./changing.js"), "recordDeath");
export const makeRoll = lazy(() => import("./rolling.js"), "makeRoll");
