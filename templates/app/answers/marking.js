// Marking a pupil's answer as a teacher would: the twin of runtime/answers/marking.py, which has examples.
/** @import {Fraction} from "#app/answers/quantities.js" */
import { MOST_ANSWER_CHARACTERS } from "#app/limits.js";
import { plainDigits } from "#app/answers/digits.js";
import { fromText, quantity } from "#app/answers/quantities.js";
import { bareLetters } from "#app/answers/spelling.js";

/**
 * @typedef {{text: string, form: string, says: string}} Known an answer that the teacher has written down
 * @typedef {{question: string, label: string, right: Known[], wrong: Known[], within: string, unit: string,
 *   exactly?: string, is_unit_first: boolean}} Box the place for one answer
 * @typedef {{result: "right" | "almost" | "wrong", says: string}} Mark
 * @typedef {Pick<Box, "right" | "within" | "unit" | "exactly">} Scale what an amount is measured against
 */

const SAME_SIGN = {
  "'": "’‘ʼ`´",
  "-": "‐‑‒–—−",
  "/": "⁄∕÷",
  "*": "×⋅∗·",
  "|": "∣",
  "°": "º˚",
  "->": "→⟶",
  "<=>": "⇌",
  "<=": "≤",
  ">=": "≥",
  "...": "…",
  oe: "œ",
};
const KEYBOARDS = Object.fromEntries(
  Object.entries(SAME_SIGN).flatMap(([usual, others]) => [...others].map((other) => [other, usual])),
);
const TIME = /^([0-9]{1,2})(?: ?[:.h]? ?([0-5][0-9]))? ?(?:([ap])\.? ?m\.?|h|uhr)?$/;

/** @param {string} text */
const withUsualSigns = (text) => [...text].map((character) => KEYBOARDS[character] ?? character).join("");

/**
 * Returns whether a typed answer is right, almost right or wrong, and what the app says to it.
 * @param {Box} box @param {string} whole what was typed @param {string} thousands @returns {Mark}
 */
export function mark(box, whole, thousands, isLenient = false) {
  const typed = [...whole.trim()].slice(0, MOST_ANSWER_CHARACTERS).join("");
  const isSpeltSo = (/** @type {Known} */ { text, form }) =>
    spellingOf(typed, form, true) === spellingOf(text, form, true);
  if (box.right.some(isSpeltSo)) return { result: "right", says: "" };
  let wrong = box.wrong.find(isSpeltSo);
  if (!wrong && (box.right.some((known) => isRight(box, known, typed, thousands)) || namesOnlyRightWords(box, typed)))
    return { result: "right", says: "" };
  wrong ??= box.wrong.find((known) => isRight({ right: [known], within: "", unit: box.unit }, known, typed, thousands));
  if (wrong) return { result: "wrong", says: wrong.says };
  const near = box.right.filter((known) => isNear(known, typed, thousands));
  if (isLenient && near.some(({ form }) => ["words", "list"].includes(form))) return { result: "right", says: "" };
  return { result: near.length ? "almost" : "wrong", says: "" };
}

/**
 * Returns a text without what no teacher would mind.
 * @param {string} typed @param {string} form
 */
function spellingOf(typed, form, keepsCapitals = false) {
  let text = withUsualSigns(plainDigits(typed)).replace(/(?<=[0-9])(?=[⁰¹²³⁴-⁹⁻])/g, "^");
  text = withUsualSigns(text.normalize("NFKC")).trim();
  if (form === "exact") return text.replace(/\s+/g, " ").replace(/[“”„]/g, '"');
  if (!/[\p{L}\p{N}]/u.test(text)) return text.replace(/\s/g, "");
  if (/^[0-9]{1,2}([,.; ]+[0-9]{1,2}){2,}$/.test(text)) return text.replace(/[^0-9]+/g, ",");
  text = text
    .replace(/^[¿¡"“”„«»]+|(?<![0-9])!+$|[.?"“”«»]+$/g, "")
    .replace(/(?<=[0-9]) x (?=[0-9])/g, "*")
    .replace(/(?<=[0-9] r)em(?:ainder|\.)?(?= [0-9])|(?<=[a-z]) and(?= [0-9])/g, "")
    .replace(/(?<=(?<![A-Za-z])[A-Z])\.(?=[A-Z](?![A-Za-z]))|(?<=[0-9])(?:st|nd|rd|th)(?= [A-Za-z])/g, "")
    .replace(/(?<![0-9])[,;] | ?[,;](?= [^0-9])/g, " ")
    .trim()
    .replace(/\s+/g, " ")
    .replace(/(?<![0-9])[\^_]/g, "");
  if (form === "formula") return text.replace(/[ ^]/g, "");
  text = text.replace(
    / (?=[^\u0300-\u036f\p{L}\p{N}_])|(?<=[^\p{L}\p{N}_]) |(?<=[0-9]) (?=[^0-9])|(?<=[^0-9]) (?=[0-9])/gu,
    "",
  );
  return keepsCapitals ? text : text.toLowerCase().replace(/^the /, "");
}

/**
 * Returns a number with its unit.
 * @param {string} typed @param {string} thousands @returns {{value: Fraction, unit: string} | null}
 */
function amountOf(typed, thousands) {
  const text = typed.trim();
  const money = /^([-−–]?) ?([A-Z]{0,2}[£$€¥₹]) ?(.+)$/.exec(text);
  if (money) {
    const value = quantity(money[1] + money[3], thousands);
    return value && { value, unit: money[2] };
  }
  for (let end = text.length; end > 0; end--) {
    const unit = text.slice(end).trim();
    const value = /^($|[\p{L}°º%‰£$€¥₹])/u.test(unit) && quantity(text.slice(0, end), thousands);
    if (value) return { value, unit };
  }
  return null;
}

/** @param {string} text */
function timeOf(text) {
  const found = TIME.exec(plainDigits(text).toLowerCase().trim().replace(/\s+/g, " "));
  if (!found || !(found[2] || found[3]) || Number(found[1]) > (found[3] ? 12 : 24)) return null;
  return { hour: Number(found[1]), minute: Number(found[2] ?? 0), half: found[3] ?? "" };
}

/** @param {Scale} box @param {Known} known @param {string} typed @param {string} thousands */
function isRight(box, known, typed, thousands) {
  if (known.form === "amount") return isThatAmount(box, known, typed, thousands);
  if (known.form === "time") return isThatTime(known.text, typed);
  if (known.form === "digits") return plainDigits(typed).replace(/\s/g, "") === known.text;
  if (known.form === "list") return itemsOf(typed).join("\n") === itemsOf(known.text).join("\n");
  return spellingOf(typed, known.form) === spellingOf(known.text, known.form);
}

/** @param {string} unit */
const unitSpelling = (unit) =>
  withUsualSigns(unit)
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replace(/[ ^*.°]/g, "");

/** @param {bigint} number */
const size = (number) => (number < 0n ? -number : number);

/** @param {Scale} box @param {Known} known @param {string} typed @param {string} thousands */
function isThatAmount(box, known, typed, thousands) {
  const [given, wanted, first] = [typed, known.text, box.right[0].text].map((text) => amountOf(text, thousands));
  if (!given || !wanted || unitSpelling(given.unit || box.unit) !== unitSpelling(wanted.unit || box.unit)) return false;
  if (box.exactly && figures(typed, given.unit, box.exactly) !== figures(known.text, wanted.unit, box.exactly))
    return false;
  let { over, under } = fromText(box.within) ?? { over: 0n, under: 1n };
  if (first?.value.over && first.unit !== wanted.unit) {
    over *= size(wanted.value.over) * first.value.under; // the same distance, in this unit
    under *= wanted.value.under * size(first.value.over);
  }
  const apart = size(given.value.over * wanted.value.under - wanted.value.over * given.value.under);
  return apart * under <= over * given.value.under * wanted.value.under;
}

/**
 * Returns the digits with which an amount is written.
 * @param {string} text @param {string} unit @param {string} exactly
 */
function figures(text, unit, exactly) {
  let number = plainDigits(text.replaceAll(unit, "")).normalize("NFKC");
  if (exactly === "notation") number = number.replace(/[.,]/g, "").replace(/0+(?![0-9])/g, "");
  return number.replace(/[^0-9]/g, "").replace(/^0+/, "");
}

/** @param {string} written @param {string} typed */
function isThatTime(written, typed) {
  const [wanted, given] = [written, typed].map(timeOf);
  if (!wanted || !given || wanted.minute !== given.minute) return false;
  if (given.hour === wanted.hour) return !wanted.half || ["", wanted.half].includes(given.half);
  return Boolean(wanted.half) && !given.half && given.hour === (wanted.hour % 12) + (wanted.half === "p" ? 12 : 0);
}

/** @param {string} text */
function itemsOf(text) {
  const items = text.split(/[,;/&]| (?:and|et|und|y|or|ou|oder) /).filter((item) => item.trim());
  return items.map((item) => spellingOf(item, "words")).sort();
}

/** Whether the pupil has given several of the alternatives. @param {Box} box @param {string} typed */
function namesOnlyRightWords(box, typed) {
  const words = box.right.filter(({ form }) => form === "words").map(({ text }) => spellingOf(text, "words"));
  const items = itemsOf(typed);
  return items.length > 1 && items.every((item) => words.includes(item));
}

/** Whether only its spelling is off. @param {Known} known @param {string} typed @param {string} thousands */
function isNear({ text, form }, typed, thousands) {
  if (form === "amount") {
    const [given, wanted] = [typed, text].map((each) => amountOf(each, thousands));
    if (!given || !wanted || given.value.over * wanted.value.under !== wanted.value.over * given.value.under)
      return false;
    if (["", wanted.unit].includes(given.unit)) return false;
    return unitSpelling(given.unit).toLowerCase() === unitSpelling(wanted.unit).toLowerCase();
  }
  if (form === "formula") return spellingOf(typed, form).toLowerCase() === spellingOf(text, form).toLowerCase();
  if (!["words", "list", "exact"].includes(form)) return false;
  const spellings = [typed, text].map((each) =>
    form === "list" ? itemsOf(each).join(" ") : spellingOf(each, "words"),
  );
  const signs = spellings.map((each) =>
    (each.match(/[0-9+*/=<>^]|-(?=[0-9])|(?<=[0-9])[-.,:]|(?<![\p{L}\p{N}_])[ivx]{2,}(?![\p{L}\p{N}_])/gu) ?? []).join(
      "",
    ),
  );
  const [own, right] = spellings.map((each) => [...bareLetters(each)]);
  const mostSlips = right.filter((each) => /\p{L}/u.test(each)).length < 2 ? 0 : right.length < 9 ? 1 : 2;
  return signs[0] === signs[1] && /\p{L}/u.test(own.join("")) && slipsBetween(own, right) <= mostSlips;
}

/**
 * Returns how many letters must be added, dropped, changed or swapped to make one word the other.
 * @param {string[]} first @param {string[]} second
 */
function slipsBetween(first, second) {
  const rows = [[...Array(second.length + 1).keys()]];
  first.forEach((one, down) => {
    const row = [down + 1];
    second.forEach((other, across) => {
      let slips = Math.min(row[across] + 1, rows[down][across + 1] + 1, rows[down][across] + Number(one !== other));
      if (down > 0 && across > 0 && one === second[across - 1] && other === first[down - 1])
        slips = Math.min(slips, rows[down - 1][across - 1] + 1);
      row.push(slips);
    });
    rows.push(row);
  });
  return rows[first.length][second.length];
}
