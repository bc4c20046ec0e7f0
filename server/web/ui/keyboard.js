// Safari does not shrink the page for its keyboard, but slides it. So the page takes the size of what can be seen.

export function stayAboveKeyboard() {
  const [seen, { style }] = [window.visualViewport, document.documentElement];
  function fit() {
    const isCovered = seen && seen.scale === 1 && seen.height < innerHeight - 1;
    style.setProperty("--seen-top", isCovered ? `${seen.offsetTop}px` : "0px");
    style.setProperty("--covered", isCovered ? `${innerHeight - seen.height - seen.offsetTop}px` : "0px");
  }
  for (const type of ["resize", "scroll"]) seen?.addEventListener(type, fit);
}
