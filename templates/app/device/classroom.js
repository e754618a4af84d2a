// A team's line to the teacher's computer (hosting/). It sends its whole log each time, so no move is lost or doubled.
import { recall, remember } from "#app/device/settings.js";

/**
 * @typedef {{running: boolean, allowed: string[], messages: string[]}} Orders
 * @typedef {{token: string, name: string, revision: number, read: number, orders: Orders}} Seat
 */

const EVERY = 1500; // milliseconds

/** @param {string} path @param {unknown} body */
const post = (path, body) =>
  fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(5000),
  });

export class Classroom {
  /** @param {string} id of this lesson. Another lesson starts afresh */
  constructor(id) {
    this.id = id;
    this.online = true;
    if (this.seat) return;
    const token = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16).padStart(8, "0")).join("");
    this.keep({ token, name: "", revision: 0, read: 0, orders: { running: false, allowed: [], messages: [] } });
  }

  /** @returns {Seat} */
  get seat() {
    return recall(`class:${this.id}`);
  }

  /** @param {Partial<Seat>} changes */
  keep(changes) {
    remember(`class:${this.id}`, { ...this.seat, ...changes });
  }

  /** @param {string} name @returns {Promise<string>} the phrase for what went wrong, if anything did */
  async join(name) {
    try {
      const answer = await (await post("join", { token: this.seat.token, name })).json();
      if (!answer.problem) this.keep({ name: answer.name, orders: answer.orders });
      return answer.problem ?? "";
    } catch {
      return "class_unreachable";
    }
  }

  /** @param {() => object | undefined} log @param {() => void} changed called when the teacher's orders have */
  async report(log, changed) {
    const before = JSON.stringify([this.seat.orders, this.online]);
    try {
      if (this.seat.name) {
        this.keep({ revision: this.seat.revision + 1 });
        const { token, revision } = this.seat;
        const response = await post("report", { token, revision, log: log() ?? null });
        const orders = response.ok ? await response.json() : this.seat.orders;
        // The teacher has removed this team, or begun another lesson.
        this.keep(orders.gone ? { name: "", read: 0 } : { orders });
        if (orders.gone) location.reload();
        this.online = response.ok;
      }
    } catch {
      this.online = false;
    }
    setTimeout(() => this.report(log, changed), EVERY);
    if (before !== JSON.stringify([this.seat.orders, this.online])) changed();
  }
}
