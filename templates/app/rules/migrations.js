// Saved moves of earlier releases, brought up to date: the twin of that part of runtime/stored/migrations.py.
/** @import {Adventure, Move} from "#app/rules/types.js" */
import { bareLetters } from "#app/answers/spelling.js";

/**
 * Returns a saved move as today's rules know it. The first release saved an answer in words without its signs.
 * @param {Move} move @param {Adventure} adventure @returns {Move}
 */
export function upgradedMove(move, { cards, buttons, steps }) {
  if (move.kind !== "machine" || move.match || !["right", "again", "reply"].includes(move.result ?? "")) return move;
  const puzzle = [...cards, ...buttons].find(({ name }) => name === move.target);
  if (!puzzle) return move;
  const takers = move.result === "reply" ? puzzle.replies : puzzle.solutions.map((step) => steps[step]);
  const known = takers.flatMap(({ answers }) => answers);
  if (known.includes(move.answer ?? "")) return move;
  return { ...move, answer: known.find((answer) => bareLetters(answer) === move.answer) ?? move.answer };
}
