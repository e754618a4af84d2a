// Answers in the one form in which they are compared: the twin of runtime/answers/entering.py.
/** @import {Widget} from "#app/rules/types.js" */
import { plainDigits } from "#app/rules/digits.js";
import { ascending } from "#app/rules/facts.js";
import { asText, quantity } from "#app/rules/quantities.js";
import { bareLetters, lettersAndSigns } from "#app/rules/spelling.js";

/** @param {Widget} widget */
export const isUnordered = ({ kind, order }) => kind === "toggles" || (kind === "picture" && !order);

/** What is written on each toggle or button. @param {Widget} widget */
export const controls = ({ labels, rows, columns }) =>
  labels.length ? labels : Array.from({ length: rows * columns }, (_, position) => String(position + 1));

/**
 * "" if it is no answer at all. The app's controls give positions, never labels.
 * @param {Widget} widget @param {string} answer
 */
export function canonical(widget, answer) {
  if (widget.kind === "text") return widget.signs ? lettersAndSigns(answer, widget.thousands) : bareLetters(answer);
  if (widget.kind === "keypad") return /^[\p{Nd}\s]+$/u.test(answer) ? plainDigits(answer).replace(/\s/g, "") : "";
  if (widget.kind === "number") {
    const number = quantity(answer, widget.thousands, widget.unit);
    return number ? asText(number) : "";
  }
  const positions = answer.split(" ").filter(Boolean).map(Number);
  const choices = (/** @type {number} */ n) => (widget.kind === "dials" ? widget.dials[n] : controls(widget)).length;
  if (widget.kind === "dials" && positions.length !== widget.dials.length) return "";
  if (!positions.every((position, n) => Number.isInteger(position) && position >= 1 && position <= choices(n)))
    return "";
  return (isUnordered(widget) ? ascending(new Set(positions)) : positions).join(" ");
}
