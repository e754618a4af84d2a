// The twin of runtime/rules.py and runtime/answers.py.
/** @import {Adventure, Card, Modifier, Step, Widget} from "#app/rules/types.js" */

import { bareLetters, lettersAndSigns, plainDigits } from "#app/rules/spelling.js";

/** @param {Card} card */
export const label = (card) => (card.number === null ? "▶" : String(card.number));

/** @param {Step} step */
export const isRiddle = (step) => step.kind === "solve" && step.answers.length === 0;

/** @param {Step} step */
export const notation = (step) => [step.kind, ...step.names].join(" ");

/** @param {Iterable<number>} numbers */
export const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

export class Table {
  /** @param {Adventure} adventure */
  constructor(adventure) {
    this.adventure = adventure;
    /** @type {Set<number>} */ this.turned = new Set();
    /** @type {Set<number>} */ this.gone = new Set();
    /** @type {Set<number>} */ this.done = new Set();
    this.won = false;
  }

  /** @param {number} card */
  inDeck(card) {
    return !this.turned.has(card) && !this.gone.has(card);
  }

  /** @param {number} card */
  has(card) {
    return this.turned.has(card) && !this.gone.has(card);
  }

  cards() {
    return ascending(this.turned).filter((card) => this.has(card));
  }

  /** @param {Modifier} value */
  holds(value) {
    return (value.step === null || this.done.has(value.step)) && (value.card === null || this.has(value.card));
  }

  /** @param {number} index */
  possible(index) {
    const step = this.adventure.steps[index];
    return (
      !this.won &&
      !this.done.has(index) &&
      step.table.every((card) => this.has(card)) &&
      step.deck.every((card) => this.inDeck(card)) &&
      step.turned.every((card) => this.turned.has(card)) &&
      step.done.every((other) => this.done.has(other))
    );
  }

  /**
   * Turn cards over, with all that they show. Only then are their discards applied.
   * @param {number[]} named @param {number[]} discards
   */
  turn(named, discards = []) {
    const [waiting, turned, dropped] = [[...named], /** @type {number[]} */ ([]), new Set(discards)];
    for (const index of waiting) {
      if (!this.inDeck(index)) continue;
      const card = this.adventure.cards[index];
      this.turned.add(index);
      turned.push(index);
      for (const other of card.type === "penalty" ? [...card.discards, index] : card.discards) dropped.add(other);
      this.won ||= card.wins;
      waiting.push(...card.shows.map((spot) => spot.card));
    }
    const discarded = ascending(dropped).filter((card) => !this.gone.has(card));
    for (const card of discarded) this.gone.add(card);
    return { turned, discarded };
  }
}

/**
 * An answer in the one form in which it is compared; "" if it is none. The controls give positions, never labels.
 * @param {Widget} widget @param {string} answer
 */
export function canonical(widget, answer) {
  if (widget.kind === "text") return widget.signs ? lettersAndSigns(answer) : bareLetters(answer);
  if (widget.kind === "keypad") return /^[\p{Nd}\s]+$/u.test(answer) ? plainDigits(answer).replace(/\s/g, "") : "";
  const positions = answer.split(" ").filter(Boolean).map(Number);
  const size = (/** @type {number} */ n) =>
    widget.kind === "dials" ? widget.dials[n]?.length : widget.rows * widget.columns;
  if (widget.kind === "dials" && positions.length !== widget.dials.length) return "";
  if (!positions.every((position, n) => position >= 1 && position <= size(n))) return "";
  return (widget.kind === "toggles" ? ascending(new Set(positions)) : positions).join(" ");
}
