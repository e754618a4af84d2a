// A team's line to the teacher's computer (hosting/). Each report has the whole log, and the host keeps every move once.
/** @import {Move} from "#app/rules/types.js" */
import { recall, remember, rememberedKeys } from "#app/device/settings.js";

/**
 * @typedef {{running: boolean, allowed: string[], messages: string[]}} Orders
 * @typedef {{mode: string, moves: Move[], undone: Move[]}} Log
 * @typedef {{token: string, name: string, read: number, orders: Orders, clock: number, heard: number, behind: number,
 *   pausedAt: number | null, log: Log | null, made?: Record<string, number>}} Seat
 *   `clock` is the lesson's, in seconds, as it was at the moment `heard`. `behind` is how long the team has paused by
 *   itself, and `pausedAt` the lesson's clock when it last did, if it still does. `made` has the moment at which
 *   this phone first had each move, by its id.
 */

const EVERY = 1500; // milliseconds
const ASLEEP = 4000; // with no tick for so long, the teacher may have paused meanwhile

/** @param {string} path @param {unknown} body */
async function post(path, body) {
  const sent = { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(4000) };
  const response = await fetch(path, sent);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/**
 * Returns how many seconds ago each move was made. The host works out from that what its own clock showed then.
 * @param {Seat["made"]} made
 */
const agesOf = (made = {}) =>
  Object.fromEntries(Object.entries(made).map(([id, then]) => [id, (Date.now() - then) / 1000]));

/** Returns a random id, of eight hexadecimal digits for each word. */
export const freshId = (words = 2) =>
  [...crypto.getRandomValues(new Uint32Array(words))].map((n) => n.toString(16).padStart(8, "0")).join("");

/** This phone's seat in a hosted lesson. It reports the team's log, and hears the teacher's orders. */
export class Classroom {
  /**
   * @param {string} id of this lesson. Another lesson starts afresh @param {string} rules of the game on this page
   * @param {{told: (log: Log | null) => void, removed: () => void}} on
   */
  constructor(id, rules, on) {
    this.id = id;
    this.rules = rules;
    this.on = on;
    this.online = true;
    /** @type {Set<string>} the stored seats of lessons that this host does not know */ this.unknown = new Set();
    this.awake = this.timer = this.turn = 0;
    const orders = { running: false, allowed: [], messages: [] };
    const clock = { clock: 0, heard: 0, behind: 0, pausedAt: null };
    /** @type {Seat} for when another tab has given the seat up, so that this one can leave too */
    this.lastSeat = { token: freshId(4), name: "", read: 0, orders, log: null, ...clock, ...recall(`class:${id}`) };
    this.keep(this.lastSeat);
  }

  /** @returns {Seat} */
  get seat() {
    return recall(`class:${this.id}`) ?? this.lastSeat;
  }

  /** @param {Partial<Seat>} changes */
  keep(changes) {
    this.lastSeat = { ...this.seat, ...changes };
    remember(`class:${this.id}`, this.lastSeat);
  }

  /**
   * Keeps the log for the next report, and notes when its new moves were made.
   * @param {Log} log
   */
  keepLog(log) {
    const { log: before, made } = this.seat;
    const fresh = log.moves.filter(({ id }) => !before?.moves.some((other) => other.id === id));
    this.keep({ log, made: { ...Object.fromEntries(fresh.map(({ id }) => [id, Date.now()])), ...made } });
  }

  get lessonSeconds() {
    const { clock, heard, orders } = this.seat;
    return clock + (orders.running ? Math.max(0, Date.now() - heard) / 1000 : 0);
  }

  /** Whether the clock can be trusted. After a sleep the host is asked first, and this is false until it has answered. */
  get isAbreast() {
    if (Date.now() - this.awake < ASLEEP) return Boolean((this.awake = Date.now()));
    if (this.timer) this.report();
    return false;
  }

  /** @param {string} name @param {string} code @returns {Promise<string>} the phrase for what went wrong, if anything did */
  async join(name, code) {
    try {
      const answer = await post("join", { token: this.seat.token, lesson: this.id, name, code });
      if (answer.gone) {
        remember("team name", name); // for the form of the new lesson
        location.reload();
        return "class_new";
      }
      if (answer.problem) return answer.problem;
      this.keep({ name: answer.name });
      this.obey(answer);
      return "";
    } catch {
      return "class_unreachable";
    }
  }

  /** @param {{orders: Orders, clock: number, behind: number, rules: string, log: Log | null}} answer */
  obey({ orders, clock, behind, rules, log }) {
    const { seat } = this;
    this.awake = Date.now();
    this.keep({ orders, clock, heard: Date.now(), behind: Math.max(behind, seat.behind) });
    // A team that may pause keeps its own pause, until the teacher starts everyone again.
    if (orders.running && (!seat.orders.running || !orders.allowed.includes("pause"))) this.pause(false);
    if (rules !== this.rules)
      location.reload(); // something in the game has a new name
    else this.on.told(log);
  }

  /** @param {boolean} on */
  pause(on) {
    const { pausedAt, behind } = this.seat;
    if (on && pausedAt === null) this.keep({ pausedAt: this.lessonSeconds });
    if (!on && pausedAt !== null)
      this.keep({ pausedAt: null, behind: behind + Math.max(0, this.lessonSeconds - pausedAt) });
  }

  async report() {
    clearTimeout(this.timer);
    this.timer = 0;
    const { token, name, log, made, behind, pausedAt } = this.seat;
    const turn = ++this.turn;
    try {
      const paused = Math.floor(behind + (pausedAt === null ? 0 : Math.max(0, this.lessonSeconds - pausedAt)));
      const answer =
        name && (await post("report", { token, lesson: this.id, log, ages: agesOf(made), behind: paused }));
      this.online = true;
      if (answer?.gone && JSON.stringify(log?.moves) === JSON.stringify(this.seat.log?.moves))
        return this.leave(answer.is_known);
      if (answer?.orders) this.obey(pausedAt === null ? answer : { ...answer, behind });
      await this.sendEarlierLessons();
    } catch {
      this.online = false;
      this.awake = Date.now();
      this.on.told(null);
    }
    if (turn === this.turn) this.timer = setTimeout(() => this.report(), EVERY);
  }

  /**
   * Loads the page again, once the teacher has removed the team or begun another lesson.
   * @param {boolean} isKnown whether the host knows this lesson. If not, its own host may yet come back
   */
  leave(isKnown) {
    if (isKnown) {
      remember(`class:${this.id}`, null);
      this.on.removed();
    }
    location.reload();
  }

  /** Moves that were made with no connection, in a lesson that has ended since. */
  async sendEarlierLessons() {
    for (const key of rememberedKeys("class:").filter((each) => each !== `class:${this.id}`)) {
      if (this.unknown.has(key)) continue;
      const { token, log, made } = recall(key) ?? {};
      const answer =
        log && (await post("report", { token, lesson: key.slice("class:".length), log, ages: agesOf(made) }));
      if (answer?.is_known === false) this.unknown.add(key);
      else remember(key, null);
    }
  }
}

/** A team's clock is the lesson's, less its own pauses. It has the ways of device/clock.js. */
export class LessonClock {
  /** @param {Classroom} classroom */
  constructor(classroom) {
    this.classroom = classroom;
  }

  get running() {
    const { orders, pausedAt } = this.classroom.seat;
    return orders.running && pausedAt === null;
  }

  get banked() {
    return 1000 * this.seconds;
  }

  set banked(_) {} // only a clue game sets its clock back, and none is hosted

  get started() {
    return this.running || this.classroom.lessonSeconds > 0;
  }

  get seconds() {
    const { pausedAt, behind } = this.classroom.seat;
    return Math.max(0, Math.floor((pausedAt ?? this.classroom.lessonSeconds) - behind));
  }

  /** @param {boolean} on */
  run(on) {
    const { running, allowed } = this.classroom.seat.orders;
    this.classroom.pause(!on && running && allowed.includes("pause"));
  }

  toJSON() {
    return undefined;
  }
}
