// The campaign's images. An `img` cannot carry the seat's key, so each is fetched, once it is about to be seen.

import { Refusal } from "../core/api.js";
import { iconButton } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { redraw, whenDrawn } from "../ui/drawing.js";
import { Directive, directive, html, when } from "../ui/html.js";

const MOST_KEPT = 300;
const MOST_ZOOM = 8;

/** @type {Map<string, Promise<string>>} The least recently used comes first. */
const addresses = new Map();
/** @type {WeakMap<Element, () => void>} */
const loaders = new WeakMap();
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) if (isIntersecting) loaders.get(target)?.();
});

/** @param {Table} table @param {string} image @param {boolean} isSmall */
function addressOf(table, image, isSmall) {
  const key = `${image} ${isSmall}`;
  const address =
    addresses.get(key) ??
    table.api
      .request("GET ./images/{image}", { image, size: isSmall ? "thumbnail" : undefined }, undefined, { isFile: true })
      .then(({ response }) => URL.createObjectURL(response));
  address.catch(() => addresses.delete(key));
  addresses.delete(key);
  addresses.set(key, address);
  if (addresses.size > MOST_KEPT) {
    const [[oldest, unused]] = addresses;
    addresses.delete(oldest);
    unused.then(URL.revokeObjectURL, () => {});
  }
  return address;
}

const source = directive(
  class extends Directive {
    #wanted = "";

    /** @param {Table} _table @param {string} _image @param {boolean} _isSmall */
    render(_table, _image, _isSmall) {}

    /** @param {import("lit-html").ElementPart} part @param {[Table, string, boolean]} values */
    update({ element }, [table, image, isSmall]) {
      const wanted = `${image} ${isSmall}`;
      if (wanted === this.#wanted) return;
      this.#wanted = wanted;
      element.removeAttribute("src");
      loaders.set(element, async () => {
        try {
          const address = await addressOf(table, image, isSmall);
          if (wanted !== this.#wanted) return;
          element.setAttribute("src", address);
          watcher.unobserve(element);
        } catch (error) {
          // Its description stands in for it, and it is tried again when it next comes into view.
          if (!(error instanceof Refusal)) throw error;
        }
      });
      watcher.unobserve(element);
      watcher.observe(element);
    }
  },
);

/** @param {Table} table @param {string} image @param {string} [alt] @param {{small?: boolean}} [options] */
export const picture = (table, image, alt = "", { small = false } = {}) =>
  html`<img class="picture" alt=${alt} ${source(table, image, small)} />`;

/**
 * A picture that opens at its full size. Its frame has a height of its own, so that nothing moves when it arrives.
 * @param {Table} table @param {string} image @param {string} [alt] @param {string} [look]
 */
export function figure(table, image, alt = "", look = "") {
  const { erasures } = table;
  let zoom = 1;
  /** @param {number} factor What is in the middle stays there. */
  function zoomBy(factor) {
    const frame = /** @type {HTMLElement} */ (document.querySelector(".zoomed"));
    const [across, down] = [
      (frame.scrollLeft + frame.clientWidth / 2) / zoom,
      (frame.scrollTop + frame.clientHeight / 2) / zoom,
    ];
    zoom = Math.min(MOST_ZOOM, Math.max(1, zoom * factor));
    redraw();
    whenDrawn(() => frame.scrollTo(across * zoom - frame.clientWidth / 2, down * zoom - frame.clientHeight / 2));
  }
  const whole = () => html`
    <div
      class="zoomed"
      data-zoom=${zoom}
      role="group"
      aria-label="The picture"
      tabindex="0"
      @dblclick=${() => zoomBy(zoom < MOST_ZOOM ? 2 : 0)}
    >
      ${when(table.erasures === erasures, () => picture(table, image, alt))}
    </div>
    <div class="buttons end">
      ${iconButton("minus", "Zoom out", () => zoomBy(0.5), "repeats")}
      ${iconButton("plus", "Zoom in", () => zoomBy(2), "repeats")}
    </div>
  `;
  const enlarge = () => open(alt || "Picture", whole, "wide enlarged");
  return html`<button type="button" class="figure ${look}" title="Enlarge" @click=${enlarge}>
    ${picture(table, image, alt || "A picture", { small: look === "small" })}
  </button>`;
}
