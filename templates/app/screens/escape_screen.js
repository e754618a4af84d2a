// An escape adventure in progress, beside printed cards or on a virtual table.
/** @import {Adventure, Modifier, Move, Pack, Puzzle} from "#app/rules/types.js" */
/** @import {News} from "#app/rules/session.js" */
/** @import {Saved, Shell} from "#app/screens/screen.js" */
import { askToNotify, notify, sound } from "#app/device/device.js";
import { ask, closeDialogs, dialog, message } from "#app/page/dialogs.js";
import { button, h, icon, minutes, plain, prose, show } from "#app/page/dom.js";
import { caption, virtualTable } from "#app/screens/escape_table.js";
import { face } from "#app/page/faces.js";
import { rating } from "#app/screens/rating.js";
import { Refusal } from "#app/rules/refusal.js";
import { label } from "#app/rules/table.js";
import { GameScreen } from "#app/screens/screen.js";
import { Session } from "#app/rules/session.js";
import { settings, t } from "#app/device/settings.js";
import { controlsOf, numberPad } from "#app/screens/widgets.js";

const HELP_DELAY = 300; // seconds, for a hidden number with no `delay`

export class EscapeScreen extends GameScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell */
  constructor(pack, saved, shell) {
    super(pack, saved, shell);
    this.adventure = /** @type {Adventure} */ (this.edition.game);
    this.session = Session.replay(this.adventure, saved.mode === "companion", saved.moves, saved.elapsed);
    this.picked = "";
    this.hidden = this.session.hidden();
  }

  sync() {
    const { session, adventure } = this;
    const seconds = this.clock.seconds - session.elapsed;
    if (seconds <= 0 || session.ending) return;
    const inTime = session.played < adventure.seconds;
    const events = session.tick(seconds);
    if (inTime && session.played >= adventure.seconds && settings.timer) {
      sound("time");
      notify(adventure.title, t("time_is_up"));
    }
    const overdue = this.hidden.find(
      ([, { card, delay }]) =>
        !session.helped.has(card) && session.elapsed >= this.saved.notes[card] + (delay ?? HELP_DELAY),
    );
    const due = settings.help && overdue && !events.length && !session.ending;
    if (due) events.push(session.play({ kind: "hidden", target: adventure.cards[overdue[1].card].name }));
    this.showTime();
    if (events.length) this.interrupt(events);
  }

  /** @param {News[]} events */
  interrupt(events) {
    this.render();
    // The last dialog to open lies on top.
    for (const news of [...events].reverse()) this.tell(news, t("meanwhile"), "event");
    for (const news of events) notify(this.adventure.title, plain(news.says) || t("meanwhile"));
  }

  /** Throws a Refusal. @param {Move} move */
  play(move) {
    this.sync();
    const news = this.session.play(move);
    const events = this.session.tick();
    this.clock.run(true);
    if (events.length) this.interrupt(events);
    this.render();
    if (move.kind !== "finish" && move.kind !== "found")
      this.tell(news, t(move.kind === "sum" ? "take" : move.kind), news.result);
  }

  /** @param {Modifier} value */
  pick(value) {
    const first = this.session.held().find(({ name }) => name === this.picked);
    this.picked = first?.name === value.name || (first && first.colour !== value.colour) ? "" : value.name;
    if (first && first.colour !== value.colour) this.play({ kind: "sum", answer: `${first.value}+${value.value}` });
    else this.render();
  }

  /** @param {News} news */
  describe({ phrase, values, says, turned, discarded, gained, seconds, result }) {
    const labels = (/** @type {number[]} */ cards) => cards.map((card) => label(this.adventure.cards[card])).join(", ");
    return [
      phrase && h("p", { class: `verdict ${result}` }, t(phrase, values)),
      says && prose(says),
      turned.length > 0 &&
        h("p", { class: "order" }, t(this.session.blind ? "take_card" : "turned", { cards: labels(turned) })),
      ...gained.map(({ colour, value }) =>
        h("p", { class: `order ${colour}` }, t("gained", { modifier: t(`modifier_${colour}`, { value }) })),
      ),
      discarded.length > 0 && h("p", {}, t("discard", { cards: labels(discarded) })),
      seconds !== 0 &&
        h(
          "p",
          { class: seconds < 0 ? "verdict wrong" : "verdict right" },
          t(seconds < 0 ? "time_lost" : "time_gained", { time: minutes(seconds) }),
        ),
    ];
  }

  /** @param {News} news @param {string} title @param {string} tune */
  tell(news, title, tune) {
    sound(news.seconds < 0 && tune !== "event" ? "wrong" : tune, this.pack.sounds[news.sound]);
    const first = this.session.blind ? undefined : this.adventure.cards[news.turned[0]];
    // A penalty or a winning card is gone from view at once, so it is shown here.
    const picture =
      first &&
      h(
        "div",
        { class: "turned", role: "img", "aria-label": `${caption(first)}. ${plain(first.text)}` },
        face(this.edition.faces[first.name]),
      );
    const [target, again] = [news.about, news.phrase === "hint_for" ? "hint" : "hidden"];
    /** @type {[string, () => void][]} */ const choices = [];
    if (again === "hint" && news.values.tier !== news.values.tiers)
      choices.push([t("more_hint"), () => this.play({ kind: again, target })]);
    if (again === "hidden" && target) choices.push([t("tell_number"), () => this.play({ kind: again, target })]);
    if (again === "hidden" && target && this.session.blind)
      choices.push([t("found_it"), () => this.play({ kind: "found", target })]);
    message(title, [picture, ...this.describe(news)], [...choices, [t("ok"), () => {}]]);
  }

  /** @param {string} title @param {(card: import("#app/rules/types.js").Card) => void} then */
  askCard(title, then, letters = false) {
    const pad = numberPad(t(letters ? "which_card" : "which_card_keypad"), {
      length: 6,
      letters: letters ? [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"] : [],
    });
    ask(title, pad, (typed) => {
      const wanted = /^\d+$/.test(typed) ? Number(typed) : typed.toUpperCase();
      const card = this.adventure.cards.find(({ number, keypad }) => number === wanted || keypad === wanted);
      if (!card) throw new Refusal("no_such_card", { name: typed });
      then(card);
    });
  }

  enterCode() {
    ask(t("code"), numberPad(t("four_digits"), { length: 4 }), (answer) => this.play({ kind: "code", answer }));
  }

  /** @param {Puzzle} machine */
  work({ name, title, hints }) {
    const { widget } = this.session.atHand(name);
    if (!widget) throw new Refusal("not_a_machine");
    const controls = controlsOf(widget);
    const hint =
      this.session.index(name) < 0 &&
      hints.length > 0 &&
      button([icon("hint"), t("hint")], () => this.play({ kind: "hint", target: name }), { class: "quiet" });
    const element = h("div", { class: "stack" }, controls.element, hint);
    ask(plain(title) || t("machine"), { ...controls, element }, (answer) =>
      this.play({ kind: "machine", target: name, answer }),
    );
  }

  tools() {
    const { session, adventure } = this;
    const sure = (/** @type {string} */ kind, /** @type {() => void} */ action) => () =>
      void message(
        t(kind),
        [h("p", {}, t(`sure_${kind}`))],
        [
          [t("cancel"), () => {}],
          [t(kind), action],
        ],
      );
    const log = () =>
      dialog(
        t("log"),
        session.log.length
          ? session.log.map((news) => h("div", { class: "entry" }, this.describe(news)))
          : t("log_empty"),
      );
    const undo = () => {
      this.session = session.undone();
      this.render();
    };
    /** @type {[string, boolean, () => void][]} */
    const tools = [
      [
        "take",
        !session.blind,
        () => this.askCard(t("take"), ({ name }) => this.play({ kind: "take", target: name }), true),
      ],
      ["hint", true, () => this.askCard(t("hint"), ({ name }) => this.play({ kind: "hint", target: name }))],
      ["code", true, () => this.enterCode()],
      ["machine", true, () => this.askCard(t("machine"), (card) => this.work(card))],
      ["hidden", true, () => this.play({ kind: "hidden" })],
      ["penalty", session.blind, () => this.play({ kind: "penalty" })],
      ["log", true, log],
      ["undo", session.moves.some((move) => move.kind !== "event"), sure("undo", undo)],
      [
        "finish",
        session.blind && adventure.cards.some((card) => card.wins),
        sure("finish", () => this.play({ kind: "finish" })),
      ],
    ];
    const tool = (/** @type {string} */ name, /** @type {string} */ text, /** @type {() => void} */ action) =>
      button([icon(name), text], action, { class: `tool ${name}`, "data-focus": `tool ${text}` });
    return h(
      "nav",
      { class: session.blind ? "tools" : "tools slim" },
      tools.map(([name, offered, action]) => offered && tool(name, t(name), action)),
      adventure.buttons.map((own) => tool("button", plain(own.title) || own.name, () => this.work(own))),
    );
  }

  showTime() {
    const left = this.adventure.seconds - this.session.played;
    this.dial.textContent = settings.timer ? (left < 0 ? "+" : "") + minutes(left) : "–:––";
    this.dial.classList.toggle("late", left < 0 && settings.timer);
  }

  /** @param {boolean} on */
  run(on) {
    if (on && this.adventure.steps.some((step) => step.kind === "wait")) askToNotify();
    super.run(on);
  }

  render() {
    const { session, adventure } = this;
    this.hidden = session.hidden();
    for (const [, { card }] of this.hidden) this.saved.notes[card] ??= session.elapsed;
    this.keep(session);
    this.showTime();
    if (session.ending) {
      closeDialogs();
      show(this.bar(), rating(this));
    } else if (!this.clock.started) {
      show(this.bar(), h("section", { class: "stack result" }, this.dial, prose(adventure.intro), this.clockButton()));
    } else if (session.blind)
      show(this.bar(), h("section", { class: "stack result" }, this.dial, this.clockButton()), this.tools());
    else show(this.bar(h("div", { class: "row" }, this.dial, this.clockButton())), this.tools(), virtualTable(this));
  }
}
