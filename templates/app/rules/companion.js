// One game beside printed cards. The app cannot see the table, so its state holds only what has been solved.
/** @import {News} from "#app/rules/news.js" */
/** @import {WholeMove} from "#app/rules/session.js" */
/** @import {Adventure, Step} from "#app/rules/types.js" */
import { endingsOf, joining, label } from "#app/rules/adventure.js";
import { canonical } from "#app/widgets/table.js";
import { match } from "#app/rules/matching.js";
import { MEET, PLAIN_WIN } from "#app/rules/facts.js";
import { newsOf } from "#app/rules/news.js";
import { Refusal } from "#app/refusal.js";
import { Session } from "#app/rules/session.js";
import { certainlyTurned, possiblyTurned } from "#app/rules/unseen.js";

/** A session beside printed cards. It tells the team what to do with its cards, and cannot see that being done. */
export class Companion extends Session {
  /** @param {Adventure} adventure @param {Adventure[]} editions in any of which the cards may have been printed */
  constructor(adventure, editions = []) {
    super(adventure);
    this.editions = [adventure, ...editions.filter((edition) => edition !== adventure)];
  }

  open() {}

  isAtHand() {
    return true;
  }

  /** Whether the team can have had this card, by all that the app knows. @param {string} name */
  hasReached(name) {
    return this.index(name) < 0 || this.mayHold(this.index(name));
  }

  /**
   * Takes a team's word for where it stands. The team says that it has a card which this phone has not seen it reach.
   * If the move names one of the card's solutions, the team has also been through the moments that this waits for.
   * @param {WholeMove} move
   */
  goAhead({ target, match }) {
    const index = this.index(target);
    const { cards } = this.adventure;
    if (index < 0) throw new Refusal("not_on_table");
    const step = this.rules.steps[cards[index].solutions[(match ?? 0) - 1]];
    const moments = step ? this.awaitedBy(step) : [];
    for (const { about } of moments) this.timer.came.set(about, this.timer.elapsed + this.timer.allLost);
    this.state = this.state.adding([{ kind: "turned", about: index }, ...moments]);
    return newsOf("ahead", "went_ahead", { values: { card: label(cards[index]) } });
  }

  /**
   * Returns the moments that must still come before the app takes this solution; none if it is too late for it.
   * @param {Step} step
   */
  awaitedBy(step) {
    const unmet = step.enforced.filter((condition) => !this.state.satisfies([condition]));
    return unmet.every(({ kind, holds }) => kind === "done" && holds) ? unmet : [];
  }

  /**
   * Returns the solution that this answer is, if only a moment that this phone has not seen keeps it shut.
   * @param {WholeMove} move
   */
  waiting({ kind, target, answer }) {
    for (const { name, type, widget, solutions } of this.adventure.cards) {
      if (kind === "code" ? type !== "code" : name !== target) continue;
      const typed = widget ? canonical(widget, answer) : answer;
      const steps = solutions.map((step) => this.rules.steps[step]);
      const position = steps.findIndex((step) => step.answers.includes(typed) && this.awaitedBy(step).length);
      if (position >= 0) return { answer: typed, target: name, result: "early", match: position + 1 };
    }
    return {};
  }

  /** @param {WholeMove} move */
  dispatch(move) {
    if (move.kind === "finish") return this.finish(move);
    if (move.kind === "ahead") return this.goAhead(move);
    if (move.kind === "machine" && (move.result ? move.result === "early" : !this.hasReached(move.target)))
      return newsOf("early", "too_early");
    if (!move.result && ["code", "machine"].includes(move.kind)) Object.assign(move, this.inAnyLanguage(move));
    if (move.kind === "hint" && !move.result && !this.hasReached(move.target)) throw new Refusal("not_on_table");
    if (move.kind === "met") {
      this.state = this.state.adding([{ kind: "joined", about: MEET }]);
      return newsOf("none", "teams_meet");
    }
    if (move.kind !== "found") return super.dispatch(move);
    this.helped.set(move.target, 2);
    return newsOf("none");
  }

  /**
   * Returns what an answer is in the first language in which it is anything, as a saved move would have it.
   * @param {WholeMove} move @returns {Partial<WholeMove>}
   */
  inAnyLanguage(move) {
    const puzzlesOf = (/** @type {Adventure} */ { cards, buttons }) =>
      move.kind === "code"
        ? cards.filter(({ type }) => type === "code")
        : [...cards, ...buttons].filter(({ name }) => name === move.target);
    const controls = (/** @type {Adventure} */ edition) => {
      const widget = puzzlesOf(edition)[0]?.widget;
      return JSON.stringify([widget?.labels, widget?.dials]);
    };
    // A position means what the phone shows there, so it is not carried over to other labels.
    for (const edition of this.editions.filter((each) => controls(each) === controls(this.adventure))) {
      const puzzles = puzzlesOf(edition);
      const answer = puzzles[0]?.widget ? canonical(puzzles[0].widget, move.answer) : move.answer;
      const among = (/** @type {typeof puzzles} */ some) => match(some, edition.steps, this.state, { ...move, answer });
      const found = answer && (among(puzzles.filter(({ name }) => this.hasReached(name))) ?? among(puzzles));
      if (!found) continue;
      const target = found.puzzle.name;
      if (!this.hasReached(target)) return { answer, target, result: "early" };
      return { answer, target, result: found.result, match: found.position + 1 };
    }
    return this.waiting(move);
  }

  /** @param {number} index @param {News} news */
  follow(index, news) {
    const { effects } = this.rules.steps[index];
    this.state = this.state.adding(effects.filter(({ kind }) => ["done", "win", "loss"].includes(kind)));
    return this.withOrders(index, news);
  }

  /**
   * Returns the news of a solution that is entered again, with its orders, which the team may have missed.
   * @param {number} index
   */
  again(index) {
    return this.withOrders(index, super.again(index));
  }

  /**
   * Returns what players must do with their cards.
   * @param {number} index @param {News} news @returns {News}
   */
  withOrders(index, news) {
    const { reveals, effects } = this.rules.steps[index];
    const made = (/** @type {string} */ kind) =>
      effects.filter((effect) => effect.kind === kind && !effect.after.length).map(({ about }) => about);
    return {
      ...news,
      turned: reveals,
      discarded: made("discarded"),
      painted: made("painted"),
      pending: effects.filter(({ after }) => after.length),
      gained: this.adventure.modifiers.filter(({ step }) => step === index),
    };
  }

  /**
   * Ends the game. The move gets a `match` if the app itself has told the team to take the card that ends it.
   * @param {WholeMove} move whose target is that card; none for the plain win
   */
  finish(move) {
    const { cards } = this.adventure;
    const card = cards[this.index(move.target)];
    const certain = [...certainlyTurned(this.adventure, this.state)].map((index) => cards[index]);
    const isGiven = certain.some((each) => (card ? each === card : endingsOf(each).length > 0));
    if (
      isGiven &&
      !this.moves.some(({ kind, target }) => kind === "ahead" && endingsOf(cards[this.index(target)]).length)
    )
      move.match = 1;
    const endings = card ? endingsOf(card) : [{ kind: /** @type {const} */ ("win"), about: PLAIN_WIN }];
    if (!endings.length) throw new Refusal("no_ending");
    this.state = this.state.adding(endings);
    return newsOf("right");
  }

  /** What has happened for certain. */
  get effects() {
    const { cards, steps } = this.adventure;
    const turned = [...certainlyTurned(this.adventure, this.state)].map((card) => cards[card]);
    return [...turned, ...[...this.state.facts.done].map((step) => steps[step])].flatMap((part) => part.effects);
  }

  get areApart() {
    const meets = this.effects.some(({ kind, about }) => kind === "joined" && about === MEET);
    return this.adventure.teams.length > 0 && !meets && !this.state.has("joined", MEET);
  }

  /** The team whose cards have been entered on this phone; none if it has served several, or none yet. */
  get team() {
    const named = new Set(this.moves.map((move) => (move.kind === "hidden" ? move.answer : move.target)));
    const teams = new Set(
      this.adventure.cards.filter(({ name, team }) => team && named.has(name)).map(({ team }) => team),
    );
    return teams.size === 1 ? [...teams][0] : "";
  }

  /**
   * Whether the team can have had this card. A penalty can come of any wrong sum.
   * @param {number} card
   */
  mayHold(card) {
    return possiblyTurned(this.adventure, this.state).has(card) || this.adventure.cards[card].type === "penalty";
  }

  /** @param {number} card */
  isGone(card) {
    return this.effects.some(({ kind, about, after }) => kind === "discarded" && about === card && !after.length);
  }

  /** @param {number} host @param {number} card */
  canFind(host, card) {
    const { cards } = this.adventure;
    if (joining([cards[host], cards[card]]).length && this.areApart) return false;
    return !certainlyTurned(this.adventure, this.state).has(card);
  }

  /**
   * Returns what is hidden, but only on cards that the team has had for certain, so that naming one gives nothing
   * away.
   */
  hidden() {
    const { areApart, team } = this;
    const isOwn = (/** @type {number} */ card) => !areApart || ["", team].includes(this.adventure.cards[card].team);
    const held = [...certainlyTurned(this.adventure, this.state)].filter((card) => isOwn(card) && !this.isGone(card));
    return held.flatMap((host) => this.untoldOn(host));
  }

  /** @param {number} host */
  untoldOn(host) {
    return this.hiddenOn(host).filter(({ name }) => (this.helped.get(name) ?? 0) < 2);
  }

  /**
   * Helps with a hidden number. Players say which card they are looking at, and its name is the move's answer.
   * @param {WholeMove} move
   */
  help(move) {
    const { cards } = this.adventure;
    const host = this.index(move.answer);
    if (host < 0) {
      // A move that names no card is about the thing that it names, wherever that is hidden.
      const anywhere = move.target ? [...cards.keys()].flatMap((card) => this.hiddenOn(card)) : [];
      return super.help(move, anywhere);
    }
    if (!possiblyTurned(this.adventure, this.state).has(host)) throw new Refusal("not_on_table");
    const untold = this.untoldOn(host);
    if (untold.length) return super.help(move, untold);
    return newsOf("none", "nothing_hidden_on", { values: { card: label(cards[host]) } });
  }
}
