// All that can be true in a game: the twin of runtime/escape/facts.py, which explains it.
/** @import {Condition, Kind} from "#app/rules/types.js" */

export const TALK = 0;
export const MEET = 1;
export const PLAIN_WIN = 0;
export const PLAIN_LOSS = 1;
/** @type {Kind[]} */
export const KINDS = ["turned", "discarded", "done", "painted", "joined", "win", "loss"];

/**
 * Returns the demand that a fact holds, or that it does not.
 * @param {Kind} kind @param {number} about @returns {Condition}
 */
export const condition = (kind, about, holds = true) => ({ kind, about, holds });

/**
 * Returns the conditions that a card has been turned over, and not discarded.
 * @param {number} card
 */
export const onTable = (card) => [condition("turned", card), condition("discarded", card, false)];

/**
 * Returns numbers as a sorted list.
 * @param {Iterable<number>} numbers
 */
export const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

/** The facts that hold. It never changes: `adding` gives another. */
export class State {
  /** @param {State} [other] to copy */
  constructor(other) {
    const sets = KINDS.map((kind) => [kind, new Set(other?.facts[kind])]);
    /** @type {Record<Kind, Set<number>>} each in the order in which they came */
    this.facts = Object.fromEntries(sets);
  }

  get over() {
    return this.facts.win.size + this.facts.loss.size > 0;
  }

  get won() {
    return this.facts.win.size > 0 && this.facts.loss.size === 0;
  }

  /** Of several that one step reaches: a loss before a win, and then the first with a name of its own. */
  get ending() {
    const reached = ascending(this.facts.loss.size ? this.facts.loss : this.facts.win);
    return reached.find((ending) => ending > PLAIN_LOSS) ?? reached.at(0) ?? null;
  }

  get table() {
    return [...this.facts.turned].filter((card) => this.onTable(card));
  }

  /** @param {Kind} kind @param {number} about */
  has(kind, about) {
    return this.facts[kind].has(about);
  }

  /** @param {Condition[]} conditions */
  satisfies(conditions) {
    return conditions.every(({ kind, about, holds }) => this.has(kind, about) === holds);
  }

  /** @param {number} card */
  inDeck(card) {
    return !this.has("turned", card) && !this.has("discarded", card);
  }

  /** @param {number} card */
  onTable(card) {
    return this.satisfies(onTable(card));
  }

  /** @param {{kind: Kind, about: number}[]} facts */
  adding(facts) {
    const state = new State(this);
    for (const { kind, about } of facts) state.facts[kind].add(about);
    return state;
  }

  /**
   * Returns what has become true.
   * @param {State} earlier @param {Kind} kind
   */
  since(earlier, kind) {
    return ascending(this.facts[kind]).filter((about) => !earlier.has(kind, about));
  }
}
