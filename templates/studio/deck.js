// The deck as cards. A tile is kept from one update to the next, so that hundreds of them cost nothing.
/** @import {Game} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";
import { draggable } from "#app/page/dragging.js";
import { allWords, matches } from "#report/explorer.js";
import { addToGallery, attach, chooseFiles, takesDrops } from "#studio/pictures.js";
import { addCard, addPuzzle, link } from "#studio/prompts.js";

/**
 * Makes the buttons that add a card and a puzzle.
 * @param {Game} game
 */
export const addButton = (game) =>
  h(
    "span",
    { class: "line" },
    button([icon("plus"), t("add_card")], () => addCard(game), { class: "primary" }),
    game.isAdventure && button([icon("plus"), t("add_puzzle")], () => addPuzzle(game)),
  );

/** The grid of all cards, from which one is chosen. */
export class Deck {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Map<string, {tile: HTMLElement, look: string}>} */ this.tiles = new Map();
    this.order = this.chosen = "";
    this.search = h("input", {
      type: "search",
      placeholder: t("find_card"),
      "aria-label": t("find_card"),
      input: () => this.update(),
    });
    this.grid = h("div", {
      class: "tiles",
      role: "group",
      "aria-label": t("tab_cards"),
      keydown: (/** @type {KeyboardEvent} */ event) => this.step(event),
    });
    const pictures =
      !game.isAdventure &&
      button(t("add_pictures"), () =>
        chooseFiles({ multiple: true, accept: "image/*,.heic" }, (files) => addToGallery(game, files)),
      );
    const help = h("small", { class: "soft grow" }, t(game.isAdventure ? "drag_to_link" : "drop_pictures"));
    this.element = h(
      "div",
      { class: "stack tight pane" },
      h("div", { class: "row" }, addButton(game), pictures, this.search, help),
      h("div", { class: "scrolls" }, this.grid),
    );
    takesDrops(this.element, (files, _folder, target) => {
      if (!game.isAdventure) return addToGallery(game, files);
      game.select(target.closest(".tile")?.getAttribute("data-card") ?? game.selected);
      attach(game, ["cards", game.selected, "art"], files[0]);
    });
  }

  /**
   * Moves through the deck by keyboard. The deck is one stop for Tab. The arrows go from card to card, and Enter to
   * its form.
   * @param {KeyboardEvent} event
   */
  step(event) {
    const tiles = [...this.tiles].filter(([, { tile }]) => !tile.hidden).map(([name]) => name);
    const across = getComputedStyle(this.grid).gridTemplateColumns.split(" ").length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const order = this.game.cards.filter((name) => tiles.includes(name));
    const name = by && order[order.indexOf(this.game.selected) + by];
    if (event.key === "Enter")
      /** @type {HTMLElement | null} */ (document.querySelector(".inspector .form input"))?.focus();
    if (by || event.key === "Enter") event.preventDefault();
    if (!name) return;
    this.game.select(name);
    this.tiles.get(name)?.tile.focus();
  }

  /** @param {string} name */
  tile(name) {
    const { game } = this;
    const tile = button("", () => game.select(name), { class: "tile", "data-card": name });
    if (game.isAdventure)
      draggable(tile, ".tile", (target) => link(game, name, target.getAttribute("data-card") ?? ""));
    return { tile, look: "" };
  }

  update() {
    const { game } = this;
    const names = game.cards;
    const marks = new Map(game.state.review.findings.toReversed().map(({ card, severity }) => [card, severity]));
    for (const name of names) {
      const entry = this.tiles.get(name) ?? this.tile(name);
      this.tiles.set(name, entry);
      const art = game.state.gallery[name] ?? game.get(["cards", name, "art"]);
      const title = game.titleOf(name);
      const src = game.faceUrl(name) || (art ? game.url("picture", { path: art }) : "");
      const isChosen = name === game.selected;
      const isFound =
        !this.search.value || matches(this.search.value, `${name} ${title} ${allWords(game.facts.get(name))}`);
      const look = JSON.stringify([title, src, marks.get(name), isChosen, isFound]);
      if (look === entry.look) continue;
      entry.look = look;
      const image = entry.tile.querySelector("img") ?? h("img", { alt: "", loading: "lazy", draggable: "false" });
      if (src && image.getAttribute("src") !== src) image.src = src;
      const mark =
        marks.has(name) &&
        h("i", { class: `mark ${marks.get(name)}`, role: "img", "aria-label": t("has_findings") }, "!");
      entry.tile.replaceChildren(
        src ? image : h("span", { class: "blank" }),
        h("span", { class: "caption" }, title),
        mark || "",
      );
      Object.assign(entry.tile, { hidden: !isFound, ariaPressed: String(isChosen), tabIndex: isChosen ? 0 : -1 });
    }
    if (this.order !== names.join(" ")) {
      this.order = names.join(" ");
      for (const name of [...this.tiles.keys()]) if (!names.includes(name)) this.tiles.delete(name);
      this.grid.replaceChildren(...names.flatMap((name) => this.tiles.get(name)?.tile ?? []));
    }
    if (this.chosen !== game.selected)
      this.tiles.get((this.chosen = game.selected))?.tile.scrollIntoView({ block: "nearest" });
  }
}
