// The twin of runtime/deduction/round.py and of the Leader in runtime/deduction/links.py.
/** @import {ClueDeck, Move, Picture} from "#app/rules/types.js" */
import { Refusal } from "#app/refusal.js";

export const COLOURS = ["green", "yellow", "red"];

/**
 * Returns the colour of the link between two cards, by the tags that they share.
 * @param {Picture} first @param {Picture} second
 */
export function link(first, second) {
  const weight = (/** @type {number} */ rank) => (rank < 0 ? 0 : Math.max(1, 3 - rank));
  const strength = first.tags.reduce((sum, tag, rank) => sum + weight(rank) * weight(second.tags.indexOf(tag)), 0);
  return strength >= 6 ? "green" : strength >= 2 ? "yellow" : "red";
}

/**
 * Returns a shuffled pile. The shuffle is the same as in Python, so that a seed is the same game everywhere.
 * @param {number} size @param {number} seed
 */
export function deal(size, seed) {
  let state = seed >>> 0;
  const below = (/** @type {number} */ limit) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % limit;
  };
  const pile = Array.from({ length: size }, (_, card) => card);
  for (let last = size - 1; last > 0; last--) {
    const other = below(last + 1);
    [pile[last], pile[other]] = [pile[other], pile[last]];
  }
  return pile;
}

/** The turns and their clock, which is all that the companion needs. */
export class Turns {
  /** @param {ClueDeck} deck */
  constructor(deck) {
    this.deck = deck;
    this.turn = 1;
    this.phase = "work";
    this.elapsed = 0;
    this.deadline = deck.rules.seconds;
    this.leaderDone = false;
    this.travelersDone = false;
    this.outcome = ""; // "won", "key" or "time"
    /** @type {Move[]} */ this.moves = [];
  }

  get ending() {
    return this.outcome && (this.outcome === "won" ? "won" : "lost");
  }

  get last() {
    return this.turn === this.deck.rules.remove.length;
  }

  /** @param {number} seconds */
  tick(seconds) {
    const end = this.elapsed + seconds;
    while (!this.outcome && end >= this.deadline) {
      this.elapsed = this.deadline;
      this.play({ kind: this.phase === "pause" ? "next" : "time" });
    }
    if (!this.outcome) this.elapsed = end;
  }

  /** @param {Move[]} moves @param {number} elapsed */
  replay(moves, elapsed) {
    for (const move of moves) {
      this.elapsed = move.at ?? 0;
      this.play(move);
    }
    this.elapsed = elapsed;
    return this;
  }

  /** @param {Move} move */
  play(move) {
    if (this.outcome) throw new Refusal("game_over");
    if (move.kind === "time") this.outcome = "time";
    else if (move.kind === "next") this.next();
    else this.act(move.kind, (move.answer ?? "").split(" ").filter(Boolean));
    this.moves.push({ ...move, at: this.elapsed });
    if (this.phase === "work" && this.leaderDone && this.travelersDone) this.close();
  }

  /** @param {string} kind @param {string[]} _words */
  // eslint-disable-next-line no-unused-vars
  act(kind, _words) {
    if (kind === "leader") this.leaderDone = true;
    if (kind === "travelers") this.travelersDone = true;
    if (kind === "key" || kind === "won") this.outcome = kind;
  }

  close() {
    this.phase = "pause";
    // Only the Leader can say whether the Key is still there, so the game waits for that.
    this.deadline = Infinity;
  }

  next() {
    if (this.phase !== "pause") throw new Refusal("not_now");
    this.turn += 1;
    this.phase = "work";
    this.deadline = this.elapsed + this.deck.rules.seconds;
    this.leaderDone = this.travelersDone = false;
  }
}

/** A whole game, with its cards. */
export class Round extends Turns {
  /** @param {ClueDeck} deck @param {number} seed */
  constructor(deck, seed) {
    super(deck);
    this.pile = deal(deck.cards.length, seed);
    this.key = this.pile[0];
    this.explore = this.pile.splice(0, deck.rules.explore).sort((a, b) => deck.cards[a].number - deck.cards[b].number);
    this.phase = "first";
    this.bonus = deck.rules.bonus;
    /** The cards that the Leader has to rate. */
    this.drawn = this.pile.splice(0, 1);
    /** @type {[number, string][]} */ this.offer = [];
    /** @type {[number, string][]} */ this.clues = [];
    /** @type {Map<number, string>} */ this.zones = new Map();
    /** @type {number[]} */ this.removed = [];
  }

  /** @param {string} kind @param {string[]} words */
  act(kind, words) {
    if (kind === "rate") this.rate(words);
    else if (kind === "pick") this.pick(words.map(Number));
    else if (kind === "sort") this.sort(words);
    else if (kind === "remove") this.remove(words);
    else throw new Refusal("unknown_command", { word: kind });
  }

  /** @param {string[]} colours */
  rate(colours) {
    if (!this.drawn.length) throw new Refusal("not_now");
    if (colours.length !== this.drawn.length || !colours.every((colour) => COLOURS.includes(colour))) {
      throw new Refusal("rate_each", { count: this.drawn.length });
    }
    const rated = this.drawn.map((card, n) => /** @type {[number, string]} */ ([card, colours[n]]));
    if (this.phase === "first") this.work(rated);
    else [this.offer, this.drawn, this.leaderDone] = [rated, [], true];
  }

  /** @param {number[]} positions */
  pick(positions) {
    if (this.phase !== "pick") throw new Refusal("not_now");
    const valid = new Set(positions.filter((position) => this.offer[position - 1]));
    if (valid.size !== positions.length || !valid.size || valid.size > 2)
      throw new Refusal("pick_one", { count: this.offer.length });
    if (valid.size > 1 + this.bonus) throw new Refusal("no_bonus");
    this.bonus -= valid.size - 1;
    this.work(positions.map((position) => this.offer[position - 1]));
  }

  /** @param {[number, string][]} clues */
  work(clues) {
    this.clues.push(...clues);
    this.phase = "work";
    this.offer = [];
    this.leaderDone = this.last;
    this.drawn = this.last ? [] : this.pile.splice(0, this.deck.rules.offer);
  }

  /** @param {string[]} numbers */
  laidOut(numbers) {
    return numbers.map((number) => {
      const card = this.explore.find((each) => String(this.deck.cards[each].number) === number);
      if (card === undefined) throw new Refusal("not_on_table");
      return card;
    });
  }

  /** @param {string[]} words */
  sort(words) {
    const zone = words.at(-1) ?? "";
    if (!COLOURS.includes(zone) || words.length < 2) throw new Refusal("usage", { example: "sort 12 green" });
    for (const card of this.laidOut(words.slice(0, -1))) this.zones.set(card, zone);
  }

  /** @param {string[]} numbers */
  remove(numbers) {
    if (this.phase !== "work" || this.travelersDone) throw new Refusal("not_now");
    const cards = new Set(this.laidOut(numbers));
    const count = this.deck.rules.remove[this.turn - 1];
    if (cards.size !== count || numbers.length !== count) throw new Refusal("remove_count", { count });
    this.removed.push(...cards);
    this.explore = this.explore.filter((card) => !cards.has(card));
    this.travelersDone = true;
  }

  close() {
    super.close();
    if (!this.last) this.deadline = this.elapsed + this.deck.rules.pause;
    this.outcome = this.removed.includes(this.key) ? "key" : this.last ? "won" : "";
  }

  next() {
    super.next();
    this.phase = "pick";
  }
}
