// What every game in progress has: a clock, a place in storage, and a bar along the top.
/** @import {Edition, Move, Pack} from "#app/rules/types.js" */
/** @import {Child} from "#app/page/dom.js" */
import { LessonClock } from "#app/device/classroom.js";
import { Clock } from "#app/device/clock.js";
import { accompany } from "#app/device/device.js";
import { button, h, icon } from "#app/page/dom.js";
import { recall, remember, settings, t } from "#app/device/settings.js";

/**
 * @typedef {{format: number, rules?: string, mode: string, seed: number, elapsed: number, moves: Move[],
 *   clock?: {banked: number, since: number | null}, notes: Record<string, number>,
 *   unread?: string[], late?: boolean, stopped?: boolean, jottings?: string,
 *   name?: string, teamJottings?: Record<number, string>, undone?: Move[],
 *   marks?: Record<string, string[]>, mat?: import("#app/screens/mat.js").Laid[]}} Saved
 * @typedef {{home: () => void, settings: () => void, reopen: () => void, again: () => void,
 *   classroom: import("#app/device/classroom.js").Classroom | null}} Shell
 */

export const SAVE_FORMAT = 1;

/**
 * Returns a saved game in the form in which two are compared. The time is left out, since two tabs would never agree
 * on it.
 * @param {Saved | null} saved
 */
const essence = (saved) => JSON.stringify({ ...saved, elapsed: 0 });

/**
 * Returns the key under which this game is stored.
 * @param {Pack} pack
 */
export const saveKey = (pack) => `game:${pack.slug}:${pack.fingerprint}${pack.occasion ?? ""}`;

/**
 * Returns the edition in the chosen language, or else the original.
 * @param {Pack} pack @returns {Edition}
 */
export function editionOf({ editions }) {
  const speaks = (/** @type {string} */ code) => code.split("-")[0] === settings.language.split("-")[0];
  return (
    editions.find(({ game }) => game.language === settings.language) ??
    editions.find(({ game }) => speaks(game.language)) ??
    editions[0]
  );
}

/** What the screens of all games share: the saved game, the clock, and the bar at the top. */
export class GameScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell */
  constructor(pack, saved, shell) {
    this.pack = pack;
    this.saved = saved;
    this.shell = shell;
    this.edition = editionOf(pack);
    this.clock = shell.classroom ? new LessonClock(shell.classroom) : new Clock(saved.clock);
    this.dial = h("span", { class: "time", role: "timer" });
    this.stored = essence(recall(saveKey(pack)));
  }

  get over() {
    return false;
  }

  /** @param {"pause" | "undo" | "timer" | "ahead"} liberty */
  may(liberty) {
    return this.shell.classroom?.seat.orders.allowed.includes(liberty) ?? true;
  }

  get timed() {
    return settings.timer || !this.may("timer");
  }

  /** Whether another tab has played on. If so, this screen has been replaced by one that knows of it. */
  overtaken() {
    if (essence(recall(saveKey(this.pack))) === this.stored) return false;
    this.shell.reopen();
    return true;
  }

  /** @param {string} text */
  setDial(text) {
    for (const place of [this.dial, ...document.querySelectorAll(".ticking")])
      if (place.textContent !== text) place.textContent = text;
  }

  /** Brings the screen up to the clock. It is called a few times a second, and when the page wakes. */
  sync() {}

  render() {}

  /** @param {{moves: Move[], elapsed: number, ending: string}} game */
  keep({ moves, elapsed, ending }) {
    if (ending && !this.shell.classroom) this.clock.run(false);
    Object.assign(this.saved, { moves, elapsed, clock: this.clock });
    if (essence(recall(saveKey(this.pack))) === this.stored) {
      remember(saveKey(this.pack), this.saved);
      this.stored = essence(this.saved);
      this.kept();
    }
    this.accompany();
  }

  /** Does what must follow whenever the game has been stored. */
  kept() {}

  accompany() {
    accompany(this.clock.running && !this.over, this.pack.sounds[this.edition.game.music]);
  }

  /** @param {boolean} on */
  run(on) {
    if (this.overtaken()) return;
    this.sync();
    this.clock.run(on && !this.over);
    this.render();
  }

  /** The key of the phrase that tells a team why its class is not playing. */
  get waitingPhrase() {
    return this.clock.started ? "class_paused" : "class_wait";
  }

  clockButton() {
    const { running, started } = this.clock;
    const { classroom } = this.shell;
    if (classroom && !classroom.seat.orders.running) return h("p", { class: "notice" }, t(this.waitingPhrase));
    if (running && !this.may("pause")) return null;
    const text = t(running ? "pause" : started ? "resume" : "start");
    return button([icon(running ? "pause" : "play"), h("span", {}, text)], () => this.run(!running), {
      "aria-label": text,
      class: running ? "" : "primary",
      "data-focus": "clock",
    });
  }

  /** @param {Child} middle */
  bar(middle = null) {
    return h(
      "header",
      { class: "bar" },
      !this.shell.classroom && button(icon("home"), this.shell.home, { class: "round", "aria-label": t("home") }),
      h(
        "h1",
        { dir: "auto", class: middle ? "unseen" : "" },
        this.shell.classroom?.seat.name ?? this.edition.game.title,
      ),
      middle,
      button(icon("settings"), this.shell.settings, {
        class: "round",
        "aria-label": t("settings"),
        "data-focus": "settings",
      }),
    );
  }
}
