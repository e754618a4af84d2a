// Numbers as answers: 0.75, 0,75, 3/4 and ¾ are one. The twin of runtime/quantities.py.
import { plainDigits } from "#app/rules/spelling.js";

/** @typedef {{over: bigint, under: bigint}} Fraction `under` is positive */

const LONGEST = 40; // characters

/** @param {bigint} number */
const size = (number) => (number < 0n ? -number : number);

/** In its lowest terms. @param {bigint} over @param {bigint} under @returns {Fraction} */
function fraction(over, under) {
  let [divisor, rest] = [under, size(over)];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return { over: over / divisor, under: under / divisor };
}

/** Players may type the unit too. @param {string} typed @returns {Fraction | null} */
export function quantity(typed, unit = "") {
  let text = typed.trim();
  if (unit && text.toLowerCase().endsWith(unit.toLowerCase())) text = text.slice(0, -unit.length);
  if (/[²³¹⁰-⁹]/.test(text) || [...text].length > LONGEST) return null;
  text = plainDigits(text)
    .replace(/(?=[¼-¾⅐-⅞])/g, " ")
    .normalize("NFKC");
  text = text.replace(/[−–]/g, "-").replaceAll("⁄", "/").replaceAll("٫", ".").trim();
  const sign = text.startsWith("-") ? -1n : 1n;
  text = text.replace(/^[-+]\s*/, "");
  const mixed = /^(?:([0-9]+) +)?([0-9]+) ?\/ ?(0*[1-9][0-9]*)$/.exec(text);
  if (mixed) return fraction(sign * (BigInt(mixed[1] ?? 0) * BigInt(mixed[3]) + BigInt(mixed[2])), BigInt(mixed[3]));
  const digits = text.replace(/(?<=[0-9]) (?=[0-9]{3})/g, "").replaceAll(",", ".");
  if (!/^([0-9]+\.?[0-9]*|\.[0-9]+)$/.test(digits)) return null;
  const [whole, decimals = ""] = digits.split(".");
  return fraction(sign * BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}

/** The one way to write it: with a decimal point if that is exact, and otherwise as a fraction. @param {Fraction} number */
export function asText({ over, under }) {
  for (let places = 0; places < LONGEST; places++) {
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
  const [one, other, allowed] = [first, second, tolerance].map((text) => quantity(text));
  if (!one || !other || !allowed) return false;
  const apart = size(one.over * other.under - other.over * one.under);
  return apart * allowed.under <= allowed.over * one.under * other.under;
}
