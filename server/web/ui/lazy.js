// Code that is fetched only when it is first needed.

import { Refusal } from "../core/api.js";
import { changing } from "./drawing.js";
import { styled } from "./stylesheet.js";

/**
 * For what opens over the table: a function that first fetches its module, and the styles that such views share.
 * @template {string} Name
 * @template {Record<Name, (...args: any[]) => unknown>} Module
 * @param {() => Promise<Module>} load @param {Name} name The function that it exports.
 * @returns {(...args: Parameters<Module[Name]>) => Promise<unknown>}
 */
export function lazy(load, name) {
  const unreachable = () =>
    Promise.reject(
      new Refusal({ code: "unavailable", message: "That needs the server. Reload the page when it is back." }),
    );
  return async (...args) => (await styled(load(), "views").catch(unreachable))[name](...args);
}

/**
 * For what is drawn within the page: the module, or nothing until it has come, when the page is drawn again.
 * @template Module
 * @param {() => Promise<Module>} load @returns {() => Module | undefined}
 */
export function onDemand(load) {
  /** @type {Module | undefined} */
  let module;
  let isAsked = false;
  return () => {
    if (!isAsked)
      load().then(
        changing((loaded) => (module = loaded)),
        () => {},
      );
    isAsked = true;
    return module;
  };
}
