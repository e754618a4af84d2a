// Knowing when a hint gives an answer away.
/** @import {Adventure, Puzzle} from "#app/rules/types.js" */
import { plain } from "#app/page/prose.js";
import { WIDGETS } from "#app/widgets/table.js";

/**
 * Returns the words and numbers of a text in lower case, each with a space on both sides.
 * @param {string} text
 */
const wordsOf = (text) =>
  ` ${(
    plain(text)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(" ")} `;

/**
 * Whether a hint for this card or button holds one of its answers, the number of a card that its riddle gives, or a
 * longer answer of any other.
 * @param {Adventure} adventure @param {Puzzle} puzzle @param {string} hint
 */
export function tellsAnswer({ cards, buttons, steps }, puzzle, hint) {
  const answersOf = (/** @type {Puzzle} */ { widget, solutions }) =>
    solutions.flatMap((index) => {
      const { answers, written, asked, reveals } = steps[index];
      const spoken = answers.map((answer) => (widget && WIDGETS[widget.kind].spoken?.(widget, answer)) ?? answer);
      const taken = answers.length ? [] : reveals.map((card) => String(cards[card].number));
      return [...answers, ...spoken, written, ...asked.map(({ answer }) => answer), ...taken].map(wordsOf);
    });
  const isLong = (/** @type {string} */ answer) => answer.trim().length > 2;
  const answers = [...answersOf(puzzle), ...[...cards, ...buttons].flatMap(answersOf).filter(isLong)];
  const words = wordsOf(hint);
  // A code may be told digit by digit.
  const digits = words.replace(/\b\d( \d\b)+/g, (run) => run.replaceAll(" ", ""));
  return answers.some((answer) => answer.trim() && (words.includes(answer) || digits.includes(answer)));
}
