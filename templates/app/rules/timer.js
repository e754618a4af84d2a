// An adventure's clock, in seconds: the twin of runtime/timer.py.
/** @import {Step} from "#app/rules/types.js" */
/** @typedef {"penalty" | "code" | "machine" | "story"} Cause */

/** @param {Iterable<number>} numbers */
export const total = (numbers) => [...numbers].reduce((sum, number) => sum + number, 0);

export class Timer {
  /** @param {number} allowed */
  constructor(allowed) {
    this.allowed = allowed;
    this.par = allowed; // overtime is counted from here. An outcome's `clock` moves it
    this.elapsed = 0; // on the running clock, penalties aside
    this.lost = { penalty: 0, code: 0, machine: 0, story: 0 };
    this.mistakes = { penalty: 0, code: 0, machine: 0, story: 0 };
    /** @type {Map<number, number>} the time played at which each step was done */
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

  /** This step has just been taken. @param {number} index @param {Step} step */
  note(index, step) {
    this.lost.story -= step.seconds;
    if (step.clock !== null) this.par += step.clock - this.left;
    this.came.set(index, this.elapsed + this.allLost);
  }

  /** What `elapsed` will be when it happens, if no more time is lost. @param {Step} event */
  due(event) {
    const start = event.since.length ? Math.max(...event.since.map((step) => this.came.get(step) ?? 0)) : 0;
    return Math.max(this.elapsed, start + event.at - this.allLost);
  }

  /** @param {number[]} overtime in percent */
  starsLost(overtime) {
    return overtime.filter((limit) => -this.left * 100 > limit * Math.max(this.allowed, this.par)).length;
  }
}
