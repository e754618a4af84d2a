// A window in which something can be zoomed, moved and turned: by wheel, pinch, drag or keys.
import { h } from "#app/page/dom.js";

const MOST = 8;

/** A view of a card that can be zoomed, moved and turned. */
export class Lens {
  /** @param {string} name @param {Element} content @param {number} aspect its width over its height */
  constructor(name, content, aspect) {
    this.scale = 1;
    this.x = this.y = 0;
    this.turns = 0;
    this.stage = h("div", { class: "stage" }, content);
    this.element = h("div", { class: "lens", tabindex: 0, role: "group", "aria-label": name }, this.stage);
    this.element.style.setProperty("--aspect", String(aspect));
    this.listen();
  }

  /** @param {number} by @param {{clientX: number, clientY: number}} [around] the point that stays where it is */
  zoom(by, around) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [x, y] = around ? [around.clientX - left - width / 2, around.clientY - top - height / 2] : [0, 0];
    const factor = Math.min(MOST, Math.max(1, this.scale * by)) / this.scale;
    this.scale *= factor;
    this.move((x - this.x) * (1 - factor), (y - this.y) * (1 - factor));
  }

  /**
   * Moves the card, but never out of sight.
   * @param {number} dx @param {number} dy
   */
  move(dx, dy) {
    const sides = [this.stage.offsetWidth, this.stage.offsetHeight];
    const [width, height] = this.turns % 2 ? sides.reverse() : sides;
    const kept = (/** @type {number} */ at, /** @type {number} */ spare) =>
      Math.max(-Math.max(0, spare / 2), Math.min(Math.max(0, spare / 2), at));
    this.x = kept(this.x + dx, width * this.scale - this.element.clientWidth);
    this.y = kept(this.y + dy, height * this.scale - this.element.clientHeight);
    this.stage.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale}) rotate(${90 * this.turns}deg)`;
  }

  turn() {
    this.element.classList.toggle("sideways", ++this.turns % 2 === 1);
    this.move(0, 0);
  }

  listen() {
    const { element } = this;
    /** @type {Map<number, PointerEvent>} */ const fingers = new Map();
    let dragged = 0;
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY > 0 ? 1 / 1.2 : 1.2, event);
    });
    element.addEventListener("pointerdown", (event) => {
      fingers.set(event.pointerId, event);
      dragged = 0;
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"]))
      element.addEventListener(name, (event) => fingers.delete(event.pointerId));
    element.addEventListener("pointermove", (event) => {
      const before = fingers.get(event.pointerId);
      if (!before) return;
      const other = [...fingers.values()].find((finger) => finger !== before);
      const gap = (/** @type {PointerEvent} */ a, /** @type {PointerEvent} */ b) =>
        Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      if (other) this.zoom(gap(event, other) / Math.max(1, gap(before, other)), other);
      else this.move(event.clientX - before.clientX, event.clientY - before.clientY);
      dragged += gap(event, before);
      fingers.set(event.pointerId, event);
    });
    element.addEventListener("click", (event) => dragged > 12 && event.stopPropagation(), true);
    element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: [40, 0], ArrowRight: [-40, 0], ArrowUp: [0, 40], ArrowDown: [0, -40] }[event.key];
      const by = { "+": 1.4, "-": 1 / 1.4 }[event.key];
      if (step) this.move(step[0], step[1]);
      if (by) this.zoom(by);
      if (step || by) event.preventDefault();
    });
  }
}
