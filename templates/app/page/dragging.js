// Dragging one thing onto another, with a mouse or a finger.

const EDGE = 48; // pixels from the top or the bottom, within which the page scrolls

/**
 * Lets an element be dragged. `drop` is given the element under the pointer that matches `targets`. A press that
 * hardly moves stays a click.
 * @param {HTMLElement | SVGElement} element @param {string} targets @param {(target: Element) => void} drop
 */
export function draggable(element, targets, drop) {
  element.style.touchAction ||= "pan-y"; // a finger still scrolls, unless it sets off sideways
  element.addEventListener("pointerdown", (/** @type {any} */ start) => {
    if (start.button) return;
    const ended = new AbortController();
    /** @type {HTMLElement | undefined} */ let ghost;
    /** @type {Element | null | undefined} */ let over;
    // What it is to be dropped on may be out of sight.
    let speed = 0;
    const scrolling = setInterval(() => scrollBy(0, speed), 20);
    const move = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) => {
      if (!ghost && Math.hypot(x - start.clientX, y - start.clientY) < 10) return;
      if (!ghost) {
        ghost = Object.assign(document.createElement("div"), { className: "ghost" });
        ghost.append(element instanceof HTMLElement ? element.cloneNode(true) : "→");
        document.body.append(ghost);
      }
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
      ghost?.remove();
      over?.classList.remove("over");
      if (over && event.type === "pointerup") drop(over);
    };
    addEventListener("pointermove", move, { signal: ended.signal });
    addEventListener("pointerup", end, { signal: ended.signal });
    addEventListener("pointercancel", end, { signal: ended.signal });
  });
}
