// Buttons on a picture. Those that would cover each other step aside, and a line leads to the place that each means.
import { h } from "#app/page/dom.js";

/**
 * Lays buttons over a picture, each at its place or as near it as there is room for.
 * @param {HTMLElement} picture @param {number[][]} places fractions of it @param {HTMLElement[]} keys
 */
export function placesOn(picture, places, keys) {
  const lines = keys.map(() => h("span", { class: "leader" }));
  const element = h("div", { class: "places" }, picture, lines, keys);
  const arrange = () => {
    const wanted = places.map(([across, down]) => [across * picture.clientWidth, down * picture.clientHeight]);
    const side = keys[0].offsetWidth + 4;
    const free = spread(wanted, side, element.clientWidth);
    element.style.minHeight = `${Math.max(...free.map(([, y]) => y)) + side / 2}px`;
    free.forEach(([x, y], n) => {
      const dx = x - wanted[n][0];
      const dy = y - wanted[n][1];
      keys[n].style.cssText = `left:${x}px;top:${y}px`;
      lines[n].hidden = Math.hypot(dx, dy) < side / 2;
      lines[n].style.cssText = `left:${wanted[n][0]}px;top:${wanted[n][1]}px;
        width:${Math.hypot(dx, dy) - side / 2 + 2}px;rotate:${Math.atan2(dy, dx)}rad`;
    });
  };
  new ResizeObserver(() => picture.clientWidth && arrange()).observe(picture);
  return element;
}

/**
 * Returns points that lie apart. Each goes to the nearest place that is clear of those before it.
 * @param {number[][]} points @param {number} side @param {number} width
 */
function spread(points, side, width) {
  /** @type {number[][]} */ const taken = [];
  const isFree = (/** @type {number[]} */ [x, y]) =>
    x >= side / 2 &&
    x <= Math.max(side, width) - side / 2 &&
    y >= side / 2 &&
    taken.every(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) >= side);
  for (const [x, y] of points) {
    let found;
    for (let radius = 0; !found; radius += 2) {
      const ring = Array.from({ length: 24 }, (_, n) => (n * Math.PI) / 12);
      found = ring.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]).find(isFree);
      if (radius > side * points.length) found ??= [x, y + radius];
    }
    taken.push(found);
  }
  return taken;
}
