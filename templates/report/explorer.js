// A graph that can be moved, zoomed and searched, and on which a play can run.
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";

/**
 * @typedef {{name: string, label: string, title: string, text: string, rate: string, weakness: string}} CardFacts
 * @typedef {{steps: string[], turned: string[], gone: string[], now: string[], lost: string}} Position in a play
 */

const SMALLEST = 0.7; // the scale below which nobody can read it

/** @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/**
 * Whether every word that is sought begins a word of the text. A number must be all of one.
 * @param {string} sought @param {string} text
 */
export function matches(sought, text) {
  const words = wordsOf(text);
  return wordsOf(sought).every((one) =>
    words.some((word) => (/^\d+$/.test(one) ? word === one : word.startsWith(one))),
  );
}

/**
 * Returns all the words by which a card can be searched for.
 * @param {CardFacts | undefined} card
 */
export const allWords = (card) => (card ? `${card.label} ${card.name} ${card.title} ${card.text}` : "");

/** A graph that can be zoomed, moved and searched, and that can mark how far a play has come. */
export class Explorer {
  /** @param {{choose: (card: string) => void, change: (view: string) => void, sought?: (text: string) => void}} on */
  constructor(on) {
    this.on = on;
    this.view = "";
    this.drawn = "";
    this.moved = false; // by the user, who then keeps that place
    /** @type {Map<string, CardFacts>} */ this.cards = new Map();
    /** @type {Position | null} */ this.position = null;
    /** @type {SVGSVGElement | null} */ this.svg = null;
    this.whole = { x: 0, y: 0, width: 1, height: 1 };
    this.views = h("span", { class: "row" });
    this.tally = h("output");
    this.field = h("input", {
      type: "search",
      placeholder: t("find_card"),
      "aria-label": t("find_card"),
      input: () => this.search(true),
    });
    this.canvas = h("div", { class: "canvas", tabindex: 0, role: "img", "aria-label": t("graph_help") });
    const zoomers = Object.entries({ zoom_in: 1 / 1.4, zoom_out: 1.4 }).map(([name, by]) =>
      button(icon(name), () => this.zoom(by), { "aria-label": t(name), class: "round" }),
    );
    const controls = h(
      "div",
      { class: "row" },
      this.views,
      this.field,
      zoomers,
      button(t("fit"), () => this.fit()),
      this.tally,
    );
    this.element = h("div", { class: "explorer" }, controls, this.canvas);
    this.listen();
    new ResizeObserver(() => this.moved || this.open()).observe(this.canvas);
  }

  /** @returns {SVGElement[]} */
  get nodes() {
    return [.../** @type {NodeListOf<SVGElement>} */ (this.canvas.querySelectorAll(".node"))];
  }

  /** @param {string[]} views @param {string} view @param {string} svg from our own server @param {CardFacts[]} cards */
  show(views, view, svg, cards) {
    this.cards = new Map(cards.map((card) => [card.name, card]));
    if (view === this.view && svg === this.drawn) return;
    const kept = view === this.view && this.moved && this.svg?.getAttribute("viewBox");
    if (view !== this.view) {
      const choices = views.map((each) =>
        button(t(`view_${each}`), () => this.on.change(each), { "aria-pressed": each === view }),
      );
      const hadFocus = this.views.contains(document.activeElement);
      this.views.replaceChildren(...(views.length > 1 ? choices : []));
      if (hadFocus) choices[views.indexOf(view)].focus();
    }
    this.view = view;
    this.drawn = svg;
    this.canvas.innerHTML = svg.slice(svg.indexOf("<svg"));
    this.svg = this.canvas.querySelector("svg");
    if (!this.svg) return this.canvas.replaceChildren(h("p", { class: "soft" }, t("drawing")));
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    this.whole = { x, y, width, height };
    if (kept) this.svg.setAttribute("viewBox", kept);
    else this.open();
    this.search(false);
    this.mark(this.position);
  }

  /** Shows all of the graph if that can be read, and otherwise its beginning. */
  open() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const scale = Math.min(width / this.whole.width, height / this.whole.height);
    const first = this.nodes[0];
    this.fit();
    if (width && first && scale < SMALLEST && this.view !== "puzzles") this.centre(first, 0.35);
    else if (width && scale > 1.25) this.zoom(scale / 1.25);
    this.moved = false;
  }

  /** @param {{x: number, y: number, width?: number, height?: number}} box */
  look(box) {
    this.moved = true;
    if (this.svg) Object.assign(this.svg.viewBox.baseVal, box);
  }

  fit() {
    this.look(this.whole);
  }

  /** @param {number} x @param {number} y */
  inGraph(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.svg?.getScreenCTM()?.inverse());
  }

  /** @param {number} by @param {{x: number, y: number}} [around] */
  zoom(by, around) {
    const view = this.svg?.viewBox.baseVal ?? this.whole;
    const { x, y } = around ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    this.look({ x: x - (x - view.x) * by, y: y - (y - view.y) * by, width: view.width * by, height: view.height * by });
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    const view = this.svg?.viewBox.baseVal ?? this.whole;
    const scale = this.svg?.getScreenCTM()?.a || 1;
    this.look({ x: view.x + dx / scale, y: view.y + dy / scale });
  }

  /** @param {Element} node @param {number} shift to the left, in widths of the canvas */
  centre(node, shift = 0) {
    const box = node.getBoundingClientRect();
    const { x, y } = this.inGraph(box.x + box.width / 2, box.y + box.height / 2);
    const width = this.canvas.clientWidth;
    const height = this.canvas.clientHeight;
    this.look({ x: x - width * (0.5 - shift), y: y - height / 2, width, height });
  }

  /**
   * Brings a node into view, but only if it cannot be read where it is.
   * @param {Element | undefined} node
   */
  reveal(node) {
    if (!node || !this.canvas.clientWidth) return;
    const box = node.getBoundingClientRect();
    const frame = this.canvas.getBoundingClientRect();
    const isInside =
      box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
    if (!isInside || (this.svg?.getScreenCTM()?.a ?? 1) < SMALLEST) this.centre(node);
  }

  /** @param {boolean} goThere */
  search(goThere) {
    const sought = this.field.value.trim();
    const textOf = (/** @type {SVGElement} */ node) =>
      [...node.querySelectorAll("text")].map((line) => line.textContent).join(" ") +
      " " +
      allWords(this.cards.get(node.dataset.card ?? ""));
    const found = new Set(this.nodes.filter((node) => !sought || matches(sought, textOf(node))));
    for (const node of this.nodes) node.classList.toggle("faded", !found.has(node));
    for (const node of this.nodes) node.classList.toggle("sought", sought !== "" && found.has(node));
    this.tally.textContent = sought && t("found", { count: found.size });
    this.on.sought?.(sought);
    if (!sought || !goThere) return;
    // A card that is only shown is no puzzle.
    const isElsewhere =
      !found.size &&
      this.view === "puzzles" &&
      [...this.cards.values()].some((card) => matches(sought, allWords(card)));
    if (isElsewhere) this.on.change("cards");
    this.reveal(this.nodes.find((node) => !node.classList.contains("faded")));
  }

  /** @param {string} card @param {boolean} goThere */
  choose(card, goThere = false) {
    for (const node of this.nodes) node.classList.toggle("chosen", card !== "" && node.dataset.card === card);
    if (goThere) this.reveal(this.nodes.find((node) => node.dataset.card === card));
  }

  /** @param {Position | null} position */
  mark(position) {
    this.position = position;
    this.canvas.classList.toggle("playing", Boolean(position));
    const { steps = [], turned = [], gone = [], now = [], lost = "" } = position ?? {};
    for (const node of this.nodes) {
      // In the graph of cards, a card's node has its name for a step.
      const { step = "", card } = node.dataset;
      node.classList.toggle("ahead", Boolean(position) && !steps.includes(step) && !turned.includes(step));
      node.classList.toggle("gone", gone.includes(step));
      node.classList.toggle("now", now.includes(step));
      node.classList.toggle("lost", lost !== "" && card === lost);
    }
    this.reveal(this.nodes.find((node) => node.matches(".now")));
  }

  listen() {
    const { canvas } = this;
    let isPanning = false;
    const nodeAt = (/** @type {Event} */ { target }) => (target instanceof Element ? target.closest(".node") : null);
    canvas.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && document.activeElement !== canvas) return; // the page must still scroll
      event.preventDefault();
      this.zoom(event.deltaY > 0 ? 1.15 : 1 / 1.15, this.inGraph(event.clientX, event.clientY));
    });
    canvas.addEventListener("pointerdown", (event) => (isPanning = !nodeAt(event)));
    canvas.addEventListener(
      "pointermove",
      (event) => isPanning && event.buttons && this.pan(-event.movementX, -event.movementY),
    );
    canvas.addEventListener("click", (event) => {
      const card = nodeAt(event)?.getAttribute("data-card") ?? "";
      if (this.cards.has(card)) this.on.choose(card);
    });
    canvas.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] }[event.key];
      if (!step) return;
      event.preventDefault();
      this.pan(step[0], step[1]);
    });
  }
}
