// A designer's text, which runtime/blocks.py has already taken apart.
/** @import {Block, Run, Term} from "#app/rules/types.js" */
import { h } from "#app/page/dom.js";

/** @type {Map<string, Block[]>} those that have any markup */ const parsed = new Map();
/** @type {Record<string, string>} */ const pictures = {};

/** @param {[string, Block[]][]} texts @param {Record<string, string>} art */
export function shareTexts(texts, art) {
  for (const [text, blocks] of texts) parsed.set(text, blocks);
  Object.assign(pictures, art);
}

/** @param {Term} term @returns {Element} */
function mathematics({ tag, text, parts, upright, stretches, no_bar, width }) {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  if (upright) element.setAttribute("mathvariant", "normal");
  if (tag === "mo" && "()[]{}|".includes(text)) element.setAttribute("stretchy", String(stretches));
  if (no_bar) element.setAttribute("linethickness", "0");
  if (width) element.setAttribute("width", `${width}em`);
  element.append(text, ...parts.map(mathematics));
  return element;
}

/** @param {Run} run */
function set({ text, style, inline }) {
  if (inline?.formula) {
    const math = document.createElementNS("http://www.w3.org/1998/Math/MathML", "math");
    math.setAttribute("displaystyle", "true");
    math.append(mathematics(inline.formula));
    return math;
  }
  if (inline?.kind === "picture") return h("img", { class: "inline", src: pictures[inline.art], alt: text });
  if (inline) return h("b", { class: `badge ${inline.type}` }, text);
  return style ? h(style === "bold" ? "strong" : "em", {}, text) : text;
}

/** @param {Block} block */
function drawn(block) {
  if (!("rows" in block)) {
    const marker = block.marker && h("span", {}, block.marker.length === 1 ? "•" : block.marker);
    const style = `${block.gap ? "gap" : ""} ${marker ? "item" : ""}`;
    return h("p", { class: style, dir: "auto" }, marker, h("span", {}, block.runs.map(set)));
  }
  const rows = block.rows.map((cells, row) =>
    cells.map((cell, n) => h(row ? "td" : "th", { style: `text-align:${block.aligns[n]}` }, cell.map(set))),
  );
  return h(
    "table",
    { dir: "auto" },
    rows.map((cells) => h("tr", {}, cells)),
  );
}

/** @param {string} text */
export const prose = (text) => h("div", { class: "prose", dir: "auto" }, parsed.get(text)?.map(drawn) ?? text);

/** @param {string} text */
export function plain(text) {
  const words = (/** @type {Run[]} */ runs) => runs.map((run) => run.text).join("");
  const lines = parsed
    .get(text)
    ?.flatMap((block) => ("rows" in block ? block.rows.map((row) => row.map(words).join(", ")) : words(block.runs)));
  return lines?.join("\n") ?? text;
}
