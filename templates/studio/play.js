// The players' app, from the start or from any card.
/** @import {Game, Rebuild} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { cardOptions, inOwnWords, select } from "#studio/names.js";
import { Problem, ask } from "#studio/server.js";

/** The tab in which the game is tried in the app. */
export class Play {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.from = "";
    this.turn = 0;
    this.head = h("div", { class: "row" });
    this.stage = h("div", { class: "pane theatre" });
    this.element = h("div", { class: "stack tight pane" }, this.head, this.stage);
  }

  /** @param {Rebuild} how */
  async update(how) {
    if (!how) return;
    const { game } = this;
    const turn = ++this.turn;
    if (!game.cards.includes(this.from)) this.from = "";
    const restart = (from = this.from) => {
      this.from = from;
      this.update("all");
    };
    const start =
      game.isAdventure &&
      h(
        "label",
        { class: "line" },
        t("play_from"),
        select([["", t("the_start")], ...cardOptions(game)], this.from, restart),
      );
    this.head.replaceChildren(
      start || "",
      button(t("start_again"), () => restart()),
    );
    this.stage.replaceChildren(h("p", { class: "soft" }, t("working")));
    try {
      await game.queue;
      const { made } = await ask(game.url("play", { from: this.from }));
      if (turn === this.turn)
        this.stage.replaceChildren(h("iframe", { src: game.url(`made/${made}`), title: t("tab_play") }));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (turn === this.turn)
        this.stage.replaceChildren(h("p", { class: "problem prose" }, inOwnWords(game, error.message)));
    }
  }
}
