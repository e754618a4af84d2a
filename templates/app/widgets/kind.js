// What every kind of widget does.
/** @import {Widget} from "#app/rules/types.js" */

/**
 * @typedef {{element: HTMLElement, value: () => string, keepsAnswers?: boolean}} Controls and the answer as it stands on them
 * @typedef {{pictures: Record<string, string>, standing: () => number, press: (name: string) => void}} Bench
 *   what controls are made with. The last two are for a machine that moves
 * @typedef {object} WidgetKind
 * @property {(widget: Widget, typed: string) => string} canonical the form that is compared; "" if it is no answer
 * @property {(widget: Widget, bench: Bench) => Controls} controls
 * @property {boolean} [takesWords] so other spellings of an answer may be right too
 * @property {boolean} [asksItsCard] the text of its card is the question that it takes the answer to
 * @property {(widget: Widget, answer: string) => string} [spoken] a canonical answer as a person would say it
 */

/**
 * Returns the positions that an answer names, or none if any is not there. Controls give positions, never labels.
 * @param {string} typed @param {(n: number) => number} choices
 */
export function positionsIn(typed, choices) {
  const positions = typed.split(" ").filter(Boolean).map(Number);
  return positions.every((each, n) => Number.isInteger(each) && each >= 1 && each <= choices(n)) ? positions : [];
}
