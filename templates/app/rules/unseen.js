// Beside printed cards the app cannot see the table. This works out what it can from what has been solved.
/** @import {State} from "#app/rules/facts.js" */
/** @import {Adventure} from "#app/rules/types.js" */
import { isRiddle, requires, startsOf } from "#app/rules/adventure.js";

/**
 * Returns everything that needs no help from the app may have been done by now.
 * @param {Adventure} adventure @param {State} state
 */
export function possiblyTurned(adventure, state) {
  const { cards, steps } = adventure;
  const done = new Set(state.facts.done);
  const turned = certainlyTurned(adventure, state);
  for (const step of done) for (const card of requires(steps[step], "turned")) turned.add(card);
  for (let size = -1; size !== turned.size + done.size;) {
    size = turned.size + done.size;
    for (const card of turned) for (const spot of cards[card].shows) turned.add(spot.card);
    steps.forEach((step, index) => {
      const isUnaided = step.kind === "find" || step.kind === "combine" || isRiddle(step);
      if (!isUnaided || !requires(step, "turned").every((card) => turned.has(card))) return;
      if (!requires(step, "done").every((other) => done.has(other))) return;
      done.add(index);
      for (const card of step.reveals) turned.add(card);
    });
  }
  return turned;
}

/**
 * Returns the starts, the cards that the app has told the team to take or that the team says it has, and all that
 * those show. What a solution `needs` is not among them, since its answer may have been guessed.
 * @param {Adventure} adventure @param {State} state
 */
export function certainlyTurned(adventure, state) {
  const told = [...state.facts.done].flatMap((step) => adventure.steps[step].reveals);
  const turned = new Set([...startsOf(adventure), ...told, ...state.facts.turned]);
  for (const card of turned) for (const spot of adventure.cards[card].shows) turned.add(spot.card);
  return turned;
}
