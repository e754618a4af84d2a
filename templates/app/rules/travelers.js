// The model Travelers, as in runtime/deduction/links.py. They see only what lies face up.
/** @import {Move} from "#app/rules/types.js" */
/** @import {Round} from "#app/rules/round.js" */
import { COLOURS, deal, link } from "#app/rules/round.js";

const MISJUDGED = 3; // of 20 links are seen one colour off
const BELIEF = [0.75, 0.2, 0.05]; // that a clue has the colour they expect, one next to it, or the opposite

/**
 * Returns what they do next, if it is their move.
 * @param {Round} round @param {number} seed @returns {Move | undefined}
 */
export function travelersMove(round, seed) {
  const { deck, explore } = round;
  const judge = (/** @type {number} */ clue, /** @type {number} */ card) => {
    const colour = COLOURS.indexOf(link(deck.cards[clue], deck.cards[card]));
    const [luck] = deal(20, seed + clue * deck.cards.length + card);
    return luck >= MISJUDGED ? colour : colour !== 1 ? 1 : 2 * (luck % 2);
  };
  if (round.phase === "pick") {
    const lumpiness = round.offer.map(([clue]) =>
      [0, 1, 2].reduce((sum, colour) => sum + explore.filter((card) => judge(clue, card) === colour).length ** 2, 0),
    );
    const best = [...lumpiness.keys()].sort((a, b) => lumpiness[a] - lumpiness[b]);
    return {
      kind: "pick",
      answer: best
        .slice(0, round.bonus ? 2 : 1)
        .map((position) => position + 1)
        .join(" "),
    };
  }
  if (round.phase !== "work" || round.travelersDone) return undefined;
  const fit = (/** @type {number} */ card) =>
    round.clues.reduce(
      (odds, [clue, colour]) => odds * BELIEF[Math.abs(judge(clue, card) - COLOURS.indexOf(colour))],
      1,
    );
  const worst = deal(explore.length, seed + round.turn)
    .map((position) => explore[position])
    .sort((a, b) => fit(a) - fit(b));
  const removed = worst.slice(0, deck.rules.remove[round.turn - 1]);
  return { kind: "remove", answer: removed.map((card) => deck.cards[card].number).join(" ") };
}
