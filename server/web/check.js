// Tells a browser that is too old what it needs, and tries again if a file has not come. It uses nothing new, so that
// any browser runs it.

const RETRY_MS = 5000;

/** @param {string} id */
const notice = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

if (!(
  window.CSS &&
  CSS.supports("color", "light-dark(red, red)") &&
  "popover" in document.body &&
  "groupBy" in Map &&
  "withResolvers" in Promise
))
  notice("too-old").hidden = false;

addEventListener("load", () => {
  const page = document.documentElement;
  if (!notice("too-old").hidden || ("theme" in page.dataset && getComputedStyle(page).getPropertyValue("--paper")))
    return;
  notice("not-loaded").hidden = false;
  notice("not-loaded").onclick = () => location.reload();
  setTimeout(() => location.reload(), RETRY_MS);
});
