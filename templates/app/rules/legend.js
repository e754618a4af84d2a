// What a play log says of its game: the twin of runtime/escape/legend.py.
/** @import {Adventure, Move} from "#app/rules/types.js" */
import { label } from "#app/rules/adventure.js";

/**
 * Returns what a log says of its game: its questions, and the title and number of each card that its moves name.
 * @param {Adventure} adventure @param {Move[]} moves @param {(text: string) => string} plain takes out emphasis
 */
export function legendOf({ cards, buttons, steps }, moves, plain) {
  const questions = [...cards, ...buttons].flatMap(({ name, solutions: [step] }) => {
    const asked = new Map(steps[step]?.asked.map((each) => [each.number, each]));
    return [...asked.values()].map((each) => ({
      lock: name,
      position: each.number,
      number: each.label,
      text: plain(each.text),
    }));
  });
  const names = new Set([...moves.map(({ target }) => target), ...questions.map(({ lock }) => lock)]);
  const named = cards.filter(({ name, title }) => names.has(name) && title);
  return {
    questions,
    cards: Object.fromEntries(named.map((card) => [card.name, `${plain(card.title)} (${label(card)})`])),
  };
}
