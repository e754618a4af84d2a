// The printed faces, as Typst drew them (printing/screen.py). Their letters are outlines, so they hold no text.
/** @import {Shared} from "#app/rules/types.js" */
import { h } from "#app/page/dom.js";

/** @type {string[]} */ let faceImages = [];

/** @param {string} svg */
const withImages = (svg) => svg.replace(/href="@(\d+)"/g, (_, n) => `href="${faceImages[Number(n)]}"`);

/**
 * Takes in the letters and pictures that all faces share. It must be called before `face`.
 * @param {Shared} shared
 */
export function shareFaces({ definitions, images }) {
  faceImages = images;
  const holder = h("div", { "aria-hidden": true, style: "position:absolute;width:0;height:0;overflow:hidden" });
  holder.innerHTML = `<svg><defs>${withImages(definitions)}</defs></svg>`;
  document.body.append(holder);
}

/**
 * Makes the element that shows a card's face.
 * @param {string} svg
 */
export function face(svg) {
  const holder = h("span", { class: "face", "aria-hidden": true });
  holder.innerHTML = withImages(svg);
  return holder;
}

/**
 * Returns its width over its height.
 * @param {string} svg
 */
export function aspectOf(svg) {
  const [, width, height] = svg.match(/viewBox="0 0 ([\d.]+) ([\d.]+)"/) ?? [];
  return Number(width) / Number(height);
}
