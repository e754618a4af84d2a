// Beside printed cards the app cannot see the table. This works out what it can from what players have typed.
/** @import {Adventure, Spot} from "#app/rules/types.js" */
import { isRiddle } from "#app/rules/table.js";

/**
 * The hidden numbers that players could have come across and are not known to have found, earliest first.
 * @param {Adventure} adventure @param {Set<number>} done @param {number[]} named cards that players have typed in
 * @returns {[number, Spot][]}
 */
export function maybeHidden(adventure, done, named) {
  const { cards, steps } = adventure;
  const seen = certainlyTurned(adventure, done, named);
  const gone = new Set([
    ...[...seen].flatMap((card) => cards[card].discards),
    ...[...done].flatMap((s) => steps[s].discards),
  ]);
  // Everything that needs no help from the app may have been done by now.
  const reached = new Set([adventure.start, ...seen]);
  const passed = new Set(done);
  for (let size = -1; size !== reached.size + passed.size;) {
    size = reached.size + passed.size;
    for (const card of reached) for (const spot of cards[card].shows) reached.add(spot.card);
    steps.forEach((step, index) => {
      const unaided = step.kind === "find" || step.kind === "combine" || isRiddle(step);
      if (!unaided || ![...step.table, ...step.turned].every((card) => reached.has(card))) return;
      if (!step.done.every((other) => passed.has(other))) return;
      passed.add(index);
      for (const card of step.reveals) reached.add(card);
    });
  }
  return [...reached]
    .filter((card) => !gone.has(card))
    .flatMap((card) => cards[card].hides.map((spot) => /** @type {[number, Spot]} */ ([card, spot])))
    .filter(([, spot]) => !seen.has(spot.card) && !gone.has(spot.card));
}

/** @param {Adventure} adventure @param {Set<number>} done @param {number[]} named */
function certainlyTurned({ cards, steps, start }, done, named) {
  const seen = new Set([
    start,
    ...named,
    ...[...done].flatMap((s) => [...steps[s].table, ...steps[s].turned, ...steps[s].reveals]),
  ]);
  for (const card of seen) {
    const ways = [
      ...steps.filter((step) => step.reveals.includes(card)).map((step) => [...step.table, ...step.turned]),
      ...cards.flatMap((other, index) => (other.shows.some((spot) => spot.card === card) ? [[index]] : [])),
    ];
    const needed = card === start ? [] : (ways[0] ?? []).filter((other) => ways.every((way) => way.includes(other)));
    for (const other of [...needed, ...cards[card].shows.map((spot) => spot.card)]) seen.add(other);
  }
  return seen;
}
