// What players draw and write on a card. Each stroke is a path, in thousandths of the card's width.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { aspectOf, face } from "#app/page/faces.js";

const MOST_STROKES = 300;

/** @param {HTMLElement} marked @param {string[]} strokes */
const redraw = (marked, strokes) => marked.querySelector(".marks path")?.setAttribute("d", strokes.join(""));

/**
 * Returns a card's front, with what has been drawn on it.
 * @param {EscapeScreen} screen @param {string} name
 */
export function markedFace({ edition, saved }, name) {
  const marked = face(edition.faces[name]);
  const height = Math.round(1000 / aspectOf(edition.faces[name]));
  marked.insertAdjacentHTML("beforeend", `<svg class="marks" viewBox="0 0 1000 ${height}"><path/></svg>`);
  redraw(marked, saved.marks?.[name] ?? []);
  return marked;
}

/** Lets players draw on a card, and keeps their strokes with the saved game. */
export class Pencil {
  /** @param {EscapeScreen} screen @param {string} name @param {HTMLElement} marked from `markedFace` */
  constructor(screen, name, marked) {
    this.screen = screen;
    this.name = name;
    this.marked = marked;
    this.paper = /** @type {SVGSVGElement} */ (marked.querySelector(".marks"));
    this.paper.addEventListener("pointerdown", (event) => this.begin(event));
  }

  get strokes() {
    return this.screen.saved.marks?.[this.name] ?? [];
  }

  /** @returns {boolean} whether it is now in hand */
  toggle() {
    return this.paper.classList.toggle("in-hand");
  }

  rubOut() {
    this.keep(this.strokes.slice(0, -1));
  }

  /** @param {string[]} strokes */
  keep(strokes) {
    this.screen.saved.marks = { ...this.screen.saved.marks, [this.name]: strokes.slice(-MOST_STROKES) };
    redraw(this.marked, strokes);
    this.screen.render();
  }

  /**
   * Returns where a pointer is on the card, which may be zoomed or turned.
   * @param {PointerEvent} event
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.paper.getScreenCTM()?.inverse());
    return `${Math.round(x)} ${Math.round(y)}`;
  }

  /** @param {PointerEvent} start */
  begin(start) {
    const { paper } = this;
    start.stopPropagation();
    if (!start.isPrimary) return;
    let stroke = `M${this.pointOf(start)}h0`;
    paper.setPointerCapture(start.pointerId);
    paper.onpointermove = (event) =>
      event.isPrimary && redraw(this.marked, [...this.strokes, (stroke += `L${this.pointOf(event)}`)]);
    paper.onlostpointercapture = () => {
      paper.onpointermove = null;
      this.keep([...this.strokes, stroke]);
    };
  }
}
