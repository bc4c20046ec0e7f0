// What some browsers do not do by themselves.

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/** After each drawing, for lack of `field-sizing`. A box is measured only when its text or its width has changed. */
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

/** Safari does not shrink the page for its keyboard, but slides it. So the page takes the size of what can be seen. */
export function stayAboveKeyboard() {
  const [seen, { style }] = [window.visualViewport, document.documentElement];
  function fit() {
    const isCovered = seen && seen.scale === 1 && seen.height < innerHeight - 1;
    style.setProperty("--seen-top", isCovered ? `${seen.offsetTop}px` : "0px");
    style.setProperty("--covered", isCovered ? `${innerHeight - seen.height - seen.offsetTop}px` : "0px");
  }
  for (const type of ["resize", "scroll"]) seen?.addEventListener(type, fit);
}
