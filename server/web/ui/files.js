// Files that are dropped on a part of the page, or pasted into it.

import { Directive, directive } from "./html.js";

export const receivingFiles = directive(
  class extends Directive {
    /** @type {((file: File) => unknown) | undefined} */
    #take;

    /** @param {(file: File) => unknown} _take @param {string} [_within] A selector for an ancestor that receives them. */
    render(_take, _within) {}

    /** @param {import("lit-html").ElementPart} part @param {[(file: File) => unknown, string?]} values */
    update({ element }, [take, within]) {
      if (!this.#take) queueMicrotask(() => this.#listen(/** @type {HTMLElement} */ (element.closest(within ?? "*"))));
      this.#take = take;
    }

    /** @param {HTMLElement} element */
    #listen(element) {
      /** @param {Event} event @param {DataTransfer | null} data */
      const receive = (event, data) => {
        if (!data?.files.length) return;
        event.preventDefault();
        event.stopPropagation();
        this.#take?.(data.files[0]);
      };
      element.ondragover = ({ dataTransfer }) => !dataTransfer?.types.includes("Files");
      element.ondrop = (event) => receive(event, event.dataTransfer);
      // A word processor copies a picture of the text beside the text itself.
      element.onpaste = (event) =>
        event.clipboardData?.types.includes("text/rtf") || receive(event, event.clipboardData);
    }
  },
);
