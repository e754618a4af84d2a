// What follows from an adventure's data: the twin of the properties in runtime/escape/adventure.py.
/** @import {Adventure, Card, Condition, Effect, Kind, Modifier, Step, Value} from "#app/rules/types.js" */
import { MEET, condition, onTable } from "#app/rules/facts.js";

/**
 * Returns what its back says.
 * @param {Card} card
 */
export const label = (card) => (card.number === null ? `▶ ${card.team}`.trim() : String(card.number));

/**
 * Whether a step is a solution that has no answer to enter.
 * @param {Step} step
 */
export const isRiddle = (step) => step.kind === "solve" && step.answers.length === 0;

/**
 * Returns a step as a play script writes it, such as "combine key chest".
 * @param {Step} step
 */
export const notation = (step) => [step.kind, ...step.names].join(" ");

/**
 * Returns what each fact of this kind is about that a step requires.
 * @param {Step} step @param {Kind} kind
 */
export const requires = (step, kind) =>
  step.when.filter((each) => each.kind === kind && each.holds).map((each) => each.about);

/**
 * Returns the effects of a card or a step that end the game.
 * @param {{effects: Effect[]}} part
 */
export const endingsOf = (part) => part.effects.filter(({ kind }) => kind === "win" || kind === "loss");

/**
 * Returns the index of each card with which play begins.
 * @param {Adventure} adventure
 */
export const startsOf = ({ teams, start }) => (teams.length ? teams.map((team) => team.start) : [start]);

/**
 * Returns what it takes to use these cards together.
 * @param {Card[]} cards @returns {Condition[]}
 */
export function joining(cards) {
  const teams = new Set(cards.map((card) => card.team).filter(Boolean));
  return teams.size > 1 ? [condition("joined", MEET)] : [];
}

/**
 * Returns the conditions under which players hold a modifier.
 * @param {Modifier} modifier
 */
export const heldWhen = ({ card, step }) => [
  ...(card === null ? [] : onTable(card)),
  ...(step === null ? [] : [condition("done", step)]),
];

/**
 * Returns everything that can be added: the objects, then the modifiers.
 * @param {Adventure} adventure @returns {Value[]}
 */
export function valuesOf({ cards, modifiers }) {
  const added = modifiers.map((each) => ({ ...each, number: each.value, when: heldWhen(each) }));
  return [...cards.flatMap(valuesOfCard), ...added];
}

/**
 * Returns a value for each colour that a card can count as.
 * @param {Card} card @param {number} index @returns {Value[]}
 */
function valuesOfCard({ name, type, paint, number }, index) {
  if (typeof number !== "number") return [];
  const changes = paint !== "" && paint !== type;
  const colours = [...(type === "red" || type === "blue" ? [type] : []), ...(changes ? [paint] : [])];
  return colours.map((colour) => {
    const when = [...onTable(index), ...(changes ? [condition("painted", index, colour === paint)] : [])];
    return { name, colour, number, card: index, when };
  });
}

/**
 * Returns the conditions under which players may add these two, and take that card if it is in the deck.
 * @param {Adventure} adventure @param {Value} first @param {Value} second @param {number | null} card
 */
export function adding({ cards }, first, second, card) {
  const involved = [first.card, second.card, card].flatMap((index) => (index === null ? [] : [cards[index]]));
  return [...first.when, ...second.when, ...joining(involved)];
}

/**
 * Returns how many of one counter a step's costs, or its earnings, come to.
 * @param {import("#app/rules/types.js").CounterAmount[]} amounts @param {number} counter
 */
export const amountOf = (amounts, counter) => amounts.find((each) => each.counter === counter)?.amount ?? 0;
