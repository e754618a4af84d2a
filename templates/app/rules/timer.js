// An adventure's clock, in seconds: the twin of runtime/escape/timer.py.
/** @import {Step} from "#app/rules/types.js" */
/** @typedef {"penalty" | "code" | "machine" | "story"} Cause */

/**
 * Returns the sum of some numbers.
 * @param {Iterable<number>} numbers
 */
export const total = (numbers) => [...numbers].reduce((sum, number) => sum + number, 0);

/** The time that has been played, and the time that has been lost or won. */
export class Timer {
  /** @param {number} allowed */
  constructor(allowed) {
    this.allowed = allowed;
    this.par = allowed; // overtime is counted from here. An outcome's `clock` moves it
    this.elapsed = 0; // on the running clock, penalties aside
    this.lost = { penalty: 0, code: 0, machine: 0, story: 0 };
    this.mistakes = { penalty: 0, code: 0, machine: 0, story: 0 };
    /** @type {Map<number, number>} the time played at which each step was done, in the order of play */
    this.came = new Map();
  }

  get allLost() {
    return total(Object.values(this.lost));
  }

  get played() {
    return Math.max(0, this.elapsed + this.allLost);
  }

  get left() {
    return this.par - this.elapsed - this.allLost;
  }

  /** @param {Cause} cause @param {number} seconds */
  lose(cause, seconds) {
    this.lost[cause] += seconds;
    this.mistakes[cause] += 1;
  }

  /**
   * Notes that a step has just been taken, with what it does to the clock.
   * @param {number} index @param {Step} step
   */
  note(index, step) {
    const now = this.elapsed + this.allLost;
    // Where lost time has jumped past an event, those that wait for it still count from when it was due.
    this.came.set(index, (step.kind === "wait" ? Math.min(now, this.due(step)) : now) - step.seconds);
    this.lost.story -= step.seconds;
    if (step.clock !== null) this.par += step.clock - this.left;
  }

  /**
   * Returns the time played at which it happens.
   * @param {Step} event
   */
  due(event) {
    return event.at + ([...this.came].findLast(([step]) => event.since.includes(step))?.[1] ?? 0);
  }

  /**
   * Returns what `elapsed` will be then, if no more time is lost.
   * @param {number} played
   */
  elapsedAt(played) {
    return Math.max(this.elapsed, played - this.allLost);
  }

  /** @param {number[]} overtime in percent */
  starsLost(overtime) {
    return overtime.filter((limit) => -this.left * 100 > limit * Math.max(this.allowed, this.par)).length;
  }
}
