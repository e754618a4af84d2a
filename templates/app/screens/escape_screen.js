// An escape adventure in progress, beside printed cards or on a virtual table.
/** @import {Adventure, Move, Pack, Value} from "#app/rules/types.js" */
/** @import {News} from "#app/rules/news.js" */
/** @import {Saved, Shell} from "#app/screens/screen.js" */
import { askToNotify, notify, sound } from "#app/device/device.js";
import { freshId } from "#app/device/classroom.js";
import { recall, remember, settings, t } from "#app/device/settings.js";
import { closeDialogs, confirmWithCheckbox, message } from "#app/page/dialogs.js";
import { h, minutes, show } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { plain, prose } from "#app/page/prose.js";
import { requires } from "#app/rules/adventure.js";
import { Companion } from "#app/rules/companion.js";
import { Refusal } from "#app/refusal.js";
import { Session } from "#app/rules/session.js";
import { possiblyTurned } from "#app/rules/unseen.js";
import { virtualTable } from "#app/screens/escape_table.js";
import { areApart, caption, inSight, isOwn } from "#app/screens/sight.js";
import { headingOf, logOf } from "#app/screens/log.js";
import { rating } from "#app/screens/rating.js";
import { voiceFor, withVoice } from "#app/screens/reading_aloud.js";
import { GameScreen, saveKey } from "#app/screens/screen.js";
import { cover } from "#app/screens/shelf.js";
import { tellsAnswer } from "#app/screens/spoilers.js";
import { describe, modifierName, purse } from "#app/screens/telling.js";
import { tooEarly } from "#app/screens/too_early.js";
import { tools } from "#app/screens/tools.js";

const LEEWAY = 3; // seconds by which the phones of a lesson may differ
const HELP_DELAY = 300; // seconds, for a hidden number with no `delay`

/** The screen of an adventure, beside printed cards or with the cards on screen. */
export class EscapeScreen extends GameScreen {
  /** @param {Pack} pack @param {Saved} saved @param {Shell} shell */
  constructor(pack, saved, shell) {
    super(pack, saved, shell);
    this.adventure = /** @type {Adventure} */ (this.edition.game);
    this.isCompanion = saved.mode === "companion";
    this.session = this.replayed(saved.moves, saved.elapsed);
    this.picked = "";
    // Whose table is open. A team may be called otherwise in the language in which that was remembered.
    const remembered = recall(`${saveKey(pack)} team`);
    const teams = pack.editions.map(({ game }) => /** @type {Adventure} */ (game).teams.map(({ name }) => name));
    const position = Math.max(0, ...teams.map((names) => names.indexOf(remembered)));
    this.team = this.adventure.teams[position]?.name ?? "";
    this.hidden = this.session.hidden();
    /** @type {Map<string, import("#app/widgets/kind.js").Controls>} half-entered answers */
    this.drafts = new Map();
    saved.late ??= this.timed && this.session.timer.left <= 0;
  }

  /** @param {Move[]} moves @param {number} elapsed @returns {Session} */
  replayed(moves, elapsed) {
    const editions = this.pack.editions.map(({ game }) => /** @type {Adventure} */ (game));
    const session = this.isCompanion ? new Companion(this.adventure, editions) : new Session(this.adventure);
    return session.replay(moves, elapsed, Boolean(this.shell.classroom));
  }

  get over() {
    return Boolean(this.session.ending || this.saved.stopped);
  }

  /** Overtime costs stars if the timer was on at any moment of it. */
  get stars() {
    return this.session.stars(this.saved.late);
  }

  /** The position of the last move, if it is a mere slip of the finger; or -1. Whatever was learnt stays learnt. */
  get slip() {
    const { moves, ending } = this.session;
    const last = moves.findLastIndex((move) => move.kind !== "event");
    // A penalty may have burnt a fuse down, and so have ended the game.
    const isItsDoing = ending === "lost" && moves.at(-1)?.at === moves[last]?.at;
    const kinds = !ending || isItsDoing ? ["penalty", ...(ending ? ["finish"] : [])] : ["finish"];
    return this.may("undo") && !this.saved.stopped && kinds.includes(moves[last]?.kind) ? last : -1;
  }

  undo() {
    if (this.overtaken() || this.slip < 0) return;
    const { moves, timer, ending } = this.session;
    // Events that came after it come again when they are due.
    this.saved.undone = [...(this.saved.undone ?? []), ...moves.slice(this.slip)];
    this.session = this.replayed(moves.slice(0, this.slip), timer.elapsed);
    this.saved.late &&= this.session.timer.left <= 0;
    if (ending) this.clock.run(true);
    this.render();
  }

  stop() {
    this.saved.stopped = true;
    this.run(false);
  }

  /** Returns the red and blue numbers that can be offered. */
  inHand() {
    const { session } = this;
    const isOpen = (/** @type {Value} */ { card }) => card === null || inSight(this).includes(card);
    return session.held().filter((value) => !session.unfound.has(value.name) && isOpen(value));
  }

  sync() {
    if (this.shell.classroom) this.withdrawEarlyEvents();
    const { session } = this;
    const seconds = this.clock.seconds - session.timer.elapsed;
    if (this.over || this.shell.classroom?.isAbreast === false) return;
    if (seconds < -1 && this.shell.classroom) {
      session.timer.elapsed += seconds; // it has run on through a pause that it did not hear of
      this.saved.late &&= session.timer.left <= 0;
      return this.render();
    }
    if (seconds <= 0) return;
    const events = session.tick(seconds);
    const overdue = this.hidden.find(
      ({ name, spot, host }) =>
        isOwn(this, host) &&
        !session.helped.has(name) &&
        session.timer.elapsed >= this.saved.notes[name] + (spot.delay ?? HELP_DELAY),
    );
    const help = settings.help && overdue && !events.length && session.play({ kind: "hidden", target: overdue.name });
    this.showTime();
    if (help || events.length) this.interrupt(help ? [help] : events);
    this.noticeOvertime();
  }

  /**
   * Takes back the events, and any ending, that came only because this phone ran on through the teacher's pause.
   * One that the team has built on stands.
   */
  withdrawEarlyEvents() {
    const { moves } = this.session;
    const now = this.clock.seconds;
    const success = moves.findLastIndex(({ kind, result }) => result === "right" && kind !== "event");
    const early = moves.slice(success + 1).filter(({ kind, at = 0 }) => kind === "event" && at > now + LEEWAY);
    if (!early.length) return;
    this.session = this.replayed(
      moves.filter((move) => !early.includes(move)),
      now,
    );
    this.saved.unread = this.saved.unread?.filter((id) => !early.map(idOf).includes(id));
    this.saved.late &&= this.session.timer.left <= 0;
    closeDialogs(":not(.teacher)");
    this.render();
  }

  noticeOvertime() {
    if (this.saved.late || !this.timed || this.session.timer.left > 0) return;
    this.saved.late = true;
    this.render();
    if (this.over) return;
    sound("time");
    notify(this.adventure.title, t("time_is_up"));
  }

  /**
   * Tells of events. Each stays unread, through any reload, until its message is closed.
   * @param {News[]} events
   */
  interrupt(events) {
    const moves = events.map((news) => this.session.moves[this.session.news.indexOf(news)]);
    this.saved.unread = [...(this.saved.unread ?? []), ...moves.map(idOf)];
    this.render();
    for (const news of events) notify(this.adventure.title, plain(news.says) || t("meanwhile"));
  }

  tellUnread() {
    // The last dialog to open lies on top.
    for (const id of [...(this.saved.unread ?? [])].reverse()) {
      const news = this.session.news[this.session.moves.findIndex((move) => idOf(move) === id)];
      if (!news || news.result === "none" || document.querySelector(`dialog[data-news="${CSS.escape(id)}"]`)) continue;
      const box = this.tell(news, t("meanwhile"), "event");
      box.dataset.news = id;
      box.addEventListener("close", () => {
        this.saved.unread = this.saved.unread?.filter((other) => other !== id);
        this.save();
      });
    }
  }

  /**
   * Returns a move as one of the team whose table is open. Throws a Refusal for the code of another team's lock.
   * @param {Move} move @returns {Move}
   */
  atOpenTable(move) {
    const { session, adventure } = this;
    const own = { ...move, table: 1 + adventure.teams.findIndex(({ name }) => name === this.team) };
    if (move.kind !== "code") return own;
    const lockOpenedBy = (/** @type {Move} */ code) => {
      const trial = this.replayed(session.moves, session.timer.elapsed);
      return trial.play(code).result === "wrong" ? -1 : session.index(trial.moves.at(-1)?.target);
    };
    if (isOwn(this, lockOpenedBy(own))) return own;
    const locks = adventure.cards.filter(({ type }, card) => type === "code" && isOwn(this, card));
    const fitting = locks.map(({ name }) => ({ ...own, target: name })).find((code) => lockOpenedBy(code) >= 0);
    if (!fitting) throw new Refusal("other_teams_lock");
    return fitting;
  }

  /**
   * Returns a move as too early if it is a right answer whose clues lie behind a puzzle that is still unsolved. In a
   * class, it has been overheard. A team that only missed a hidden number may know the answer. Throws a Refusal.
   * @param {Move} move @returns {Move}
   */
  unlessOverheard(move) {
    const { session, adventure } = this;
    if (!["code", "machine"].includes(move.kind)) return move;
    const trial = this.replayed(session.moves, session.timer.elapsed);
    if (trial.play(move).result !== "right") return move;
    const { target, answer, match } = trial.moves[trial.moves.length - 1];
    const lock = [...adventure.cards, ...adventure.buttons].filter(({ name }) => name === target)[0];
    const needs = requires(adventure.steps[lock.solutions[(match ?? 1) - 1]], "turned");
    const withinReach = possiblyTurned(adventure, session.state);
    const hasClues = lock.widget?.table || needs.every((card) => withinReach.has(card));
    return hasClues ? move : { ...move, target, answer, result: "early" };
  }

  /** Throws a Refusal. @param {Move} move */
  play(move) {
    if (this.overtaken()) return;
    this.sync();
    if (this.over) return;
    if (this.shell.classroom?.seat.orders.running === false) throw new Refusal(this.waitingPhrase);
    const own = areApart(this) && !this.isCompanion ? this.atOpenTable(move) : move;
    const news = this.session.play(this.shell.classroom && !this.may("ahead") ? this.unlessOverheard(own) : own);
    const wasPaused = !this.clock.running;
    const events = this.session.tick();
    this.clock.run(true);
    this.noticeOvertime();
    if (this.over) closeDialogs(":not(.teacher)");
    this.interrupt(events);
    if (this.session.reached?.sound) sound("", this.pack.sounds[this.session.reached.sound]);
    if (news.result === "early") {
      const { target, match } = this.session.moves[this.session.news.indexOf(news)];
      return void tooEarly(this, headingOf(move.kind), target, () => this.play(move), move.kind !== "code", match);
    }
    if (["moved", "ahead"].includes(news.result) || move.kind === "finish") return;
    if (move.kind === "found" && !wasPaused) return;
    this.tell(news, headingOf(move.kind), news.result, wasPaused && !this.over ? t("resumed") : "");
  }

  /**
   * Gives a hint. The team must confirm that it wants the last of several, or one that tells an answer.
   * @param {string} target
   */
  hint(target) {
    const puzzle = this.session.atHand(target);
    const { hints } = puzzle;
    if (!isOwn(this, this.session.index(target))) throw new Refusal("not_on_table");
    const ask = () => this.play({ kind: "hint", target });
    const next = this.session.hints.get(target) ?? 0;
    const isLastOfSeveral = hints.length > 1 && next === hints.length - 1;
    if (isLastOfSeveral || tellsAnswer(this.adventure, puzzle, hints[next] ?? ""))
      confirmWithCheckbox(t("solution"), t("tick_solution"), t("show_it"), ask);
    else ask();
  }

  /**
   * Helps with a hidden number. The second help gives the number, so the team must confirm that it wants that one.
   * @param {Move} move
   */
  search(move) {
    const { session } = this;
    if (!this.isCompanion && !move.target) {
      const own = session.hidden().find(({ host }) => isOwn(this, host));
      if (!own) return void message(t("hidden"), [h("p", {}, t("nothing_hidden"))]);
      move = { ...move, target: own.name };
    }
    const trial = this.replayed(session.moves, session.timer.elapsed).play(move);
    if (trial.phrase !== "hidden_number" || trial.result === "again") this.play(move);
    else confirmWithCheckbox(t("tell_number"), t("tick_solution"), t("show_it"), () => this.play(move));
  }

  /** @param {Value} value */
  pick(value) {
    const first = this.inHand().find(({ name }) => name === this.picked);
    this.picked = first?.name === value.name ? "" : value.name;
    if (first && first.colour !== value.colour) this.combine(first, value);
    else this.render();
  }

  /** @param {Value} first @param {Value} second */
  combine(first, second) {
    this.picked = "";
    try {
      this.play({ kind: "sum", answer: `${first.number}+${second.number}` });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message(t("combine"), [h("p", {}, t(error.phrase, error.values))]);
    }
  }

  /** @param {News} news @param {string} title @param {string} tune */
  tell(news, title, tune, remark = "") {
    sound(news.seconds < 0 && tune !== "event" ? "wrong" : tune, this.pack.sounds[news.sound]);
    const first = this.isCompanion ? undefined : this.adventure.cards[news.turned[0]];
    // A penalty or a winning card is gone from view at once, so it is shown here.
    const picture =
      first &&
      isOwn(this, news.turned[0]) &&
      h(
        "div",
        { class: "turned", role: "img", "aria-label": `${caption(first)}. ${plain(first.text)}` },
        face(this.edition.faces[first.name]),
      );
    const { target } = this.session.moves[this.session.news.indexOf(news)];
    /** @type {[string, () => void][]} */ const choices = [];
    if (news.phrase === "hint_for" && news.values.tier !== news.values.tiers)
      choices.push([t("more_hint"), () => this.hint(target)]);
    if (news.phrase === "hidden_on") choices.push([t("tell_number"), () => this.search({ kind: "hidden", target })]);
    if (news.phrase === "hidden_on" && this.isCompanion)
      choices.push([t("found_it"), () => this.play({ kind: "found", target })]);
    // The app cannot see a meeting that a sum brought about.
    if (news.phrase === "nothing_hidden_on" && this.session instanceof Companion && this.session.areApart)
      choices.push([t("we_have_met"), () => this.play({ kind: "met" })]);
    const content = [picture, ...describe(this, news), remark && h("p", { class: "notice" }, remark)];
    return withVoice(message(title, content, [...choices, [t("ok"), () => {}]]), this.adventure.language);
  }

  showTime() {
    const { left } = this.session.timer;
    this.setDial(this.timed ? (left < 0 ? "+" : "") + minutes(left) : "–:––");
    this.dial.classList.toggle("late", left < 0 && this.timed);
  }

  /** @param {boolean} on */
  run(on) {
    if (on && !this.clock.started && this.adventure.steps.some((step) => step.kind === "wait")) askToNotify();
    super.run(on);
  }

  save() {
    const { moves, timer, ending } = this.session;
    // Two phones of one team both see an event come, and it must be logged once.
    for (const move of moves)
      move.id ||= move.kind === "event" ? `${move.answer} ${this.saved.undone?.length ?? 0}` : freshId();
    this.keep({ moves, elapsed: timer.elapsed, ending });
  }

  kept() {
    this.shell.classroom?.keepLog(logOf(this));
  }

  /** @param {string} team */
  openTable(team) {
    remember(`${saveKey(this.pack)} team`, (this.team = team));
    this.picked = "";
    this.render();
  }

  /** Returns the row of the modifiers that the app has given, which are on no card. */
  modifiers() {
    const { session, adventure } = this;
    const isSpent = (/** @type {number | null} */ card) =>
      card !== null && session instanceof Companion && session.isGone(card);
    const chips = adventure.modifiers
      .filter(({ step, card }) => step !== null && session.state.has("done", step) && !isSpent(card))
      .map((each) => h("span", { class: `chip ${each.colour}` }, modifierName(each, adventure.cards)));
    return chips.length > 0 && h("section", { class: "row", "aria-label": t("your_modifiers") }, chips);
  }

  render() {
    const { session, adventure } = this;
    this.hidden = session.hidden();
    for (const { name } of this.hidden) this.saved.notes[name] ??= session.timer.elapsed;
    this.save();
    this.showTime();
    const late = this.timed && session.timer.left <= 0 && h("p", { class: "notice", role: "status" }, t("time_is_up"));
    const bar = () => this.bar(h("div", { class: "row" }, this.dial, this.clockButton()));
    if (this.over) show("over", this.bar(), rating(this));
    else if (!this.clock.started || this.shell.classroom?.seat.orders.running === false) {
      const story = prose(adventure.intro);
      const controls = h(
        "div",
        { class: "row" },
        this.clockButton(),
        adventure.intro && voiceFor(story, adventure.language),
      );
      const intro = h("div", { class: "stack" }, this.dial, story, controls);
      show("intro", this.bar(), h("section", { class: "opening" }, cover(this.pack), intro));
    } else if (this.isCompanion) show("companion", bar(), late, purse(this), this.modifiers(), tools(this));
    else show("table", bar(), late, purse(this), tools(this), virtualTable(this));
    this.tellUnread();
  }
}

/**
 * Returns the name under which a move is remembered as unread.
 * @param {Move} move
 */
export const idOf = ({ kind, target, answer }) => `${kind} ${kind === "event" ? answer : target}`;
