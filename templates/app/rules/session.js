// The twin of runtime/session.py. A blind session, for companion mode, knows only what has been solved.
/** @import {Adventure, Modifier, Move, Puzzle, Spot} from "#app/rules/types.js" */
import { Refusal } from "#app/rules/refusal.js";
import { Table, canonical, isRiddle, label, notation } from "#app/rules/table.js";
import { bareLetters, plainDigits } from "#app/rules/spelling.js";
import { maybeHidden } from "#app/rules/unseen.js";

/**
 * @typedef {{result: string, phrase: string, values: Record<string, string | number>, says: string, sound: string,
 *   seconds: number, turned: number[], discarded: number[], gained: Modifier[], about?: string}} News
 * @typedef {"penalty" | "code" | "machine" | "story"} Cause
 */

/** @param {string} result @param {string} phrase @param {Partial<News>} more @returns {News} */
function newsOf(result, phrase = "", more = {}) {
  return {
    result,
    phrase,
    values: {},
    says: "",
    sound: "",
    seconds: 0,
    turned: [],
    discarded: [],
    gained: [],
    ...more,
  };
}

/** @param {Iterable<number>} numbers */
const total = (numbers) => [...numbers].reduce((sum, number) => sum + number, 0);

/**
 * The positions of the answers that fit. A saved move means what it meant then, in whatever language.
 * @param {Move & {answer: string}} move @param {string[][]} answers @param {string[]} results
 */
function matches({ answer, result, match }, answers, results) {
  const positions = [...answers.keys()];
  if (!result) return positions.filter((position) => answers[position].includes(answer));
  if (!results.includes(result)) return [];
  if (match) return positions.filter((position) => position + 1 === match);
  // The first release recorded no match, and a text without its signs.
  return positions.filter((position) =>
    answers[position].some((each) => each === answer || bareLetters(each) === answer),
  );
}

export class Session {
  /** @param {Adventure} adventure @param {boolean} blind */
  constructor(adventure, blind = false) {
    this.adventure = adventure;
    this.blind = blind;
    this.table = new Table(adventure);
    this.elapsed = 0;
    this.defeated = false;
    this.lost = { penalty: 0, code: 0, machine: 0, story: 0 };
    this.mistakes = { penalty: 0, code: 0, machine: 0, story: 0 };
    /** @type {Map<string, number>} */ this.hints = new Map();
    /** @type {Map<number, number>} */ this.helped = new Map();
    /** @type {Move[]} */ this.moves = [];
    /** @type {News[]} */ this.log = [];
    if (!blind) this.turn([adventure.start], newsOf("start"));
  }

  /** @param {Adventure} adventure @param {boolean} blind @param {Move[]} moves @param {number} elapsed */
  static replay(adventure, blind, moves, elapsed) {
    const session = new Session(adventure, blind);
    for (const move of moves) {
      session.elapsed = move.at ?? 0;
      session.play(move);
    }
    session.elapsed = elapsed;
    return session;
  }

  /** The game without its last move and any event since. The clock is not turned back. */
  undone() {
    const last = this.moves.map((move) => move.kind !== "event").lastIndexOf(true);
    if (last < 0) throw new Refusal("nothing_to_undo");
    return Session.replay(this.adventure, this.blind, this.moves.slice(0, last), this.elapsed);
  }

  get played() {
    return Math.max(0, this.elapsed + total(Object.values(this.lost)));
  }

  get ending() {
    return this.defeated ? "lost" : this.table.won ? "won" : "";
  }

  get hintsTaken() {
    return total(this.hints.values());
  }

  stars(timed = true) {
    const { seconds, stars } = this.adventure;
    const late = timed ? stars.overtime.filter((limit) => (this.played - seconds) * 100 > limit * seconds).length : 0;
    return this.defeated ? 0 : Math.max(0, 5 - late - stars.hints.filter((limit) => this.hintsTaken > limit).length);
  }

  /** @returns {Modifier[]} */
  held() {
    const objects = this.adventure.cards.flatMap(({ name, type, number }, card) =>
      type === "red" || type === "blue" ? [{ name, colour: type, value: Number(number), card, step: null }] : [],
    );
    return [...objects, ...this.adventure.modifiers].filter((value) => this.table.holds(value));
  }

  /** @returns {[number, Spot][]} */
  hidden() {
    if (this.blind) {
      const named = this.moves.filter((move) => move.kind !== "hidden").map((move) => this.index(move.target));
      const spots = maybeHidden(
        this.adventure,
        this.table.done,
        named.filter((card) => card >= 0),
      );
      return spots.filter(([, spot]) => (this.helped.get(spot.card) ?? 0) < 2);
    }
    return this.table
      .cards()
      .flatMap((card) => this.adventure.cards[card].hides.map((spot) => /** @type {[number, Spot]} */ ([card, spot])))
      .filter(([, spot]) => this.table.inDeck(spot.card));
  }

  /** Let time pass, and the events that fall due happen, each at its own moment. */
  tick(seconds = 0) {
    const [news, end] = [/** @type {News[]} */ ([]), this.elapsed + seconds];
    while (!this.ending) {
      const event = this.adventure.steps.find((step, index) => step.kind === "wait" && this.table.possible(index));
      const due = event ? Math.max(this.elapsed, event.at - total(Object.values(this.lost))) : end + 1;
      this.elapsed = Math.min(due, end);
      if (!event || due > end) break;
      news.push(this.play({ kind: "event", answer: notation(event) }));
    }
    return news;
  }

  /** Throws a Refusal, and then nothing has changed. @param {Move} given */
  play(given) {
    if (this.ending) throw new Refusal("game_over");
    const move = { target: "", answer: "", ...given };
    const news = this.dispatch(move);
    this.moves.push({ ...move, at: this.elapsed, result: news.result });
    const worthKeeping = news.says || (this.blind && news.result === "right" && move.kind !== "finish");
    if (news.result === "hint" || news.result === "help" || (worthKeeping && news.result !== "again"))
      this.log.push(news);
    return news;
  }

  /** @param {{kind: string, target: string, answer: string}} move @returns {News} */
  dispatch(move) {
    switch (move.kind) {
      case "event":
        return this.apply(this.adventure.steps.findIndex((step) => notation(step) === move.answer));
      case "take":
        return this.take(this.index(move.target));
      case "sum":
        return this.sum(move);
      case "code":
        return this.code(move);
      case "machine":
        return this.machine(move);
      case "hint":
        return this.hint(this.atHand(move.target));
      case "hidden":
        return this.help(move);
      case "penalty":
        return this.lose("penalty", this.adventure.penalties.card, newsOf("wrong", "penalty_taken"));
      case "found":
        return newsOf("none");
      case "finish":
        this.table.won = true;
        return newsOf("right");
      default:
        throw new Refusal("unknown_command", { word: move.kind });
    }
  }

  /** @param {string | undefined} name */
  index(name) {
    return this.adventure.cards.findIndex((card) => card.name === name);
  }

  /** @param {number[]} named @param {News} news @param {number[]} discards */
  turn(named, news, discards = []) {
    if (this.blind) return Object.assign(news, { turned: named, discarded: discards });
    Object.assign(news, this.table.turn(named, discards));
    const presses = total(news.turned.map((card) => this.adventure.cards[card].presses));
    for (let press = 0; press < presses; press++) this.lose("penalty", this.adventure.penalties.card, news);
    return news;
  }

  /** @param {Cause} cause @param {number} seconds @param {News} news */
  lose(cause, seconds, news) {
    this.lost[cause] += seconds;
    this.mistakes[cause] += 1;
    news.seconds -= seconds;
    return news;
  }

  /** @param {number} index */
  apply(index) {
    const { answers, says, sound, seconds, reveals, discards, wins } = this.adventure.steps[index];
    const gained = this.adventure.modifiers.filter((modifier) => modifier.step === index);
    this.lost.story -= seconds;
    this.table.done.add(index);
    this.table.won ||= wins;
    return this.turn(
      reveals,
      newsOf("right", answers.length ? "right" : "", { says, sound, seconds, gained }),
      discards,
    );
  }

  /** @param {number} card */
  take(card) {
    const { table, adventure } = this;
    if (card < 0 || !table.inDeck(card)) throw new Refusal("not_in_deck");
    const riddles = adventure.steps.flatMap((s, index) =>
      isRiddle(s) && s.deck[0] === card && table.has(s.table[0]) ? [index] : [],
    );
    if (riddles.length) return this.apply(riddles.find((index) => table.possible(index)) ?? riddles[0]);
    const held = this.held();
    const isSum = held.some((a) =>
      held.some((b) => a.colour !== b.colour && a.value + b.value === adventure.cards[card].number),
    );
    if (!isSum && !this.hidden().some(([, spot]) => spot.card === card)) throw new Refusal("no_way_there");
    return this.turn([card], newsOf("right"));
  }

  /** @param {{target: string, answer: string}} move */
  sum(move) {
    const numbers = move.answer.split("+").map(Number);
    const colours = numbers.flatMap((number) => {
      const found = this.held().filter((value) => value.value === number);
      if (!found.length) throw new Refusal("not_held", { number });
      return found.map((value) => value.colour);
    });
    if (new Set(colours).size < 2) throw new Refusal("golden_rule");
    const card = this.adventure.cards.findIndex((each) => each.number === total(numbers));
    if (card < 0 || !this.table.inDeck(card)) {
      return newsOf("wrong", "sum_misses", { values: { sum: numbers.join(" + "), total: total(numbers) } });
    }
    move.target = this.adventure.cards[card].name;
    return this.turn([card], newsOf("right"));
  }

  /** @param {Move & {target: string, answer: string}} move */
  code(move) {
    move.answer = plainDigits(move.answer);
    if (!/^[0-9]{4}$/.test(move.answer)) throw new Refusal("four_digits");
    for (const card of this.adventure.cards) {
      const news = card.type === "code" && ["", card.name].includes(move.target) && this.attempt(card, move, "code");
      if (news) {
        move.target = card.name;
        return news;
      }
    }
    return this.wrong(move, "code", "wrong_code");
  }

  /** @param {Move & {target: string, answer: string}} move */
  machine(move) {
    const machine = this.atHand(move.target);
    if (!machine.widget) throw new Refusal("not_a_machine");
    if (!move.result) move.answer = canonical(machine.widget, move.answer);
    if (!move.answer) throw new Refusal(`enter_${machine.widget.kind}`);
    return this.attempt(machine, move, "machine") ?? this.wrong(move, "machine", "wrong_answer");
  }

  /** @param {Move} move @param {"code" | "machine"} cause @param {string} phrase */
  wrong(move, cause, phrase) {
    if (move.result && move.result !== "wrong") throw new Refusal(phrase); // a saved answer that no longer fits anything
    return this.lose(cause, this.adventure.penalties[cause], newsOf("wrong", phrase));
  }

  /**
   * A right answer works however it was found. Only a machine's own solutions keep their order.
   * @param {Puzzle} puzzle @param {Move & {answer: string}} move @param {Cause} cause
   */
  attempt(puzzle, move, cause) {
    const [steps, done] = [this.adventure.steps, this.table.done];
    const answers = puzzle.solutions.map((step) => steps[step].answers);
    const matching = matches(move, answers, ["right", "again"]).map((position) => puzzle.solutions[position]);
    const pending = puzzle.solutions.filter((step) => puzzle.widget && steps[step].answers.length && !done.has(step));
    const ready = matching.find(
      (step) => !done.has(step) && !steps[step].done.some((other) => pending.includes(other)),
    );
    const solved = ready ?? matching.filter((step) => done.has(step)).at(-1);
    if (solved !== undefined) {
      move.match = puzzle.solutions.indexOf(solved) + 1;
      return solved === ready ? this.apply(ready) : newsOf("again", "solved_already", { says: steps[solved].says });
    }
    const [position] = matches(
      move,
      puzzle.replies.map((each) => each.answers),
      ["reply"],
    );
    if (position === undefined) return null;
    const reply = puzzle.replies[position];
    move.match = position + 1;
    this.defeated = reply.loses;
    const news = newsOf("reply", reply.says ? "" : "nothing_happens", { says: reply.says, sound: reply.sound });
    if (reply.seconds < 0) return this.lose(cause, -reply.seconds, news);
    this.lost.story -= reply.seconds;
    return { ...news, seconds: reply.seconds };
  }

  /** @param {string} name @returns {Puzzle} */
  atHand(name) {
    const card = this.index(name);
    const puzzle =
      card < 0 ? this.adventure.buttons.find((button) => button.name === name) : this.adventure.cards[card];
    if (!puzzle || (card >= 0 && !this.blind && !this.table.has(card))) throw new Refusal("not_on_table");
    return puzzle;
  }

  /** @param {Puzzle} puzzle */
  hint({ name, title, hints }) {
    if (!hints.length) return newsOf("none", "no_hint");
    const given = this.hints.get(name) ?? 0;
    const tier = Math.min(given + 1, hints.length);
    this.hints.set(name, tier);
    const about = this.index(name) < 0 ? title || name : label(this.adventure.cards[this.index(name)]);
    const values = { tier, tiers: hints.length, about };
    return newsOf(tier > given ? "hint" : "again", "hint_for", { values, says: hints[tier - 1], about: name });
  }

  /** First where to look, then the number itself. @param {{target: string}} move */
  help(move) {
    const { cards } = this.adventure;
    const found = this.hidden().find(([, spot]) => !move.target || move.target === cards[spot.card].name);
    if (!found) return newsOf("none", "nothing_hidden");
    const [card, spot] = found;
    const asked = (this.helped.get(spot.card) ?? 0) + 1;
    this.helped.set(spot.card, asked);
    move.target = cards[spot.card].name;
    const values = { card: label(cards[card]), number: label(cards[spot.card]) };
    if (asked === 1)
      return newsOf("help", this.blind ? "hidden_if" : "hidden_on", { values, says: spot.hint, about: move.target });
    return newsOf(asked === 2 ? "help" : "again", "hidden_number", { values });
  }
}
