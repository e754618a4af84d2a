// The deck as a map. It is drawn after the findings, and never keeps them waiting.
/** @import {Position} from "#report/explorer.js" */
/** @import {Game} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { h } from "#app/page/dom.js";
import { draggable } from "#app/page/dragging.js";
import { Explorer } from "#report/explorer.js";
import { addButton } from "#studio/deck.js";
import { link } from "#studio/prompts.js";
import { ask } from "#studio/server.js";

/** The tab with the game's graph, on which cards can be linked by dragging. */
export class GameMap {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.views = game.isAdventure ? ["puzzles", "cards"] : ["cards"];
    this.view = this.views[0];
    this.asked = "";
    this.explorer = new Explorer({
      choose: (card) => game.select(card),
      change: (view) => {
        this.view = view;
        this.update();
      },
    });
    this.explorer.views.before(addButton(game));
    this.note = h("p", { class: "soft" });
    this.element = h("div", { class: "stack tight pane" }, this.explorer.element, this.note);
    this.explorer.show(this.views, this.view, "", []);
  }

  /**
   * Marks how far a play has come. The puzzle chart has no node for most cards, so a play runs on the graph of all of
   * them.
   * @param {Position | null} position
   */
  mark(position) {
    if (position) this.view = "cards";
    this.explorer.mark(position);
  }

  async update() {
    const { game, explorer, view } = this;
    const { revision, review } = game.state;
    explorer.choose(game.selected);
    explorer.canvas.classList.toggle("outdated", !review.proved && review.verdict !== "checking");
    if (!review.proved && review.verdict !== "checking") this.note.textContent = t("map_waits");
    const wanted = `${revision} ${view}`;
    if (!review.proved || wanted === this.asked) return;
    this.asked = wanted;
    if (view !== explorer.view) explorer.show(this.views, view, "", []);
    const { svg } = await ask(game.url("graph", { view })).catch(() => ({ svg: "" }));
    if (wanted !== this.asked || !svg) return;
    const isNew = svg !== explorer.drawn;
    explorer.show(this.views, view, svg, [...game.facts.values()]);
    explorer.choose(game.selected);
    this.note.textContent = explorer.nodes.length ? "" : t("no_puzzles");
    const cardOf = (/** @type {Element} */ node) => node.getAttribute("data-card") ?? "";
    for (const node of isNew && game.isAdventure ? explorer.nodes.filter((each) => game.facts.has(cardOf(each))) : [])
      draggable(
        node,
        ".node",
        (target) =>
          game.facts.has(cardOf(target)) && cardOf(target) !== cardOf(node) && link(game, cardOf(node), cardOf(target)),
      );
  }
}
