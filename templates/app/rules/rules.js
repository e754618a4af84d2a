// The one place where conditions are tested and effects are applied: the twin of runtime/escape/rules.py.
/** @import {Adventure, Effect} from "#app/rules/types.js" */
import { notation, startsOf } from "#app/rules/adventure.js";
import { State } from "#app/rules/facts.js";

/** Says which steps are possible in a state, and what state each leads to. */
export class Rules {
  /** @param {Adventure} adventure */
  constructor(adventure) {
    this.cards = adventure.cards;
    this.steps = adventure.steps;
    this.start = this.turn(new State(), startsOf(adventure));
  }

  /**
   * Turns cards over, with all that they show. Only then are their effects applied, with the others given.
   * @param {State} state @param {number[]} named @param {Effect[]} given
   */
  turn(state, named, given = []) {
    const waiting = [...named];
    const effects = [...given];
    /** @type {Set<number>} */ const turned = new Set();
    for (const index of waiting) {
      if (!state.inDeck(index) || turned.has(index)) continue;
      const card = this.cards[index];
      turned.add(index);
      effects.push(...card.effects);
      if (card.type === "penalty") effects.push({ kind: "discarded", about: index, after: [] });
      waiting.push(...card.shows.map((spot) => spot.card));
    }
    const faceUp = state.adding([...turned].map((about) => ({ kind: "turned", about })));
    return faceUp.adding(effects.filter(({ after }) => after.every((card) => faceUp.has("turned", card))));
  }

  /** @param {State} state @param {number} step */
  possible(state, step) {
    return state.satisfies(this.steps[step].when) && !state.over;
  }

  /** @param {State} state @param {number} step */
  take(state, step) {
    return this.turn(state, this.steps[step].reveals, this.steps[step].effects);
  }

  /**
   * Returns the rows that a step in play notation stands for.
   * @param {string} text
   */
  named(text) {
    return [...this.steps.keys()].filter((step) => notation(this.steps[step]) === text);
  }
}
