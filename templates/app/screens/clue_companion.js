// A clue game beside printed cards: the secret Key, the turn clock and the transitions.
/** @import {ClueDeck, Move, Pack} from "#app/rules/types.js" */
/** @import {Child} from "#app/page/dom.js" */
/** @import {Saved, Shell} from "#app/screens/screen.js" */
import { notify, sound } from "#app/device/device.js";
import { formDialog, closeDialogs, confirmWithCheckbox } from "#app/page/dialogs.js";
import { announce, button, h, icon, minutes, show } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { plain } from "#app/page/prose.js";
import { Refusal } from "#app/refusal.js";
import { Turns } from "#app/rules/round.js";
import { GameScreen } from "#app/screens/screen.js";
import { settings, t } from "#app/device/settings.js";
import { numberPad } from "#app/widgets/keypad.js";

/** What the companion and the table share. @template {Turns} T */
export class ClueScreen extends GameScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell @param {(deck: ClueDeck) => T} begin */
  constructor(pack, saved, shell, begin) {
    super(pack, saved, shell);
    this.deck = /** @type {ClueDeck} */ (this.edition.game);
    this.game = begin(this.deck);
    this.game.replay(saved.moves, saved.elapsed);
    this.emblem = h("span", { class: "emblem" }, icon("key"));
  }

  get over() {
    return Boolean(this.game.outcome);
  }

  sync() {
    const { game } = this;
    const seconds = this.clock.seconds - game.elapsed;
    const moves = game.moves.length;
    if (seconds <= 0 || game.outcome) return;
    if (!settings.timer) {
      this.clock.banked -= seconds * 1000; // these seconds do not count
      return this.keep(game);
    }
    game.tick(seconds);
    this.showTime();
    if (game.moves.length === moves) return;
    sound(game.outcome ? "time" : "event");
    notify(this.deck.title, this.heading());
    announce(this.heading());
    this.render();
  }

  /** @param {Move} move */
  play(move) {
    if (this.overtaken()) return;
    this.sync();
    if (this.game.outcome) return;
    this.game.play(move);
    this.clock.run(true);
    if (this.game.outcome) sound(this.game.ending === "won" ? "right" : "wrong");
    announce(this.heading());
    this.render();
  }

  heading() {
    const { outcome, turn } = this.game;
    return outcome ? t(`ended_${outcome}`) : t("turn", { turn, turns: this.deck.rules.remove.length });
  }

  showTime() {
    const { deadline, elapsed, phase } = this.game;
    const timed = settings.timer && deadline < Infinity;
    this.setDial(timed ? minutes(Math.max(0, deadline - elapsed)) : "");
    this.emblem.style.opacity = String(
      timed && phase !== "pause" ? Math.max(0, (deadline - elapsed) / this.deck.rules.seconds) : 1,
    );
  }

  /** @param {number} key @param {() => void} playing draws the game while it lasts */
  frame(key, playing) {
    this.keep(this.game);
    this.showTime();
    if (!this.game.outcome) return playing();
    const card = this.deck.cards[key];
    closeDialogs();
    this.centre(
      h("h2", {}, this.heading()),
      h("div", { class: "turned" }, face(this.edition.faces[card.name])),
      h("p", {}, t("the_key_was", { card: `${card.number} ${plain(card.title)}` })),
      button(t("play_again"), this.shell.again, { class: "primary" }),
    );
  }

  /** @param {Child[]} content */
  centre(...content) {
    show(this.over ? "over" : "between", this.bar(), h("section", { class: "stack result" }, content));
  }
}

/**
 * The screen of a clue game that is played with printed cards. It keeps the time, and says whose move it is.
 * @extends {ClueScreen<Turns>}
 */
export class ClueCompanion extends ClueScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell */
  constructor(pack, saved, shell) {
    super(pack, saved, shell, (deck) => new Turns(deck));
  }

  askKey() {
    formDialog(t("enter_key"), numberPad(t("the_key_secret"), { length: 6, secret: true }), (typed) => {
      const card = this.deck.cards.findIndex(({ number }) => typed !== "" && number === Number(typed));
      if (card < 0) throw new Refusal("no_such_key");
      this.saved.notes.key = card;
      this.render();
    });
  }

  /** @param {string} side @param {boolean} done @param {string[]} steps */
  zone(side, done, steps) {
    const content = [h("strong", {}, t(side)), ...(done ? [icon("green")] : steps.map((step) => h("span", {}, step)))];
    return button(content, () => this.play({ kind: side }), {
      class: `zone ${side}`,
      "aria-pressed": done,
      "data-focus": side,
    });
  }

  render() {
    const { game, deck } = this;
    const ending = (/** @type {string} */ kind, /** @type {string} */ text, /** @type {string} */ statement) =>
      button(t(text), () => confirmWithCheckbox(t(text), t(statement), t("ok"), () => this.play({ kind })));
    this.frame(this.saved.notes.key, () => {
      if (this.saved.notes.key === undefined) {
        this.centre(
          this.emblem,
          h("p", {}, t("the_key_setup", { count: deck.rules.explore })),
          button(t("enter_key"), () => this.askKey(), { class: "primary" }),
        );
      } else if (!this.clock.started) this.centre(this.emblem, h("p", {}, t("the_key_kept")), this.clockButton());
      else if (game.phase === "pause") {
        const onward = game.last
          ? ending("won", "the_key_is_left", "tick_last_card")
          : button(t("next_turn"), () => this.play({ kind: "next" }), { class: "primary" });
        this.centre(
          h("h2", {}, t("turn_over", { turn: game.turn })),
          h("p", {}, t("the_key_removed_ask")),
          onward,
          ending("key", "the_key_removed", "tick_key_removed"),
        );
      } else {
        const isFirst = game.turn === 1;
        const prepare = t(game.last ? "leader_waits" : "leader_task", { count: deck.rules.offer });
        const remove = t("step_remove", { count: deck.rules.remove[game.turn - 1] });
        const leader = this.zone("leader", game.leaderDone, isFirst ? [t("step_first_clue"), prepare] : [prepare]);
        const travelers = this.zone(
          "travelers",
          game.travelersDone,
          isFirst ? [remove] : [t("step_pick_clue"), remove],
        );
        const bar = this.bar(h("div", { class: "row" }, this.emblem, this.dial, this.clockButton()));
        show("turn", bar, h("h2", {}, this.heading()), h("section", { class: "zones" }, leader, travelers));
      }
    });
  }
}
