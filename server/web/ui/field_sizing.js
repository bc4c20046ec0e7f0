// Text boxes that grow with their text, in browsers that lack `field-sizing`.

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/** Call it after each drawing. A box is measured only when its text or its width has changed. */
export function fitTextBoxes() {
  if (CSS.supports("field-sizing", "content")) return;
  for (const box of document.querySelectorAll("textarea")) {
    const state = `${box.offsetWidth} ${box.value}`;
    if (fitted.get(box) === state) continue;
    fitted.set(box, state);
    box.style.marginBottom = `${box.offsetHeight}px`; // Or what holds it would scroll while it is measured.
    box.style.height = "0";
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
    box.style.marginBottom = "";
  }
}
