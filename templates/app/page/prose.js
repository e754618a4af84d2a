// A designer's text, which runtime/text/blocks.py has already taken apart.
/** @import {Block, Run} from "#app/rules/types.js" */
import { h } from "#app/page/dom.js";

/** @type {Map<string, Block[]>} those that have any markup */ const parsed = new Map();
/** @type {Record<string, string>} */ const pictures = {};

/**
 * Takes in the game's texts that have markup, and their pictures. It must be called before `prose`.
 * @param {[string, Block[]][]} texts @param {Record<string, string>} art
 */
export function shareTexts(texts, art) {
  for (const [text, blocks] of texts) parsed.set(text, blocks);
  Object.assign(pictures, art);
}

/** @param {Run} run */
function set({ text, style, inline }) {
  if (inline?.formula) {
    // Typst has set it, as on the cards. Its letters are outlines, so it holds no text.
    const { svg, width, depth } = inline.formula;
    const place = `width:${width}em;vertical-align:${-depth}em`;
    const picture = h("span", { class: "formula", role: "img", "aria-label": text, style: place });
    picture.innerHTML = svg;
    return picture;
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

/**
 * Makes the element that shows a designer's text, with its emphasis, formulas and pictures.
 * @param {string} text
 */
export const prose = (text) => h("div", { class: "prose", dir: "auto" }, parsed.get(text)?.map(drawn) ?? text);

/**
 * Returns a designer's text without its markup.
 * @param {string} text
 */
export function plain(text) {
  const words = (/** @type {Run[]} */ runs) => runs.map((run) => run.text).join("");
  const lines = parsed
    .get(text)
    ?.flatMap((block) => ("rows" in block ? block.rows.map((row) => row.map(words).join(", ")) : words(block.runs)));
  return lines?.join("\n") ?? text;
}
