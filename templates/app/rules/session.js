// One game with the table in view: the twin of runtime/escape/session.py. Both play the games in tests/conformance.json.
/** @import {News} from "#app/rules/news.js" */
/** @import {Cause} from "#app/rules/timer.js" */
/** @import {Adventure, Move, Puzzle, Spot, Table, Value} from "#app/rules/types.js" */
import { upgradedMove } from "#app/rules/migrations.js";
import { adding, amountOf, heldWhen, isRiddle, joining, label, notation, valuesOf } from "#app/rules/adventure.js";
import { canonical } from "#app/widgets/table.js";
import { State, ascending } from "#app/rules/facts.js";
import { match, noteWhatWasMissed, wronglyAnswered } from "#app/rules/matching.js";
import { newsOf } from "#app/rules/news.js";
import { Refusal } from "#app/refusal.js";
import { Rules } from "#app/rules/rules.js";
import { isACode, marksOf } from "#app/answers/form.js";
import { plainDigits } from "#app/answers/digits.js";
import { Timer, total } from "#app/rules/timer.js";

/**
 * @typedef {Move & {target: string, answer: string}} WholeMove
 * @typedef {{host: number, name: string, label: string, spot: Spot}} Hidden a number or a modifier, still to be found
 */

/** An adventure as it is being played, with the whole table in view. */
export class Session {
  /** @param {Adventure} adventure */
  constructor(adventure) {
    this.adventure = adventure;
    this.rules = new Rules(adventure);
    this.values = valuesOf(adventure);
    this.state = new State();
    this.timer = new Timer(adventure.seconds);
    this.unfound = new Set(adventure.modifiers.filter(({ hidden }) => hidden).map(({ name }) => name));
    /** @type {Map<string, number>} */ this.hints = new Map();
    /** @type {Map<string, number>} */ this.helped = new Map();
    /** @type {Map<string, number>} the state of each machine that has moved */ this.standing = new Map();
    /** @type {Map<string, string>} the last wrong answer to each machine */ this.mistaken = new Map();
    this.fitted = 0; // hints given besides the designer's
    /** @type {Set<string>} */ this.rewarded = new Set();
    /** @type {WholeMove[]} */ this.moves = [];
    /** @type {News[]} what each of the moves brought */ this.news = [];
    this.open();
  }

  open() {
    this.become(this.rules.start, newsOf("start"));
  }

  /**
   * Plays saved moves in this session, which must be fresh, and returns it.
   * @param {Move[]} moves @param {number} elapsed
   * @param {boolean} isJoint from several phones, which may both have done what can be done only once
   */
  replay(moves, elapsed, isJoint = false) {
    for (const move of moves) {
      if (!this.ending) this.timer.elapsed = move.at ?? 0;
      try {
        this.play(upgradedMove(move, this.adventure));
      } catch (error) {
        if (!(isJoint && error instanceof Refusal)) throw error;
        this.moves.push({ target: "", answer: "", ...move });
        this.news.push(this.ending ? newsOf("none") : this.overtakenNews(move));
      }
    }
    // A team's time is that of its end, though another of its phones may have gone on.
    if (!(isJoint && this.ending)) this.timer.elapsed = elapsed;
    return this;
  }

  /**
   * Returns the news of a move that another phone had made needless. A wrong answer and a hint count all the same.
   * @param {Move} move
   */
  overtakenNews({ kind, result }) {
    if (kind === "machine" && result === "wrong")
      return this.lose("machine", this.adventure.penalties.machine, newsOf("wrong", "wrong_answer"));
    if (result !== "hint") return newsOf("none");
    this.fitted++;
    return newsOf("hint", "solved_already");
  }

  get reached() {
    return this.state.ending === null ? null : this.adventure.endings[this.state.ending];
  }

  get ending() {
    return this.state.won ? "won" : this.state.over ? "lost" : "";
  }

  get hintsTaken() {
    return total(this.hints.values()) + this.fitted;
  }

  stars(timed = true) {
    const { overtime, hints } = this.adventure.stars;
    const lost = (timed ? this.timer.starsLost(overtime) : 0) + hints.filter((limit) => this.hintsTaken > limit).length;
    return Math.max(0, Math.min(this.reached?.stars ?? 5, 5 - lost));
  }

  /**
   * Returns the values that the team can add. Hidden modifiers count, since typing one's number shows that it has been
   * found.
   */
  held() {
    return this.values.filter((value) => this.state.satisfies(value.when));
  }

  hidden() {
    return ascending(this.state.table).flatMap((host) => this.hiddenOn(host));
  }

  /** @param {number} host @returns {Hidden[]} */
  hiddenOn(host) {
    const { cards, modifiers } = this.adventure;
    const numbers = cards[host].hides
      .filter(
        ({ card, across }) => this.canFind(host, card) && (across === null || this.hasOtherHalf(host, across, card)),
      )
      .map((spot) => ({ host, name: cards[spot.card].name, label: label(cards[spot.card]), spot }));
    const added = modifiers.flatMap(({ card, name, value, spot }) =>
      card === host && spot && this.unfound.has(name) ? [{ host, name, label: `+${value}`, spot }] : [],
    );
    return [...numbers, ...added];
  }

  /** @param {number} host @param {number} card */
  canFind(host, card) {
    const { cards } = this.adventure;
    return this.state.inDeck(card) && this.state.satisfies(joining([cards[host], cards[card]]));
  }

  /**
   * Whether the team has the card with the other half of a number that lies across a cut.
   * @param {number} host @param {number} other @param {number} card
   */
  hasOtherHalf(host, other, card) {
    const isThere = this.isAtHand(other) && this.hasReached(this.adventure.cards[other].name);
    return (
      isThere &&
      this.canFind(other, card) &&
      this.state.satisfies(joining([host, other].map((each) => this.adventure.cards[each])))
    );
  }

  /** Lets time pass. The events that fall due happen, each at its own moment. */
  tick(seconds = 0) {
    const { timer, rules } = this;
    const news = /** @type {News[]} */ ([]);
    const end = timer.elapsed + seconds;
    while (!this.ending) {
      const coming = rules.steps.filter((step, index) => step.kind === "wait" && rules.possible(this.state, index));
      const [event] = coming.sort((a, b) => timer.due(a) - timer.due(b));
      const due = event ? timer.elapsedAt(timer.due(event)) : end + 1;
      timer.elapsed = Math.min(due, end);
      if (due > end) break;
      news.push(this.play({ kind: "event", answer: notation(event) }));
    }
    return news;
  }

  /** Throws a Refusal, and then nothing has changed. @param {Move} given */
  play(given) {
    if (this.ending) throw new Refusal("game_over");
    const move = { target: "", answer: "", ...given };
    const news = this.dispatch(move);
    this.moves.push({ ...move, at: this.timer.elapsed, result: news.result });
    this.news.push(news);
    return news;
  }

  /** @param {WholeMove} move @returns {News} */
  dispatch(move) {
    switch (move.kind) {
      case "step":
      case "event":
        return this.step(move);
      case "take":
        return this.take(move);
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
      default:
        throw new Refusal("unknown_command", { word: move.kind });
    }
  }

  /**
   * Returns the index of the card of this name, or -1 for a button or any other name.
   * @param {string | undefined} name
   */
  index(name) {
    return this.adventure.cards.findIndex((card) => card.name === name);
  }

  /** @param {State} state @param {News} news */
  become(state, news) {
    const { cards, modifiers, penalties } = this.adventure;
    const before = this.state;
    this.state = state;
    for (const kind of /** @type {const} */ (["turned", "discarded", "painted", "joined"]))
      news[kind] = state.since(before, kind);
    news.gained = modifiers.filter(
      (each) => !each.hidden && state.satisfies(heldWhen(each)) && !before.satisfies(heldWhen(each)),
    );
    // With the table in view, nobody has to press the penalty button for a card.
    const presses = total(news.turned.map((card) => cards[card].presses));
    for (let press = 0; press < presses; press++) this.lose("penalty", penalties.card, news);
    return news;
  }

  /** @param {Cause} cause @param {number} seconds @param {News} news */
  lose(cause, seconds, news) {
    this.timer.lose(cause, seconds);
    news.seconds -= seconds;
    return news;
  }

  /** @param {number} index */
  apply(index) {
    const { answers, says, sound, seconds, clock, costs, earns } = this.rules.steps[index];
    this.timer.note(index, this.rules.steps[index]);
    const news = this.follow(index, newsOf("right", answers.length ? "right" : "", { says, sound, seconds, clock }));
    const counted = this.adventure.counters.map(({ title }, counter) => ({
      title,
      paid: amountOf(costs, counter),
      earned: amountOf(earns, counter),
      left: this.rules.balance(this.state, counter),
    }));
    return { ...news, counted: counted.filter(({ paid, earned }) => paid || earned) };
  }

  /**
   * Throws a Refusal if the team cannot pay for a step. A saved move was paid for when it was made.
   * @param {number} step @param {Move} move
   */
  requirePayment(step, move) {
    const cost = !move.result && this.rules.unpayable(this.state, step);
    if (!cost) return;
    const { title } = this.adventure.counters[cost.counter];
    throw new Refusal("cannot_pay", { title, amount: cost.amount, left: this.rules.balance(this.state, cost.counter) });
  }

  /**
   * Does to the table what a step does, and adds that to the news.
   * @param {number} step @param {News} news
   */
  follow(step, news) {
    return this.become(this.rules.take(this.state, step), news);
  }

  /** @param {WholeMove} move */
  step({ answer }) {
    const rows = this.rules.named(answer);
    const step = rows.find((row) => this.rules.possible(this.state, row));
    if (step === undefined) throw new Refusal(rows.length ? "step_not_possible" : "no_such_step", { step: answer });
    return this.apply(step);
  }

  /**
   * Takes the card of a number that was spotted, worked out from a riddle, or added up in someone's head.
   * @param {WholeMove} move
   */
  take({ target }) {
    const { state, rules, adventure } = this;
    const card = this.index(target);
    const isSpotted = this.hidden().some(({ name }) => name === target);
    if (card < 0 && isSpotted) {
      this.unfound.delete(target);
      return newsOf("right", "", { gained: adventure.modifiers.filter(({ name }) => name === target) });
    }
    if (card < 0 || !state.inDeck(card)) throw new Refusal("not_in_deck");
    const riddles = [...rules.steps.keys()].filter((index) => {
      const step = rules.steps[index];
      return (
        isRiddle(step) && step.reveals[0] === card && state.onTable(step.card ?? 0) && state.satisfies(step.enforced)
      );
    });
    if (riddles.length) return this.apply(riddles.find((step) => rules.possible(state, step)) ?? riddles[0]);
    const held = this.held();
    const isSum = held.some((a) =>
      held.some((b) => a.number + b.number === adventure.cards[card].number && this.mayAdd(a, b, card)),
    );
    if (!isSum && !isSpotted) throw new Refusal("no_way_there");
    return this.become(rules.turn(state, [card]), newsOf("right"));
  }

  /** @param {Value} first @param {Value} second @param {number | null} card */
  mayAdd(first, second, card) {
    return first.colour !== second.colour && this.state.satisfies(adding(this.adventure, first, second, card));
  }

  /** @param {WholeMove} move */
  sum(move) {
    if (!/^[0-9]{1,9}\+[0-9]{1,9}$/.test(move.answer)) throw new Refusal("usage", { example: "11+35" });
    const numbers = move.answer.split("+").map(Number);
    const [firsts, seconds] = numbers.map((number) => {
      const found = this.held().filter((value) => value.number === number);
      if (!found.length) throw new Refusal("not_held", { number });
      return found;
    });
    const unlike = firsts.flatMap((a) => seconds.filter((b) => a.colour !== b.colour).map((b) => [a, b]));
    if (!unlike.length) throw new Refusal("golden_rule");
    const pairs = unlike.filter(([a, b]) => this.mayAdd(a, b, null));
    if (!pairs.length) throw new Refusal("other_team");
    for (const { name } of pairs[0]) this.unfound.delete(name);
    const card = this.adventure.cards.findIndex((each) => each.number === total(numbers));
    if (card < 0 || !this.state.inDeck(card) || !pairs.some(([a, b]) => this.mayAdd(a, b, card))) {
      const values = { sum: move.answer.replace("+", " + "), total: total(numbers) };
      return newsOf("wrong", "sum_misses", { values });
    }
    move.target = this.adventure.cards[card].name;
    return this.become(this.rules.turn(this.state, [card]), newsOf("right"));
  }

  /** @param {WholeMove} move */
  code(move) {
    move.answer = plainDigits(move.answer);
    if (!/^[0-9]{4}$/.test(move.answer)) throw new Refusal("four_digits");
    const locks = this.adventure.cards.filter(({ type, name }) => type === "code" && ["", name].includes(move.target));
    return this.answer(locks, move, "code", "wrong_code");
  }

  /** @param {WholeMove} move */
  machine(move) {
    const machine = this.atHand(move.target);
    if (!machine.widget) throw new Refusal("not_a_machine");
    if (!move.result) move.answer = canonical(machine.widget, move.answer);
    const { widget } = machine;
    const prompt = widget.boxes.length && isACode(widget) ? "enter_digits" : `enter_${widget.kind}`;
    if (!move.answer) throw new Refusal(widget.table ? "no_such_press" : prompt);
    if (widget.table) return this.press(machine, widget.table, move);
    const news = widget.boxes.length
      ? this.mark(machine, widget, move)
      : this.answer([machine], move, "machine", "wrong_answer");
    this.mistaken.set(machine.name, news.result === "wrong" ? move.answer : "");
    if (!move.result && ["wrong", "almost"].includes(news.result)) noteWhatWasMissed(machine, this.rules.steps, move);
    return news;
  }

  /**
   * Marks the answers to a lock's questions. The team is told which typed answers are not right. To learn that of a
   * choice, it must take a hint.
   * @param {Puzzle} machine @param {import("#app/rules/types.js").Widget} widget @param {WholeMove} move
   */
  mark(machine, widget, move) {
    const marks = marksOf(widget, move.answer);
    const faulty = widget.boxes.filter((_, n) => marks[n] && marks[n].result !== "right");
    const typed = new Set(faulty.filter(({ right }) => right[0].form !== "digits").map(({ question }) => question));
    const values = { numbers: [...typed].join(", ") };
    const isAlmost = faulty.length > 0 && marks.every(({ result }) => result !== "wrong");
    if (move.result === "almost" || (!move.result && isAlmost)) return newsOf("almost", "almost", { values });
    const news = this.answer([machine], move, "machine", "wrong_answer");
    if (news.result !== "wrong" || !typed.size) return news;
    const says = marks.find((each) => each.says)?.says ?? "";
    return { ...news, phrase: "look_again", values, says };
  }

  /**
   * Presses a control of a machine that moves. The machine stays as it is left, and stops at its goal.
   * @param {Puzzle} machine @param {Table} table @param {WholeMove} move
   */
  press({ name, widget, solutions: [step] }, table, move) {
    if (this.state.has("done", step)) return this.again(step);
    this.requirePayment(step, move);
    let state = this.standing.get(name) ?? 0;
    const notes = [];
    for (const press of move.answer.split(" ")) {
      const position = table.presses.indexOf(press);
      const note = widget?.texts[table.notes[state]?.[position]];
      if (note) notes.push(note);
      state = table.after[state][position] ?? 0;
      if (table.left[state] === 0) break;
    }
    this.standing.set(name, state);
    if (table.left[state] !== 0 || !this.state.satisfies(this.rules.steps[step].enforced))
      return newsOf("moved", "", { notes });
    move.match = 1;
    return { ...this.apply(step), notes };
  }

  /**
   * Returns a hint for where the team stands: the questions that its last answer had wrong, or a machine's next press.
   * @param {Puzzle} puzzle
   */
  fittedHint(puzzle) {
    const { name, solutions, widget, hints } = puzzle;
    const step = solutions.find((each) => !this.state.has("done", each));
    if (step === undefined) return null;
    const wrong = wronglyAnswered(puzzle, this.rules.steps[step], this.mistaken.get(name) ?? "");
    this.mistaken.delete(name);
    if (wrong.length)
      return newsOf("hint", "think_again", {
        values: { numbers: wrong.map(({ number, label }) => label || number).join(", ") },
      });
    if (!widget?.table || (this.hints.get(name) ?? 0) < hints.length) return null;
    const { after, left, presses } = widget.table;
    const state = this.standing.get(name) ?? 0;
    const best = after[state].findIndex((other) => left[other] >= 0 && left[other] < left[state]);
    const press = widget.labels[best] ?? presses[best];
    return best < 0 ? newsOf("hint", "next_reset") : newsOf("hint", "next_press", { values: { press } });
  }

  /** @param {Puzzle[]} puzzles @param {WholeMove} move @param {"code" | "machine"} cause @param {string} wrong */
  answer(puzzles, move, cause, wrong) {
    // A saved answer stays what it was then, whether or not its card had been reached.
    const reached = puzzles.filter(({ name }) => move.result || this.hasReached(name));
    const found = match(reached, this.rules.steps, this.state, move);
    const early = !found && !move.result && match(puzzles, this.rules.steps, this.state, move);
    if (early) move.target = early.puzzle.name;
    if (early || move.result === "early") return newsOf("early", "too_early");
    if (!found) {
      if (move.result && move.result !== "wrong") throw new Refusal(wrong); // a saved answer that no longer fits anything
      return this.lose(cause, this.adventure.penalties[cause], newsOf("wrong", wrong));
    }
    const { result, puzzle, position } = found;
    Object.assign(move, { target: puzzle.name, match: position + 1 });
    if (result === "reply") return this.reply(puzzle, position, cause);
    const step = puzzle.solutions[position];
    if (result === "again") return this.again(step);
    this.requirePayment(step, move);
    return this.apply(step);
  }

  /** Whether the team has had this card. A button is always there. @param {string} name */
  hasReached(name) {
    const card = this.index(name);
    return card < 0 || this.state.has("turned", card);
  }

  /** @param {number} step */
  again(step) {
    return newsOf("again", "solved_already", { says: this.rules.steps[step].says });
  }

  /** @param {Puzzle} puzzle @param {number} position @param {Cause} cause */
  reply(puzzle, position, cause) {
    const { ending, says, sound, seconds } = puzzle.replies[position];
    if (ending !== null)
      this.state = this.state.adding([{ kind: this.adventure.endings[ending].loses ? "loss" : "win", about: ending }]);
    const news = newsOf("reply", says ? "" : "nothing_happens", { says, sound });
    if (seconds < 0) return this.lose(cause, -seconds, news);
    if (this.rewarded.has(`${puzzle.name} ${position}`)) return news;
    this.rewarded.add(`${puzzle.name} ${position}`);
    this.timer.lost.story -= seconds;
    return { ...news, seconds };
  }

  /** @param {number} card */
  isAtHand(card) {
    return this.state.onTable(card);
  }

  /** @param {string} name @returns {Puzzle} */
  atHand(name) {
    const { cards, buttons } = this.adventure;
    const card = this.index(name);
    const puzzle = card < 0 ? buttons.find((button) => button.name === name) : cards[card];
    if (!puzzle || (card >= 0 && !this.isAtHand(card))) throw new Refusal("not_on_table");
    return puzzle;
  }

  /** @param {Puzzle} puzzle */
  hint(puzzle) {
    const { name, title, hints } = puzzle;
    const fitted = this.fittedHint(puzzle);
    if (fitted) {
      this.fitted++;
      return fitted;
    }
    if (!hints.length) return newsOf("none", "no_hint");
    const given = this.hints.get(name) ?? 0;
    const tier = Math.min(given + 1, hints.length);
    this.hints.set(name, tier);
    const about = this.index(name) < 0 ? title || name : label(this.adventure.cards[this.index(name)]);
    const values = { tier, tiers: hints.length, about };
    return newsOf(tier > given ? "hint" : "again", "hint_for", { values, says: hints[tier - 1] });
  }

  /**
   * Helps with a hidden number: first where to look, then the number itself. The target, if given, is what is hidden.
   * @param {WholeMove} move
   */
  help(move, among = this.hidden()) {
    const hidden = among.find(({ name }) => ["", name].includes(move.target));
    if (!hidden) return newsOf("none", "nothing_hidden");
    const card = label(this.adventure.cards[hidden.host]);
    const asked = (this.helped.get(hidden.name) ?? 0) + 1;
    this.helped.set(hidden.name, asked);
    move.target = hidden.name;
    if (asked === 1) return newsOf("help", "hidden_on", { values: { card }, says: hidden.spot.hint });
    this.unfound.delete(hidden.name);
    return newsOf(asked === 2 ? "help" : "again", "hidden_number", { values: { card, number: hidden.label } });
  }
}
