// Tells a browser that is too old what it needs. It is no module, and uses nothing new, so that any browser runs it.

if (!(
  window.CSS &&
  CSS.supports("color", "light-dark(red, red)") &&
  "popover" in document.body &&
  "groupBy" in Map &&
  "withResolvers" in Promise
)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
