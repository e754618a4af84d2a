/** A stopwatch made of timestamps, so that it is right after the phone has slept or the page was closed. */
export class Clock {
  /** @param {{banked: number, since: number | null}} [saved] */
  constructor(saved) {
    this.banked = saved?.banked ?? 0;
    this.since = saved?.since ?? null;
  }

  get running() {
    return this.since !== null;
  }

  get started() {
    return this.running || this.banked > 0;
  }

  get seconds() {
    return Math.floor(this.milliseconds() / 1000);
  }

  milliseconds() {
    return this.banked + (this.since === null ? 0 : Math.max(0, Date.now() - this.since));
  }

  /** @param {boolean} on */
  run(on) {
    if (on === this.running) return;
    this.banked = Math.max(on ? 0 : 1, this.milliseconds());
    this.since = on ? Date.now() : null;
  }
}
