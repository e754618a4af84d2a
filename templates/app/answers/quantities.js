// Numbers as answers: the twin of runtime/answers/quantities.py, which has examples.
import { MOST_AMOUNT_CHARACTERS, MOST_DECIMAL_PLACES } from "#app/limits.js";
import { plainDigits } from "#app/answers/digits.js";

/** @typedef {{over: bigint, under: bigint}} Fraction `under` is positive */

const WHOLE = /^([0-9]*|[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3})$/;
const POWER = /^(?:(.+?) ?e([-+]?[0-9]{1,2})|(?:(.+?) ?[x×*·⋅.] ?)?10 ?(?:\^|\*\*) ?[({]?([-+]?[0-9]{1,2})[)}]?)$/;

/** @param {bigint} number */
const size = (number) => (number < 0n ? -number : number);

/**
 * Returns a fraction in its lowest terms.
 * @param {bigint} over @param {bigint} under @returns {Fraction}
 */
function fraction(over, under) {
  let divisor = under;
  let rest = size(over);
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return { over: over / divisor, under: under / divisor };
}

/**
 * Returns the value of a typed amount, or null if it is none. Players may type the unit too.
 * @param {string} typed @param {string} thousands @returns {Fraction | null}
 */
export function quantity(typed, thousands, unit = "") {
  let text = typed.trim().toLowerCase();
  if (unit && text.endsWith(unit.toLowerCase())) text = text.slice(0, -unit.length);
  if (unit && text.startsWith(unit.toLowerCase())) text = text.slice(unit.length);
  if ([...text].length > MOST_AMOUNT_CHARACTERS) return null;
  text = plainDigits(text)
    .replace(/[⁰¹²³⁴-⁹⁺⁻]+/g, (raised) => `^${raised}`)
    .replace(/(?=[¼-¾⅐-⅞])/g, " ");
  text = text.normalize("NFKC").replace(/[−–]/g, "-").replaceAll("⁄", "/").trim();
  const sign = text.startsWith("-") ? -1n : 1n;
  text = text.replace(/^[-+]\s*/, "");
  const mixed = /^(?:([0-9]+) +)?([^/ ]+) ?\/ ?([^/]+)$/.exec(text);
  if (mixed) {
    const top = number(mixed[2], thousands);
    const bottom = number(mixed[3], thousands);
    if (!top || !bottom?.over) return null;
    const under = top.under * bottom.over;
    return fraction(sign * (BigInt(mixed[1] ?? 0) * under + top.over * bottom.under), under);
  }
  const power = POWER.exec(text);
  const plain = power ? number(power[1] ?? power[3] ?? "1", "") : number(text, thousands);
  if (!plain) return null;
  const exponent = BigInt(power ? (power[2] ?? power[4]) : 0);
  const [up, down] = exponent < 0n ? [1n, 10n ** -exponent] : [10n ** exponent, 1n];
  return fraction(sign * plain.over * up, plain.under * down);
}

/** @param {string} text @param {string} thousands */
function number(text, thousands) {
  const digits = inPlainFigures(text, thousands);
  return digits === null ? null : fromText(digits);
}

/**
 * Returns a typed number with a decimal point, and nothing between the thousands.
 * @param {string} typed @param {string} thousands
 */
export function inPlainFigures(typed, thousands) {
  const text = typed.replace(/(?<=[0-9])[ '’٬](?=[0-9])/g, "_");
  const mark = text.split("٫").length === 2 ? "٫" : decimalMark(text, thousands);
  const [whole, decimals] = mark ? text.split(mark) : [text, null];
  if (new Set(whole.replace(/[0-9]/g, "")).size > 1 || !/[0-9]/.test(text)) return null;
  const grouped = whole.replace(/[.,]/g, "_");
  if (!WHOLE.test(grouped) || !/^([0-9]{3}_)*[0-9]*$/.test(decimals ?? "")) return null;
  return (decimals === null ? grouped : `${grouped}.${decimals}`).replaceAll("_", "");
}

/** @param {string} text @param {string} thousands */
function decimalMark(text, thousands) {
  const last = text.match(/[.,]/g)?.at(-1);
  if (!last || text.split(last).length > 2) return null;
  if (!/^[1-9][0-9]{0,2}[.,][0-9]{3}$/.test(text)) return last;
  return last === thousands || (thousands === " " && text.endsWith(".000")) ? null : last;
}

/**
 * Returns the value of a number that `asText` has stored.
 * @param {string} stored @returns {Fraction | null}
 */
export function fromText(stored) {
  const [, whole, decimals = "", under = "1"] = /^(-?[0-9]*)(?:\.([0-9]*)|\/([1-9][0-9]*))?$/.exec(stored) ?? [];
  if (!/[0-9]/.test((whole ?? "") + decimals)) return null;
  return fraction(BigInt(whole + decimals), BigInt(under) * 10n ** BigInt(decimals.length));
}

/**
 * Returns a value in the one way that it is stored: with a decimal point if that is exact, and otherwise as a
 * fraction.
 * @param {Fraction} number
 */
export function asText({ over, under }) {
  for (let places = 0; places < MOST_DECIMAL_PLACES; places++) {
    const scale = 10n ** BigInt(places);
    if (scale % under) continue;
    const digits = String((size(over) * scale) / under).padStart(places + 1, "0");
    const point = digits.length - places;
    return `${over < 0n ? "-" : ""}${digits.slice(0, point)}${places ? "." : ""}${digits.slice(point)}`;
  }
  return `${over}/${under}`;
}

/** Whether two answers, as `asText` writes them, are one. @param {string} first @param {string} second @param {string} tolerance */
export function isNear(first, second, tolerance) {
  if (!tolerance) return first === second;
  const [one, other, allowed] = [first, second, tolerance].map(fromText);
  if (!one || !other || !allowed) return false;
  const apart = size(one.over * other.under - other.over * one.under);
  return apart * allowed.under <= allowed.over * one.under * other.under;
}
