// The twin of runtime/spelling.py, which has examples: which typed words count as one answer.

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

/** The digits of any keyboard as 0 to 9. Unicode keeps each script's ten in a row. @param {string} text */
export function plainDigits(text) {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before += 1;
    return String(before % 10);
  });
}

/** Letters and digits alone, as the first release's packs and saves hold them. @param {string} text */
export function bareLetters(text) {
  const letters = translated(text.normalize("NFKD").toLowerCase().replace(ACCENTS, ""), PLAINER);
  return [...letters].filter(hasLetterOrDigit).join("");
}

/** @param {string} typed */
export function lettersAndSigns(typed) {
  const text = inOneSpelling(typed);
  if (!hasLetterOrDigit(text)) return text;
  const isFormula = /[+*/=<>^]|[0-9)]-|-[(]/.test(text);
  const kept = [...text].filter((character, position, all) => {
    const [before, after] = [all[position - 1] ?? " ", all[position + 1] ?? " "];
    if (character === "-") return isFormula || !(hasLetterOrDigit(before) && hasLetterOrDigit(after));
    if (".:^".includes(character)) return /[0-9]/.test(before) && /[0-9-]/.test(after);
    if ("()[]".includes(character)) return isFormula;
    return hasLetterOrDigit(character) || /[#%&*/@‰\p{Sm}\p{Sc}\p{So}]/u.test(character);
  });
  return kept.join("");
}

/** @param {string} typed */
function inOneSpelling(typed) {
  const marked = plainDigits(typed)
    .replace(/(?<=[0-9])[º˚]/g, "°")
    .replace(/(?<=[0-9])(?=[⁰¹²³⁴⁵⁶⁷⁸⁹⁻])/g, "^")
    .replace(/(?<=[0-9]) ?(?=[¼-¾⅐-⅞])|(?<=[0-9]) (?=[0-9]+\/[0-9])/g, "+");
  const lower = translated(marked.normalize("NFKD").toLowerCase().replaceAll("=\u0338", "<>"), KEYBOARDS);
  return translated(lower.replace(ACCENTS, ""), PLAINER)
    .replace(/[0-9]+(?:[.,][0-9]+)+/g, oneNumber)
    .replace(/^([-+ ]*)[.,](?=[0-9])/, (_, sign) => `${sign}0.`)
    .replace(/(?<=[0-9])\.\s/g, " ")
    .replace(/\s/g, "")
    .replace(/^\+(?=[0-9])/, "");
}

/** @param {string} number */
function oneNumber(number) {
  const parts = number.split(/[.,]/);
  return parts.join(parts.length === 2 && parts[1] !== "000" ? "." : "");
}
