// Dragging one thing onto another, with a mouse or a finger.

const EDGE = 48; // pixels from the top or the bottom, within which the page scrolls
const SLOP = 10; // pixels that a press may move and still be a press
const HOLD = 500; // milliseconds for which a finger must rest on a thing to lift it

/**
 * Lets an element be dragged. `drop` is given the element under the pointer that matches `targets`. A press that
 * hardly moves stays a click. A finger must first rest on the element, so a plain swipe always scrolls.
 * @param {HTMLElement | SVGElement} element @param {string} targets @param {(target: Element) => void} drop
 */
export function draggable(element, targets, drop) {
  let isLifted = false;
  element.classList.add("draggable");
  // Safari heeds this listener only if it is there before the touch begins.
  element.addEventListener("touchmove", (event) => isLifted && event.preventDefault(), { passive: false });
  element.addEventListener("pointerdown", (/** @type {any} */ start) => {
    if (start.button) return;
    const isFinger = start.pointerType !== "mouse";
    const ended = new AbortController();
    const ghost = Object.assign(document.createElement("div"), { className: "ghost" });
    /** @type {Element | null | undefined} */ let over;
    // What it is to be dropped on may be out of sight.
    let speed = 0;
    const scrolling = setInterval(() => scrollBy(0, speed), 20);
    const lift = () => {
      isLifted = true;
      ghost.append(element instanceof HTMLElement ? element.cloneNode(true) : "→");
      Object.assign(ghost.style, { left: `${start.clientX}px`, top: `${start.clientY}px` });
      document.body.append(ghost);
    };
    const holding = isFinger ? setTimeout(lift, HOLD) : 0;
    const move = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) => {
      if (!isLifted && Math.hypot(x - start.clientX, y - start.clientY) < SLOP) return;
      if (!isLifted && isFinger) return clearTimeout(holding);
      if (!isLifted) lift();
      Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
      speed = y < EDGE ? -12 : y > innerHeight - EDGE ? 12 : 0;
      over?.classList.remove("over");
      over = document.elementFromPoint(x, y)?.closest(targets);
      if (over === element) over = null;
      over?.classList.add("over");
    };
    const end = (/** @type {PointerEvent} */ event) => {
      ended.abort();
      clearInterval(scrolling);
      clearTimeout(holding);
      isLifted = false;
      ghost.remove();
      over?.classList.remove("over");
      if (over && event.type === "pointerup") drop(over);
    };
    if (isFinger) addEventListener("contextmenu", (event) => event.preventDefault(), { signal: ended.signal });
    addEventListener("pointermove", move, { signal: ended.signal });
    addEventListener("pointerup", end, { signal: ended.signal });
    addEventListener("pointercancel", end, { signal: ended.signal });
  });
}
