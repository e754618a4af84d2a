// The one place where conditions are tested and effects are applied: the twin of runtime/escape/rules.py.
/** @import {Adventure, Effect} from "#app/rules/types.js" */
import { amountOf, notation, startsOf } from "#app/rules/adventure.js";
import { State } from "#app/rules/facts.js";

/** Says which steps are possible in a state, and what state each leads to. */
export class Rules {
  /** @param {Adventure} adventure */
  constructor(adventure) {
    this.cards = adventure.cards;
    this.steps = adventure.steps;
    this.counters = adventure.counters;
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
    return state.satisfies(this.steps[step].when) && !state.over && !this.unpayable(state, step);
  }

  /**
   * Returns how many of a counter the team has. That follows from the steps that are done.
   * @param {State} state @param {number} counter
   */
  balance(state, counter) {
    const done = [...state.facts.done].map((step) => this.steps[step]);
    const changes = done.map(({ costs, earns }) => amountOf(earns, counter) - amountOf(costs, counter));
    return changes.reduce((sum, change) => sum + change, this.counters[counter].start);
  }

  /**
   * Returns a cost of this step that the team cannot pay, if there is one.
   * @param {State} state @param {number} step
   */
  unpayable(state, step) {
    return this.steps[step].costs.find(({ counter, amount }) => this.balance(state, counter) < amount);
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
