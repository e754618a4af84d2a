// A clue game with its pictures on screen. The Leader or the Travelers can be the model.
/** @import {Pack} from "#app/rules/types.js" */
/** @import {Child} from "#app/page/dom.js" */
/** @import {Saved, Shell} from "#app/screens/screen.js" */
import { ClueScreen } from "#app/screens/clue_companion.js";
import { confirmWithCheckbox } from "#app/page/dialogs.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { COLOURS, Round, link } from "#app/rules/round.js";
import { travelersMove } from "#app/rules/travelers.js";
import { t } from "#app/device/settings.js";

/** @type {Record<string, string>} */
const LINKS = { green: "link_strong", yellow: "link_slight", red: "link_weak" };

/**
 * The screen of a clue game that is played in the app alone.
 * @extends {ClueScreen<Round>}
 */
export class ClueTable extends ClueScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell */
  constructor(pack, saved, shell) {
    super(pack, saved, shell, (deck) => new Round(deck, saved.seed));
    /** @type {number[]} */ this.chosen = [];
    /** @type {string[] | null} the Leader's ratings so far, while only the Leader may look */ this.rating = null;
  }

  /** @param {number} card @param {Child} [note] */
  picture(card, note) {
    const { name, title, look } = this.deck.cards[card];
    return h(
      "figure",
      {},
      h("span", { role: "img", "aria-label": look.alt || title }, face(this.edition.faces[name])),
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

  /** @param {string[]} colours */
  lead(colours) {
    const { key, drawn } = this.game;
    const rows = drawn.map((card, n) => {
      const options = COLOURS.map((colour) => {
        const attributes = {
          class: `chip ${colour}`,
          "aria-pressed": colours[n] === colour,
          "data-focus": `${n} ${colour}`,
        };
        return button(
          [icon(colour), t(LINKS[colour])],
          () => {
            colours[n] = colour;
            this.render();
          },
          attributes,
        );
      });
      const attributes = { class: "rate", role: "group", "aria-label": this.deck.cards[card].title };
      return h("div", attributes, this.picture(card), h("div", { class: "stack" }, options));
    });
    const done = () => {
      this.rating = null;
      this.send("rate", colours);
    };
    const ok = button(t("ok"), done, { class: "primary", disabled: colours.includes("") });
    const head = h("div", { class: "rate" }, this.picture(key), h("p", {}, t("this_is_key")));
    return h("section", { class: "stack" }, h("div", { class: "ratings" }, head, rows), ok);
  }

  leaderButton() {
    const open = () => {
      this.rating = this.game.drawn.map(() => "");
      this.render();
    };
    const ask = () => confirmWithCheckbox(t("leader"), t("tick_leader"), t("show_it"), open);
    return button(t("i_am_leader"), ask, {
      class: this.game.phase === "first" || this.game.travelersDone ? "primary" : "",
    });
  }

  /** Makes the model players' moves, which take no time. */
  letModelsMove() {
    const { game, deck, saved } = this;
    while (!game.outcome && this.clock.started) {
      const ratings = game.drawn.map((card) => link(deck.cards[card], deck.cards[game.key])).join(" ");
      const rate = saved.mode === "table" && ratings && { kind: "rate", answer: ratings };
      const move = rate || (saved.mode === "travelers" && travelersMove(game, saved.seed));
      if (!move) break;
      game.play(move);
    }
    if (saved.mode === "travelers" && game.drawn.length) this.rating ??= game.drawn.map(() => "");
  }

  /** Returns what has to be done next. */
  task() {
    const { game, deck, chosen } = this;
    const numbers = chosen.map((card) => deck.cards[card].number);
    const main = (/** @type {string} */ text, /** @type {() => void} */ action, ready = true) =>
      button(text, action, { class: "primary", disabled: !ready, "data-focus": "task" });
    if (game.phase === "pause")
      return [h("p", {}, t("the_key_safe")), main(t("next_turn"), () => this.play({ kind: "next" }))];
    if (game.phase === "pick") {
      const offer = game.offer.map(([card]) => card);
      const reveal = () =>
        this.send(
          "pick",
          chosen.map((card) => offer.indexOf(card) + 1),
        );
      const cards = h(
        "div",
        { class: "offer" },
        offer.map((card) => this.choice(card, game.bonus ? 2 : 1)),
      );
      return [
        h("p", {}, t(game.bonus ? "pick_or_two" : "pick_a_clue")),
        cards,
        main(t(chosen.length > 1 ? "use_bonus" : "reveal"), reveal, chosen.length > 0),
      ];
    }
    if (game.phase === "first" || game.travelersDone) return [h("p", {}, t("pass_device")), this.leaderButton()];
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
        game.drawn.length > 0 && this.leaderButton(),
      ),
    ];
  }

  render() {
    const { game, deck } = this;
    this.letModelsMove();
    this.frame(game.key, () => {
      if (!this.clock.started)
        return this.centre(
          this.emblem,
          h(
            "p",
            {},
            t(this.saved.mode === "travelers" ? "clue_intro_leader" : "clue_intro", { count: deck.rules.explore }),
          ),
          this.clockButton(),
        );
      const bar = this.bar(h("div", { class: "row" }, this.emblem, this.dial, this.clockButton()));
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
        this.rating ? "leading" : `clues ${game.phase}`,
        bar,
        this.rating
          ? this.lead(this.rating)
          : h("section", { class: "hand task" }, h("h2", {}, this.heading()), this.task()),
        clues.length > 0 &&
          h("section", { class: "stack given" }, h("h2", {}, t("clues")), h("div", { class: "pictures" }, clues)),
        zones,
      );
    });
  }
}
