// What every game in progress has: a clock, a place in storage, and a bar along the top.
/** @import {Edition, Move, Pack} from "#app/rules/types.js" */
/** @import {Child} from "#app/page/dom.js" */
import { Clock } from "#app/device/clock.js";
import { accompany } from "#app/device/device.js";
import { button, h, icon } from "#app/page/dom.js";
import { remember, settings, t } from "#app/device/settings.js";

/**
 * @typedef {{format: number, rules?: string, mode: string, seed: number, elapsed: number, moves: Move[],
 *   clock?: {banked: number, since: number | null}, notes: Record<string, number>}} Saved
 * @typedef {{home: () => void, settings: () => void}} Shell
 */

export const SAVE_FORMAT = 1;

/** @param {Pack} pack */
export const saveKey = (pack) => `game:${pack.slug}:${pack.fingerprint}`;

/** @param {Pack} pack @returns {Edition} */
export function editionOf({ editions }) {
  const speaks = (/** @type {string} */ code) => code.split("-")[0] === settings.language.split("-")[0];
  return (
    editions.find(({ game }) => game.language === settings.language) ??
    editions.find(({ game }) => speaks(game.language)) ??
    editions[0]
  );
}

export class GameScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell */
  constructor(pack, saved, shell) {
    this.pack = pack;
    this.saved = saved;
    this.shell = shell;
    this.edition = editionOf(pack);
    this.clock = new Clock(saved.clock);
    this.dial = h("span", { class: "time", role: "timer" });
  }

  /** Called a few times a second, and when the page wakes. */
  sync() {}

  render() {}

  /** @param {{moves: Move[], elapsed: number, ending: string}} game */
  keep({ moves, elapsed, ending }) {
    if (ending) this.clock.run(false);
    remember(saveKey(this.pack), Object.assign(this.saved, { moves, elapsed, clock: this.clock }));
    this.accompany();
  }

  accompany() {
    accompany(this.clock.running, this.pack.sounds[this.edition.game.music]);
  }

  /** @param {boolean} on */
  run(on) {
    this.sync();
    this.clock.run(on);
    this.render();
  }

  clockButton() {
    const { running, started } = this.clock;
    const text = t(running ? "pause" : started ? "resume" : "start");
    return button([icon(running ? "pause" : "play"), text], () => this.run(!running), {
      class: running ? "" : "primary",
      "data-focus": "clock",
    });
  }

  /** @param {Child} middle */
  bar(middle = null) {
    return h(
      "header",
      { class: "bar" },
      button(icon("home"), () => (this.run(false), this.shell.home()), { class: "round", "aria-label": t("home") }),
      h("h1", { dir: "auto", class: middle ? "unseen" : "" }, this.edition.game.title),
      middle,
      button(icon("settings"), this.shell.settings, {
        class: "round",
        "aria-label": t("settings"),
        "data-focus": "settings",
      }),
    );
  }
}
