// A mat on which cards are laid side by side, as for a panorama, or on top of each other.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { aspectOf } from "#app/page/faces.js";
import { small } from "#app/screens/holding.js";
import { markedFace } from "#app/screens/pencil.js";
import { plain } from "#app/page/prose.js";
import { label } from "#app/rules/adventure.js";
import { caption, discardsOf, inSight } from "#app/screens/sight.js";

/**
 * @typedef {{card: string, x: number, y: number, turns: number, isFromDiscards?: boolean}} Laid A card on the mat.
 *   `x` and `y` give its middle, in short sides of a card.
 */

const SNAP = 0.12;
const MOST_ZOOM = 8;

class Mat {
  /** @param {EscapeScreen} screen */
  constructor(screen) {
    this.screen = screen;
    const discards = discardsOf(screen);
    this.cards = [...inSight(screen), ...discards].map((index) => screen.adventure.cards[index]);
    this.discards = new Set(discards.map((index) => screen.adventure.cards[index].name));
    this.sheet = h("div", { class: "sheet" });
    this.element = h("div", { class: "mat", tabindex: 0, role: "group", "aria-label": t("lay_out") }, this.sheet);
    this.choice = h("div", { class: "chips" });
    /** @type {Map<Laid, HTMLElement>} */ this.elements = new Map();
    this.unit = 1;
    this.zoom = 1;
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /** The cards on the mat, of which the last lies on top. A card leaves the mat when it is discarded. */
  get laid() {
    return (this.screen.saved.mat ?? [])
      .filter(({ card }) => this.cards.some(({ name }) => name === card))
      .filter(({ card, isFromDiscards }) => isFromDiscards || !this.discards.has(card));
  }

  /** @param {Laid} laid */
  sizeOf({ card, turns }) {
    const aspect = aspectOf(this.screen.edition.faces[card]);
    const sides = aspect < 1 ? [1, 1 / aspect] : [aspect, 1];
    return turns % 2 ? sides.reverse() : sides;
  }

  /** @param {string} card */
  toggle(card) {
    const { saved } = this.screen;
    const { laid } = this;
    const added = { card, x: 0, y: 0, turns: 0, isFromDiscards: this.discards.has(card) };
    const edge = (/** @type {Laid[]} */ cards, /** @type {0 | 1} */ axis) =>
      Math.max(0, ...cards.map((each) => [each.x, each.y][axis] + this.sizeOf(each)[axis] / 2));
    const [width, height] = this.sizeOf(added);
    const last = laid.at(-1);
    const row = laid.filter((each) => each.y === last?.y);
    // On an upright phone, cards are larger in rows of two.
    const isNewRow = this.element.clientWidth < this.element.clientHeight && row.length >= 2;
    added.x = (isNewRow ? 0 : edge(row, 0)) + width / 2;
    added.y = isNewRow ? edge(laid, 1) + height / 2 : (last?.y ?? 0);
    const others = (saved.mat ?? []).filter((each) => each.card !== card);
    saved.mat = laid.some((each) => each.card === card) ? others : [...others, added];
    this.draw();
  }

  /**
   * Enlarges the mat, or makes it smaller, and keeps its middle in view.
   * @param {number} factor
   */
  zoomBy(factor) {
    const { element } = this;
    const before = this.zoom;
    const left = element.scrollLeft + element.clientWidth / 2;
    const top = element.scrollTop + element.clientHeight / 2;
    this.zoom = Math.max(1, Math.min(MOST_ZOOM, before * factor));
    element.classList.toggle("enlarged", this.zoom > 1);
    this.fit();
    const growth = this.zoom / before;
    element.scrollTo(left * growth - element.clientWidth / 2, top * growth - element.clientHeight / 2);
  }

  turn() {
    const top = this.laid.at(-1);
    if (top) top.turns = (top.turns + 1) % 4;
    this.draw();
  }

  draw() {
    const { laid, screen } = this;
    screen.save();
    this.elements = new Map(laid.map((each) => [each, this.elements.get(each) ?? this.cardFor(each)]));
    this.sheet.replaceChildren(...this.elements.values());
    this.choice.replaceChildren(
      ...this.cards.map((card) =>
        button(`${label(card)} ${plain(card.title)}`, () => this.toggle(card.name), {
          class: "chip",
          "aria-pressed": laid.some((each) => each.card === card.name),
        }),
      ),
    );
    this.fit();
  }

  /** Scales the cards so that together they fill the mat. */
  fit() {
    const { laid, element } = this;
    const spans = [0, 1].map((axis) => {
      const edges = laid.flatMap((each) =>
        [-1, 1].map((way) => [each.x, each.y][axis] + (way * this.sizeOf(each)[axis]) / 2),
      );
      return [Math.min(...edges), Math.max(...edges)];
    });
    const room = [element.clientWidth * this.zoom, element.clientHeight * this.zoom];
    this.unit = 0.96 * Math.min(...spans.map(([low, high], axis) => room[axis] / (high - low)));
    this.sheet.style.translate = spans
      .map(([low, high], axis) => `${(room[axis] - (low + high) * this.unit) / 2}px`)
      .join(" ");
    laid.forEach((each, layer) => this.put(each, layer));
  }

  /** @param {Laid} laid @param {number} layer */
  put(laid, layer) {
    const width = this.sizeOf({ ...laid, turns: 0 })[0] * this.unit;
    const place = { left: `${laid.x * this.unit}px`, top: `${laid.y * this.unit}px`, width: `${width}px` };
    Object.assign(this.elements.get(laid)?.style ?? {}, place, { rotate: `${90 * laid.turns}deg`, zIndex: layer });
  }

  /**
   * Moves a card edge to edge with another, or exactly on top of it, when it is nearly so.
   * @param {Laid} moved
   */
  snap(moved) {
    for (const [axis, key] of /** @type {const} */ (["x", "y"]).entries()) {
      const places = this.laid
        .filter((other) => other !== moved)
        .flatMap((other) =>
          [-1, 0, 1].map((way) => other[key] + (way * (this.sizeOf(other)[axis] + this.sizeOf(moved)[axis])) / 2),
        );
      moved[key] = places.find((place) => Math.abs(place - moved[key]) < SNAP) ?? moved[key];
    }
  }

  /** @param {Laid} laid */
  cardFor(laid) {
    const { saved } = this.screen;
    const lift = () => (saved.mat = [...(saved.mat ?? []).filter((each) => each !== laid), laid]);
    const drop = () => {
      this.snap(laid);
      this.screen.save();
      this.fit();
    };
    const pointerdown = (/** @type {PointerEvent} */ start) => {
      const { x, y } = laid;
      lift();
      element.setPointerCapture(start.pointerId);
      element.onpointermove = ({ clientX, clientY }) => {
        laid.x = x + (clientX - start.clientX) / this.unit;
        laid.y = y + (clientY - start.clientY) / this.unit;
        this.put(laid, this.laid.length);
      };
      element.onlostpointercapture = () => {
        element.onpointermove = null;
        drop();
      };
    };
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step) return;
      event.preventDefault();
      laid.x = laid.x + step[0] / 4;
      laid.y = laid.y + step[1] / 4;
      lift();
      drop();
    };
    const name = caption(this.cards.filter((card) => card.name === laid.card)[0]);
    const attributes = { class: "laid", tabindex: 0, role: "img", "aria-label": name, pointerdown, keydown };
    const element = h("div", attributes, markedFace(this.screen, laid.card));
    return element;
  }
}

/**
 * Shows the mat, on which cards can be laid side by side or on top of each other.
 * @param {EscapeScreen} screen
 */
export function layOut(screen) {
  const mat = new Mat(screen);
  const controls = [
    small("zoom_in", () => mat.zoomBy(2)),
    small("zoom_out", () => mat.zoomBy(0.5)),
    small("turn_round", () => mat.turn()),
  ];
  dialog(
    t("lay_out"),
    mat.element,
    h("div", { class: "line" }, h("small", {}, t("lay_out_help")), controls),
    mat.choice,
  ).classList.add("whole");
  mat.draw();
}
