// What follows from an adventure's data: the twin of the properties in runtime/escape/adventure.py.
/** @import {Adventure, Card, Condition, Effect, Kind, Modifier, Step, Value} from "#app/rules/types.js" */
import { MEET, condition, onTable } from "#app/rules/facts.js";

/** What its back says. @param {Card} card */
export const label = (card) => (card.number === null ? `▶ ${card.team}`.trim() : String(card.number));

/** @param {Step} step */
export const isRiddle = (step) => step.kind === "solve" && step.answers.length === 0;

/** @param {Step} step */
export const notation = (step) => [step.kind, ...step.names].join(" ");

/** @param {Step} step @param {Kind} kind */
export const requires = (step, kind) =>
  step.when.filter((each) => each.kind === kind && each.holds).map((each) => each.about);

/** @param {{effects: Effect[]}} part */
export const endingsOf = (part) => part.effects.filter(({ kind }) => kind === "win" || kind === "loss");

/** @param {Adventure} adventure */
export const startsOf = ({ teams, start }) => (teams.length ? teams.map((team) => team.start) : [start]);

/** What it takes to use these cards together. @param {Card[]} cards @returns {Condition[]} */
export function joining(cards) {
  const teams = new Set(cards.map((card) => card.team).filter(Boolean));
  return teams.size > 1 ? [condition("joined", MEET)] : [];
}

/** When players hold it. @param {Modifier} modifier */
export const heldWhen = ({ card, step }) => [
  ...(card === null ? [] : onTable(card)),
  ...(step === null ? [] : [condition("done", step)]),
];

/** Everything that can be added: the objects, then the modifiers. @param {Adventure} adventure @returns {Value[]} */
export function valuesOf({ cards, modifiers }) {
  const added = modifiers.map((each) => ({ ...each, number: each.value, when: heldWhen(each) }));
  return [...cards.flatMap(valuesOfCard), ...added];
}

/** One for each colour that it can count as. @param {Card} card @param {number} index @returns {Value[]} */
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
 * When players may add these two, and take that card if it is in the deck.
 * @param {Adventure} adventure @param {Value} first @param {Value} second @param {number | null} card
 */
export function adding({ cards }, first, second, card) {
  const involved = [first.card, second.card, card].flatMap((index) => (index === null ? [] : [cards[index]]));
  return [...first.when, ...second.when, ...joining(involved)];
}
