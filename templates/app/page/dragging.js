// Dragging one thing onto another, with a mouse or a finger.

/**
 * `drop` is given the element under the pointer that matches `targets`. A press that hardly moves stays a click.
 * @param {HTMLElement | SVGElement} element @param {string} targets @param {(target: Element) => void} drop
 */
export function draggable(element, targets, drop) {
  element.style.touchAction = "pan-y"; // a finger still scrolls, unless it sets off sideways
  element.addEventListener("pointerdown", (/** @type {any} */ start) => {
    if (start.button) return;
    const ended = new AbortController();
    /** @type {HTMLElement | undefined} */ let ghost;
    /** @type {Element | null | undefined} */ let over;
    const move = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) => {
      if (!ghost && Math.hypot(x - start.clientX, y - start.clientY) < 10) return;
      if (!ghost) {
        ghost = Object.assign(document.createElement("div"), { className: "ghost" });
        ghost.append(element instanceof HTMLElement ? element.cloneNode(true) : "→");
        document.body.append(ghost);
      }
      Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
      over?.classList.remove("over");
      over = document.elementFromPoint(x, y)?.closest(targets);
      if (over === element) over = null;
      over?.classList.add("over");
    };
    const end = (/** @type {PointerEvent} */ event) => {
      ended.abort();
      ghost?.remove();
      over?.classList.remove("over");
      if (over && event.type === "pointerup") drop(over);
    };
    addEventListener("pointermove", move, { signal: ended.signal });
    addEventListener("pointerup", end, { signal: ended.signal });
    addEventListener("pointercancel", end, { signal: ended.signal });
  });
}
