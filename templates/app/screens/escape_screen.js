// An escape adventure in progress, beside printed cards or on a virtual table.
/** @import {Adventure, Card, Move, Pack, Puzzle, Value} from "#app/rules/types.js" */
/** @import {News} from "#app/rules/news.js" */
/** @import {Saved, Shell} from "#app/screens/screen.js" */
import { askToNotify, notify, sound } from "#app/device/device.js";
import { ask, closeDialogs, dialog, message } from "#app/page/dialogs.js";
import { button, h, icon, minutes, plain, prose, show } from "#app/page/dom.js";
import { caption, virtualTable } from "#app/screens/escape_table.js";
import { face } from "#app/page/faces.js";
import { rating } from "#app/screens/rating.js";
import { Refusal } from "#app/rules/refusal.js";
import { endingsOf } from "#app/rules/adventure.js";
import { Companion } from "#app/rules/companion.js";
import { PLAIN_WIN } from "#app/rules/facts.js";
import { describe } from "#app/screens/telling.js";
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
    this.isCompanion = saved.mode === "companion";
    this.session = this.replayed(saved.moves, saved.elapsed);
    this.picked = "";
    this.team = ""; // whose table is open
    this.hidden = this.session.hidden();
  }

  /** @param {Move[]} moves @param {number} elapsed @returns {Session} */
  replayed(moves, elapsed) {
    return new (this.isCompanion ? Companion : Session)(this.adventure).replay(moves, elapsed);
  }

  sync() {
    const { session, adventure } = this;
    const seconds = this.clock.seconds - session.timer.elapsed;
    if (seconds <= 0 || session.ending) return;
    const inTime = session.timer.left > 0;
    const events = session.tick(seconds);
    if (inTime && session.timer.left <= 0 && settings.timer) {
      sound("time");
      notify(adventure.title, t("time_is_up"));
    }
    const overdue = this.hidden.find(
      ({ name, spot }) =>
        !session.helped.has(name) && session.timer.elapsed >= this.saved.notes[name] + (spot.delay ?? HELP_DELAY),
    );
    const due = settings.help && overdue && !events.length && !session.ending;
    if (due) events.push(session.play({ kind: "hidden", target: overdue.name }));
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
    if (this.session.reached?.sound) sound("", this.pack.sounds[this.session.reached.sound]);
    if (move.kind !== "finish" && move.kind !== "found")
      this.tell(news, t(move.kind === "sum" ? "take" : move.kind), news.result);
  }

  /** @param {Value} value */
  pick(value) {
    const first = this.session.held().find(({ name }) => name === this.picked);
    this.picked = first?.name === value.name || (first && first.colour !== value.colour) ? "" : value.name;
    if (first && first.colour !== value.colour) this.play({ kind: "sum", answer: `${first.number}+${value.number}` });
    else this.render();
  }

  /** @param {News} news @param {string} title @param {string} tune */
  tell(news, title, tune) {
    sound(news.seconds < 0 && tune !== "event" ? "wrong" : tune, this.pack.sounds[news.sound]);
    const first = this.isCompanion ? undefined : this.adventure.cards[news.turned[0]];
    // A penalty or a winning card is gone from view at once, so it is shown here.
    const picture =
      first &&
      h(
        "div",
        { class: "turned", role: "img", "aria-label": `${caption(first)}. ${plain(first.text)}` },
        face(this.edition.faces[first.name]),
      );
    const { target } = this.session.moves[this.session.news.indexOf(news)];
    /** @type {[string, () => void][]} */ const choices = [];
    if (news.phrase === "hint_for" && news.values.tier !== news.values.tiers)
      choices.push([t("more_hint"), () => this.play({ kind: "hint", target })]);
    if (news.phrase === "hidden_on") choices.push([t("tell_number"), () => this.play({ kind: "hidden", target })]);
    if (news.phrase === "hidden_on" && this.isCompanion)
      choices.push([t("found_it"), () => this.play({ kind: "found", target })]);
    message(title, [picture, ...describe(this, news)], [...choices, [t("ok"), () => {}]]);
  }

  /** @param {string} title @param {(card: Card) => void} then */
  askCard(title, then, letters = false, prompt = letters ? "which_card" : "which_card_keypad") {
    const pad = numberPad(t(prompt), {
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
    const controls = controlsOf(widget, this.pack.pictures);
    const card = this.adventure.cards[this.session.index(name)];
    const art = card && this.pack.pictures[card.art];
    const head = [
      art && !widget.art && h("img", { class: "scene", src: art, alt: "" }),
      card?.text && prose(card.text),
    ];
    const hint =
      this.session.index(name) < 0 &&
      hints.length > 0 &&
      button([icon("hint"), t("hint")], () => this.play({ kind: "hint", target: name }), { class: "quiet" });
    const element = h("div", { class: "stack" }, head, controls.element, hint);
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
    const entries = session.news.filter(({ result }) => result !== "none" && result !== "again");
    const log = () =>
      dialog(
        t("log"),
        entries.length ? entries.map((news) => h("div", { class: "entry" }, describe(this, news))) : t("log_empty"),
      );
    const endings = adventure.cards.flatMap(endingsOf);
    const finish = endings.every(({ about }) => about === PLAIN_WIN)
      ? sure("finish", () => this.play({ kind: "finish" }))
      : () =>
          this.askCard(t("finish"), ({ name }) => this.play({ kind: "finish", target: name }), true, "which_ending");
    const search = () =>
      this.askCard(t("hidden"), ({ name }) => this.play({ kind: "hidden", answer: name }), true, "which_card_hidden");
    const undo = () => {
      const last = session.moves.map((move) => move.kind !== "event").lastIndexOf(true);
      this.session = this.replayed(session.moves.slice(0, last), session.timer.elapsed);
      this.render();
    };
    /** @type {[string, boolean, () => void][]} */
    const tools = [
      [
        "take",
        !this.isCompanion,
        () => this.askCard(t("take"), ({ name }) => this.play({ kind: "take", target: name }), true),
      ],
      ["hint", true, () => this.askCard(t("hint"), ({ name }) => this.play({ kind: "hint", target: name }))],
      ["code", true, () => this.enterCode()],
      ["machine", true, () => this.askCard(t("machine"), (card) => this.work(card))],
      ["hidden", true, this.isCompanion ? search : () => this.play({ kind: "hidden" })],
      ["penalty", this.isCompanion, () => this.play({ kind: "penalty" })],
      ["log", true, log],
      ["undo", session.moves.some((move) => move.kind !== "event"), sure("undo", undo)],
      ["finish", this.isCompanion && endings.length > 0, finish],
    ];
    const tool = (/** @type {string} */ name, /** @type {string} */ text, /** @type {() => void} */ action) =>
      button([icon(name), text], action, { class: `tool ${name}`, "data-focus": `tool ${text}` });
    return h(
      "nav",
      { class: this.isCompanion ? "tools" : "tools slim" },
      tools.map(([name, offered, action]) => offered && tool(name, t(name), action)),
      adventure.buttons.map((own) => tool("button", plain(own.title) || own.name, () => this.work(own))),
    );
  }

  showTime() {
    const { left } = this.session.timer;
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
    for (const { name } of this.hidden) this.saved.notes[name] ??= session.timer.elapsed;
    this.keep({ moves: session.moves, elapsed: session.timer.elapsed, ending: session.ending });
    this.showTime();
    if (session.ending) {
      closeDialogs();
      show(this.bar(), rating(this));
    } else if (!this.clock.started) {
      show(this.bar(), h("section", { class: "stack result" }, this.dial, prose(adventure.intro), this.clockButton()));
    } else if (this.isCompanion)
      show(this.bar(), h("section", { class: "stack result" }, this.dial, this.clockButton()), this.tools());
    else show(this.bar(h("div", { class: "row" }, this.dial, this.clockButton())), this.tools(), virtualTable(this));
  }
}
