// The report's moving parts: plays to step through, the graph, and the card faces.
/** @import {Shared} from "#app/rules/types.js" */
import { button, h } from "#app/page/dom.js";
import { face, shareFaces } from "#app/page/faces.js";

/**
 * @typedef {{text: string, turned: number[], gone: number[]}} Beat
 * @typedef {{faces: Record<string, string>, shared: Shared, cards: [string, string][], plays: Record<string, Beat[]>}} Data
 */

/** @param {Data} data @param {number} card @param {string} note */
function figureOf({ faces, cards }, card, note = "") {
  const [name, title] = cards[card];
  return h(
    "figure",
    { class: note, "data-name": name },
    faces[name] ? face(faces[name]) : null,
    h("figcaption", {}, title, note && h("b", {}, ` ${note}`)),
  );
}

/** @param {Data} data @param {Beat[]} beats @param {HTMLElement} holder */
function stepper(data, beats, holder) {
  let at = 0;
  const [text, table] = [h("p", { "aria-live": "polite" }), h("div", { class: "faces" })];
  const go = (/** @type {number} */ to) => {
    at = to;
    const earlier = new Set(beats.slice(0, at).flatMap((beat) => beat.gone));
    const { turned, gone } = beats[at];
    const cards = new Set(
      [...beats.slice(0, at + 1).flatMap((beat) => beat.turned), ...gone].filter((card) => !earlier.has(card)),
    );
    table.replaceChildren(
      ...[...cards].map((card) =>
        figureOf(data, card, gone.includes(card) ? "discarded" : turned.includes(card) ? "new" : ""),
      ),
    );
    const last = at === beats.length - 1;
    text.textContent = `Step ${at} of ${beats.length - 1}: ${beats[at].text}. ${last ? holder.dataset.ending : ""}`;
    [back.disabled, next.disabled, end.disabled] = [at === 0, last, last];
  };
  const [back, next, end] = [
    button("Back", () => go(at - 1)),
    button("Next", () => go(at + 1)),
    button("Last step", () => go(beats.length - 1)),
  ];
  holder.append(h("div", { class: "controls" }, back, next, end), text, table);
  go(0);
}

/** @param {HTMLElement} frame @param {SVGSVGElement} svg */
function explorer(frame, svg) {
  const view = svg.viewBox.baseVal;
  const whole = { x: view.x, y: view.y, width: view.width, height: view.height };
  const inGraph = (/** @type {number} */ x, /** @type {number} */ y) =>
    new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()?.inverse());
  const zoom = (/** @type {number} */ by, { x, y } = { x: view.x + view.width / 2, y: view.y + view.height / 2 }) =>
    Object.assign(view, {
      x: x - (x - view.x) * by,
      y: y - (y - view.y) * by,
      width: view.width * by,
      height: view.height * by,
    });
  const pan = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    Object.assign(view, { x: view.x + dx, y: view.y + dy });
  frame.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && document.activeElement !== frame) return; // the page must still scroll
    event.preventDefault();
    zoom(event.deltaY > 0 ? 1.15 : 1 / 1.15, inGraph(event.clientX, event.clientY));
  });
  frame.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    const scale = svg.getScreenCTM()?.a ?? 1;
    if (buttons) pan(-movementX / scale, -movementY / scale);
  });
  frame.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    pan((step[0] * view.width) / 10, (step[1] * view.width) / 10);
  });
  const search = () => {
    const words = field.value.trim().toLowerCase();
    const nodes = [...svg.querySelectorAll(".node")];
    const found = nodes.filter((node) =>
      [...node.querySelectorAll("text")].some((line) => line.textContent?.toLowerCase().includes(words)),
    );
    for (const node of nodes) node.classList.toggle("faded", !found.includes(node));
    tally.textContent = words && `${found.length} found`;
    if (!words || !found.length) return;
    const box = found[0].getBoundingClientRect();
    const { x, y } = inGraph(box.x + box.width / 2, box.y + box.height / 2);
    Object.assign(view, {
      x: x - frame.clientWidth / 2.6,
      y: y - frame.clientHeight / 2.6,
      width: frame.clientWidth / 1.3,
      height: frame.clientHeight / 1.3,
    });
  };
  const [field, tally] = [
    h("input", { type: "search", placeholder: "Find a card", "aria-label": "Find a card", input: search }),
    h("output"),
  ];
  const buttons = [
    button("Zoom in", () => zoom(1 / 1.4)),
    button("Zoom out", () => zoom(1.4)),
    button("Fit", () => Object.assign(view, whole)),
  ];
  frame.before(h("div", { class: "controls" }, field, buttons, tally));
}

/** @param {Data} data */
export function launch(data) {
  shareFaces(data.shared);
  for (const holder of document.querySelectorAll("details")) {
    const beats = data.plays[holder.dataset.play ?? ""];
    if (beats && holder.open) stepper(data, beats, holder);
    else if (beats) holder.addEventListener("toggle", () => stepper(data, beats, holder), { once: true });
  }
  document.getElementById("faces")?.append(...data.cards.map((_, card) => figureOf(data, card)));
  const frame = document.getElementById("graph");
  const svg = frame?.querySelector("svg");
  if (frame && svg) explorer(frame, svg);
}
