// A clue game with its pictures on screen. The Leader is the model, or a person to whom the device is passed.
/** @import {Pack} from "#app/rules/types.js" */
/** @import {Child} from "#app/page/dom.js" */
/** @import {Saved, Shell} from "#app/screens/screen.js" */
import { ClueScreen } from "#app/screens/clue_companion.js";
import { message } from "#app/page/dialogs.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { COLOURS, Round, link } from "#app/rules/round.js";
import { t } from "#app/device/settings.js";

/** @type {Record<string, string>} */
const LINKS = { green: "link_strong", yellow: "link_slight", red: "link_weak" };

/** @extends {ClueScreen<Round>} */
export class ClueTable extends ClueScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell */
  constructor(pack, saved, shell) {
    super(pack, saved, shell, (deck) => new Round(deck, saved.seed));
    /** @type {number[]} */ this.chosen = [];
  }

  /** @param {number} card @param {Child} [note] */
  picture(card, note) {
    const { name, title } = this.deck.cards[card];
    return h(
      "figure",
      {},
      h("span", { role: "img", "aria-label": title }, face(this.edition.faces[name])),
      note && h("figcaption", {}, note),
    );
  }

  /** @param {number} card @param {number} most */
  choice(card, most) {
    const { name, title } = this.deck.cards[card];
    const toggle = () => {
      this.chosen = this.chosen.includes(card)
        ? this.chosen.filter((other) => other !== card)
        : [...this.chosen, card].slice(-most);
      this.render();
    };
    return button(face(this.edition.faces[name]), toggle, {
      class: "card",
      "aria-label": title,
      "aria-pressed": this.chosen.includes(card),
      "data-focus": name,
    });
  }

  /** @param {string} kind @param {(string | number)[]} words */
  send(kind, words) {
    this.chosen = [];
    this.play({ kind, answer: words.join(" ") });
  }

  /** Only the Leader may look while this is open. */
  lead() {
    const { key, drawn } = this.game;
    const colours = drawn.map(() => "");
    const rows = drawn.map((card, n) => {
      const options = COLOURS.map((colour) => {
        const choose = () => {
          colours[n] = colour;
          options.forEach((option, other) => option.setAttribute("aria-pressed", String(COLOURS[other] === colour)));
          box.querySelector(".primary")?.toggleAttribute("disabled", colours.includes(""));
        };
        return button([icon(colour), t(LINKS[colour])], choose, { class: `chip ${colour}`, "aria-pressed": false });
      });
      return h(
        "div",
        { class: "rate", role: "group", "aria-label": this.deck.cards[card].title },
        this.picture(card),
        h("div", { class: "stack" }, options),
      );
    });
    const box = message(
      t("leader"),
      [h("div", { class: "rate" }, this.picture(key), h("p", {}, t("this_is_key"))), ...rows],
      [[t("ok"), () => this.send("rate", colours)]],
    );
    box.querySelector(".primary")?.toggleAttribute("disabled", true);
  }

  /** What has to be done next. */
  task() {
    const { game, deck, chosen } = this;
    const numbers = chosen.map((card) => deck.cards[card].number);
    const main = (/** @type {string} */ text, /** @type {() => void} */ action, ready = true) =>
      button(text, action, { class: "primary", disabled: !ready, "data-focus": "task" });
    if (game.phase === "pause")
      return [h("p", {}, t("key_safe")), main(t("next_turn"), () => this.play({ kind: "next" }))];
    if (game.phase === "pick") {
      const offer = game.offer.map(([card]) => card);
      const reveal = () =>
        this.send(
          "pick",
          chosen.map((card) => offer.indexOf(card) + 1),
        );
      const cards = h(
        "div",
        { class: "pictures" },
        offer.map((card) => this.choice(card, game.bonus ? 2 : 1)),
      );
      return [
        h("p", {}, t(game.bonus ? "pick_or_two" : "pick_a_clue")),
        cards,
        main(t(chosen.length > 1 ? "use_bonus" : "reveal"), reveal, chosen.length > 0),
      ];
    }
    if (game.phase === "first" || game.travelersDone)
      return [h("p", {}, t("pass_device")), main(t("i_am_leader"), () => this.lead())];
    const count = deck.rules.remove[game.turn - 1];
    const sorters = COLOURS.map((colour) =>
      button(icon(colour), () => this.send("sort", [...numbers, colour]), {
        class: `chip ${colour}`,
        "aria-label": t(`zone_${colour}`),
        disabled: !chosen.length,
      }),
    );
    return [
      h("p", {}, t("sort_or_remove", { count })),
      h(
        "div",
        { class: "row" },
        sorters,
        main(t("print_remove", { count }), () => this.send("remove", numbers), chosen.length === count),
      ),
    ];
  }

  render() {
    const { game, deck } = this;
    // The model Leader needs no time.
    while (this.saved.mode === "table" && game.drawn.length && !game.outcome) {
      game.play({
        kind: "rate",
        answer: game.drawn.map((card) => link(deck.cards[card], deck.cards[game.key])).join(" "),
      });
    }
    this.frame(game.key, () => {
      if (!this.clock.started)
        return this.centre(this.emblem, h("p", {}, t("clue_intro", { count: deck.rules.explore })), this.clockButton());
      const sorting = game.phase === "work" && !game.travelersDone;
      const clues = game.clues.map(([card, colour]) =>
        this.picture(card, h("span", { class: `chip ${colour}` }, icon(colour), t(LINKS[colour]))),
      );
      const zones = ["", ...COLOURS].map((zone) => {
        const cards = game.explore.filter((card) => (game.zones.get(card) ?? "") === zone);
        const laid = h(
          "div",
          { class: "pictures" },
          cards.map((card) => (sorting ? this.choice(card, game.explore.length) : this.picture(card))),
        );
        return (
          cards.length > 0 &&
          h(
            "section",
            { class: "stack" },
            h("h2", {}, zone && icon(zone), t(zone ? `zone_${zone}` : "which_is_key")),
            laid,
          )
        );
      });
      show(
        this.bar(h("div", { class: "row" }, this.emblem, this.dial, this.clockButton())),
        h("section", { class: "stack hand" }, h("h2", {}, this.heading()), this.task()),
        clues.length > 0 &&
          h("section", { class: "stack" }, h("h2", {}, t("clues")), h("div", { class: "pictures" }, clues)),
        zones,
      );
    });
  }
}
