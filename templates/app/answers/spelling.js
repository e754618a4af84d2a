// The twin of runtime/answers/spelling.py, which has examples: which typed words count as one answer.

import { plainDigits } from "#app/answers/digits.js";
import { inPlainFigures } from "#app/answers/quantities.js";

/** @type {Record<string, string>} */
const PLAINER = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g;
const SAME = {
  "-": "‐‑‒–—−",
  "/": "⁄∕÷",
  "*": "×⋅∗",
  "#": "♯",
  ".": "٫",
  "%": "٪",
  ي: "یى",
  ك: "ک",
  "": "ʼʻʹـ\ufe0e\ufe0f",
};
const KEYBOARDS = Object.fromEntries(
  Object.entries(SAME).flatMap(([usual, others]) => [...others].map((other) => [other, usual])),
);

/** @param {string} text @param {Record<string, string>} table */
const translated = (text, table) => [...text].map((character) => table[character] ?? character).join("");

/** @param {string} text */
const hasLetterOrDigit = (text) => /[\p{L}\p{N}\p{M}]/u.test(text);

/** Returns the letters and digits of a text, without case or accents. @param {string} text */
export function bareLetters(text) {
  const letters = translated(text.normalize("NFKD").toLowerCase().replace(ACCENTS, ""), PLAINER);
  return [...letters].filter(hasLetterOrDigit).join("");
}

/**
 * Returns an answer in the form that is compared: its letters, its digits and the signs that carry meaning.
 * @param {string} typed @param {string} thousands
 */
export function lettersAndSigns(typed, thousands) {
  const text = inOneSpelling(typed, thousands);
  if (!hasLetterOrDigit(text)) return text;
  const isFormula = /[+*/=<>^]|[0-9)]-|-[(]/.test(text);
  const kept = [...text].filter((character, position, all) => {
    const before = all[position - 1] ?? " ";
    const after = all[position + 1] ?? " ";
    if (character === "-") return isFormula || !(hasLetterOrDigit(before) && hasLetterOrDigit(after));
    if (character === ",") return /[0-9]/.test(before) && /[0-9]/.test(after);
    if (".:^".includes(character)) return /[0-9]/.test(before) && /[0-9-]/.test(after);
    if ("()[]".includes(character)) return isFormula;
    return hasLetterOrDigit(character) || /[#%&*/@‰\p{Sm}\p{Sc}\p{So}]/u.test(character);
  });
  return kept.join("");
}

const LISTED = ["", ",", "-", "/", ":"];
/** @type {[RegExp, RegExp, string[]][]} what has marks that carry no meaning, those marks, and what may stand for them */
const OPTIONAL = [
  [/(?<![0-9:])[0-9]{1,2}(:[0-5][0-9]){1,2}(?![0-9:])/g, /:/g, ["", ".", ",", "h", "-"]],
  [/(?<![0-9.^])[0-9]+([-/:])[0-9]+(\1[0-9]+)+(?![0-9.])/g, /[-/:]/g, LISTED],
  [/^[\p{L}\p{N}]+([-/*])[\p{L}\p{N}]+(\1[\p{L}\p{N}]+)+$/gu, /[-/*]/g, LISTED],
  [/[0-9](,[0-9]+){2,}/g, /,/g, LISTED],
  [/[0-9],[0-9]/g, /,/g, [""]],
  [/^([0-9]{4}[-/][0-9]{2}|[0-9]{3,}[-/][0-9]{4,})$/g, /[-/]/g, ["", "-", "/"]],
  [/[0-9]-\p{L}{2}|^[234]-d$|\p{L}{2}\/\p{L}{2}/gu, /[-/]/g, [""]],
  [/.&./gu, /&/g, ["", "and", "et", "und", "y"]],
  [/[0-9]°|^#[0-9]/g, /[°#]/g, [""]],
];

/**
 * Whether two answers, as `lettersAndSigns` gives them, are spellings of the same thing.
 * @param {string} first @param {string} second
 */
export const isRespelling = (first, second) => spellings(second).has(first) || spellings(first).has(second);

/** @param {string} answer */
function spellings(answer) {
  const found = new Set([answer]);
  for (const [whole, marks, others] of OPTIONAL) {
    for (const spelling of [...found]) {
      const shorter = spelling.replace(whole, (part) => part.replace(/(?<![0-9:])0(?=[0-9](?![0-9]))/g, ""));
      const forms = marks.source.includes(":") ? [spelling, shorter] : [spelling];
      for (const form of forms) {
        found.add(form);
        for (const other of others)
          if (other || form === spelling) found.add(form.replace(whole, (part) => part.replace(marks, other)));
      }
    }
  }
  return found;
}

/** @param {string} typed @param {string} thousands */
function inOneSpelling(typed, thousands) {
  const marked = plainDigits(typed)
    .replace(/(?<=[0-9])[º˚]/g, "°")
    .replace(/(?<=[0-9])(?=[⁰¹²³⁴⁵⁶⁷⁸⁹⁻])/g, "^")
    .replace(/(?<=[0-9]) ?(?=[¼-¾⅐-⅞])|(?<=[0-9]) (?=[0-9]+\/[0-9])/g, "+");
  const lower = translated(marked.normalize("NFKD").toLowerCase().replaceAll("=\u0338", "<>"), KEYBOARDS);
  return translated(lower.replace(ACCENTS, ""), PLAINER)
    .replace(/[0-9]+(?:[.,][0-9]+)+/g, (number) => inPlainFigures(number, thousands) ?? number.replaceAll(".", ","))
    .replace(/^([-+ ]*)[.,](?=[0-9])/, (_, sign) => `${sign}0.`)
    .replace(/(?<=[0-9])\.\s/g, " ")
    .replace(/\s/g, "")
    .replace(/^\+(?=[0-9])/, "");
}

/**
 * Whether one letter of a longer word is added, lost, changed, or swapped with the next.
 * @param {string} typed @param {string} answer
 */
export function isSlipFor(typed, answer) {
  const own = [...typed];
  const right = [...answer];
  if (right.length < 5 || own[0] !== right[0] || !/^\p{L}+$/u.test(typed + answer)) return false;
  while (own.length && own[0] === right[0]) [own, right].forEach((letters) => letters.shift());
  const from = (/** @type {string[]} */ letters, start = 0) => letters.slice(start).join("");
  const swapped = from(own.slice(0, 2).reverse()) + from(own, 2);
  return [from(own, 1), swapped].includes(from(right)) || [from(own), from(own, 1)].includes(from(right, 1));
}
