// A tap acts once, on what the person aimed at, however the page has moved since. No view has to ask for this.

const CONTROLS = "button, a[href], summary, label.tick";
const DOUBLE_TAP_MS = 500;
/** Nobody can take in a change and aim again in less than this. */
const REACTION_MS = 250;
const [MOUSE_SLIP_PX, FINGER_SLIP_PX] = [6, 20];
const NEVER = { timeStamp: -Infinity, x: 0, y: 0 };

/** @typedef {{control: HTMLElement, meaning: string}} Target */

/**
 * Where the controls were before each recent drawing.
 * @type {{time: number, places: (Target & {box: DOMRect})[]}[]}
 */
let layouts = [];
/** The last tap that pressed a control, and the last real movement of a mouse. */
let [lastTap, lastMove] = [NEVER, NEVER];
/**
 * The press that is under way, and what it is aimed at.
 * @type {{x: number, y: number, slip: number, aim: Target | "repeat" | undefined} | undefined}
 */
let press;

/** @param {EventTarget | null} element @returns {HTMLElement | null} */
const controlAt = (element) => (element instanceof Element ? element.closest(CONTROLS) : null);

/**
 * A button can be drawn again for another row, so the row's words are part of what it means.
 * @param {HTMLElement} control @returns {Target}
 */
const targetOf = (control) => ({
  control,
  meaning: `${control.ariaLabel} ${(control.closest(".rows > li, .tile") ?? control).textContent}`,
});

/** @param {{x: number, y: number}} one @param {{x: number, y: number}} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** What can be used now: the top dialog, or else the page. */
export const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** Call it before each drawing. */
export function noteTargets() {
  const time = performance.now();
  const places = [...front().querySelectorAll(CONTROLS)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    if (box.bottom < 0 || box.top > innerHeight || !box.height) return [];
    const control = controlAt(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    return control === element ? [{ ...targetOf(control), box }] : [];
  });
  layouts = [...layouts.filter((layout) => layout.time > time - REACTION_MS), { time, places }];
}

/** @param {PointerEvent} event @param {number} slip @returns {Target | "repeat" | undefined} */
function aimOf(event, slip) {
  const { timeStamp, x, y } = event;
  const isMouse = event.pointerType === "mouse";
  const under = controlAt(event.target);
  if (distance(event, lastTap) <= slip && timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS) return "repeat";
  const aimedAt = Math.max(timeStamp - REACTION_MS, isMouse ? lastMove.timeStamp : 0);
  const seen = layouts
    .find(({ time }) => time > aimedAt)
    ?.places.find(({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
  const isCovered = seen?.control.isConnected && !front().contains(seen.control);
  return seen && !isCovered ? seen : under ? targetOf(under) : undefined;
}

/** @param {MouseEvent} event @param {() => void} missed */
function guard(event, missed) {
  // A key or a script presses what it names, and a pointer that was dragged away has given up its aim.
  const target = event.detail && press && distance(event, press) <= press.slip ? press.aim : undefined;
  const under = controlAt(event.target);
  press = undefined;
  const stop = () => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  if (target === "repeat" || under?.closest("[aria-busy=true]:not(form)")) return stop();
  const control = target?.control ?? under;
  if (control && event.detail) lastTap = control.matches(".repeats") ? NEVER : event;
  if (!target) return;
  const isSame = target.control.isConnected && targetOf(target.control).meaning === target.meaning;
  if (isSame && target.control === under) return;
  stop();
  if (isSame) target.control.click();
  else missed();
}

/** @param {() => void} missed Called when a tap does nothing, because its target went as it was pressed. */
export function steadyTargets(missed) {
  /**
   * @template {keyof WindowEventMap} Type
   * @param {Type} type @param {(event: WindowEventMap[Type]) => unknown} listener
   */
  const on = (type, listener) => addEventListener(type, listener, { capture: true, passive: type === "wheel" });
  on("pointermove", (event) => {
    if (distance(event, lastMove) > MOUSE_SLIP_PX) lastMove = event;
  });
  on("pointerdown", (event) => {
    const slip = event.pointerType === "mouse" ? MOUSE_SLIP_PX : FINGER_SLIP_PX;
    press = { x: event.x, y: event.y, slip, aim: aimOf(event, slip) };
  });
  on("mousedown", (event) => press?.aim === "repeat" && event.preventDefault()); // The focus stays where the first tap sent it.
  on("click", (event) => guard(event, missed));
  on("keydown", (event) => event.repeat && event.key === "Enter" && controlAt(event.target) && event.preventDefault());
  // Whoever types or scrolls has aimed afresh. A touch that turns into a scroll is cancelled.
  on("input", ({ target }) => {
    if (!controlAt(target)) lastTap = NEVER;
  });
  for (const type of /** @type {const} */ (["wheel", "pointercancel"])) on(type, () => (layouts = []));
}
