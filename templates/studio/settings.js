// The game as a whole: its title, its theme and all else, beside a few of its cards.
/** @import {Game, Rebuild} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { removeGame } from "#studio/deleting.js";
import { form, rebuild } from "#studio/forms.js";

/** The tab with the keys of the whole game. */
export class Settings {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.form = h("div", { class: "scrolls side" });
    this.samples = h("div", { class: "samples scrolls", tabindex: 0 });
    this.element = h("div", { class: "split" }, this.form, this.samples);
  }

  /** @param {Rebuild} how */
  update(how) {
    const { game } = this;
    const removal = () => button(t("delete_game"), () => removeGame(game), { class: "quiet bad" });
    if (how)
      rebuild(
        this.form,
        h("div", { class: "stack" }, form(game, game.shape, [], ["cards", "format", "game"]), removal()),
      );
    const ofEachType = new Map(
      game.cards.toReversed().map((name) => [game.isAdventure ? game.get(["cards", name, "type"]) : name, name]),
    );
    const cards = game.cards.filter((name) => [...ofEachType.values()].includes(name)).slice(0, 7);
    const faces = cards.flatMap((name) =>
      [game.faceUrl(name, "back"), game.faceUrl(name)].filter(Boolean).map((src) => [src, name]),
    );
    if (String(faces) === this.samples.dataset.shown) return;
    this.samples.dataset.shown = String(faces);
    this.samples.replaceChildren(...faces.map(([src, name]) => h("img", { src, alt: game.titleOf(name) })));
  }
}
