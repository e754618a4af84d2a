// The puzzles that the chosen card carries or opens with: their level, their cards, their data and their one answer.
/** @import {Edit, Game, Place, Shape} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { dropPuzzle } from "#studio/answer_tools.js";
import { cross } from "#studio/fields.js";
import { form, rebuild } from "#studio/forms.js";
import {
  cardOptions,
  choiceName,
  inOwnWords,
  keyName,
  select,
  shapeAt,
  solutionsOf,
  thingName,
} from "#studio/names.js";
import { RulesEditor } from "#studio/rules_editor.js";
import { labelled } from "#studio/prompts.js";

/** @typedef {{on: string, solution: number, kind: string, level: number, answer: string, is_proved: boolean,
 *   pieces?: Record<string, any>}} PlacedPuzzle */

const RULES = ["impossible-puzzle", "ambiguous-puzzle", "wrong-answer", "needless-piece"];
const OF_DEALING = ["pieces", "seed", "things", "words", "questions"];
const FACTS = ["same", "differ", "before", "beside"];

class Puzzle {
  /** @param {Game} game @param {PlacedPuzzle} posed */
  constructor(game, posed) {
    this.game = game;
    this.posed = posed;
    /** @type {Place} */ this.solution = [
      game.cards.includes(posed.on) ? "cards" : "buttons",
      posed.on,
      "solutions",
      posed.solution - 1,
    ];
    this.place = [...this.solution, "puzzle"];
    this.written = game.get(this.place) ?? {};
    /** @type {RulesEditor | null} once it has been drawn */ this.rules = null;
    /** @type {Record<string, any>} */ this.pieces = this.written.given ?? posed.pieces ?? {};
    /** @type {string[]} */ this.cards = this.written.pieces ?? Object.keys(this.pieces);
  }

  /**
   * Returns the edits that give a puzzle these pieces. A dealt puzzle that is edited becomes the designer's own.
   * @param {Record<string, any>} given @returns {Edit[]}
   */
  giving(given) {
    const kept = Object.entries(this.written).filter(([key]) => !OF_DEALING.includes(key));
    return [{ do: "set", place: this.place, value: { ...Object.fromEntries(kept), given } }];
  }

  /** @param {object} keys of the chosen card's piece */
  change(keys) {
    const { game, pieces } = this;
    game.edit(this.giving({ ...pieces, [game.selected]: { ...pieces[game.selected], ...keys } }));
  }

  /** @param {string} from @param {string} to */
  move(from, to) {
    const { game, written, place } = this;
    const moved = (/** @type {string} */ card) => (card === from ? to : card === to ? from : card);
    const given = Object.fromEntries(Object.entries(this.pieces).map(([card, data]) => [moved(card), data]));
    game.edit(
      written.given ? this.giving(given) : [{ do: "set", place: [...place, "pieces"], value: this.cards.map(moved) }],
    );
  }

  dealing() {
    const { game, place, posed } = this;
    const levels = ["1", "2", "3"].map((level) => /** @type {[string, string]} */ ([level, t(`level_${level}`)]));
    const again = () => game.set([...place, "seed"], 1 + Math.floor(Math.random() * 99999));
    return h(
      "div",
      { class: "row tight" },
      select(levels, String(posed.level), (level) => game.set([...place, "level"], level), {
        "aria-label": keyName("level"),
      }),
      button(t("deal_again"), again),
      posed.pieces && button(t("edit_by_hand"), () => game.edit(this.giving(this.pieces))),
    );
  }

  /** @param {number} rows @param {number} columns @param {(row: number, column: number) => [boolean, string, () => void]} cell */
  squares(rows, columns, cell) {
    const squares = Array.from({ length: rows * columns }, (_, n) => {
      const row = 1 + Math.floor(n / columns);
      const column = 1 + (n % columns);
      const [isSet, text, click] = cell(row, column);
      const name = t("square", { row, column });
      return button(text, click, { class: "small", "aria-pressed": isSet, "aria-label": name, "data-focus": name });
    });
    return h("div", { class: `squares ${this.posed.kind}`, style: `--columns:${columns}` }, squares);
  }

  /** @param {string[]} rows */
  walls(rows) {
    const squares = this.squares(rows.length, rows[0].length, (row, column) => {
      const tile = rows[row - 1][column - 1] ?? "";
      const changed = rows[row - 1].slice(0, column - 1) + (tile === "#" ? "." : "#") + rows[row - 1].slice(column);
      return [
        tile === "#",
        tile.replace(/[#.]/, ""),
        () => "#.".includes(tile) && this.change({ rows: rows.with(row - 1, changed) }),
      ];
    });
    return [h("small", { class: "soft" }, t("click_walls")), squares];
  }

  /** @param {unknown[][]} holes */
  holes(holes) {
    /** @type {string[]} */ const rows = Object.values(this.pieces).find((piece) => piece.rows)?.rows ?? [""];
    const squares = this.squares(rows.length, rows[0].length, (row, column) => {
      const others = holes.filter((hole) => String(hole) !== `${row},${column}`);
      const isOpen = others.length < holes.length;
      return [
        isOpen,
        rows[row - 1][column - 1],
        () => this.change({ holes: isOpen ? others : [...holes, [row, column]] }),
      ];
    });
    return [h("small", { class: "soft" }, t("click_holes")), squares];
  }

  /** @param {Record<string, string[]>[]} facts */
  facts(facts) {
    const values = Object.values(this.pieces).flatMap((piece) => Object.values(piece.groups ?? {}).flat());
    const options = values.map((value) => /** @type {[string, string]} */ ([value, thingName(value)]));
    const hows = FACTS.map((how) => /** @type {[string, string]} */ ([how, keyName(how, "Fact")]));
    const [first, how, second] = [options, hows, options].map((each, n) =>
      select(each, each.at(n ? 0 : -1)?.[0] ?? "", () => {}, { "aria-label": `${keyName("Fact")} ${n + 1}` }),
    );
    const known = facts.map((fact, n) => {
      const [[says, pair] = ["", []]] = Object.entries(fact);
      const text = `${thingName(pair[0])} ${keyName(says, "Fact")} ${thingName(pair[1])}`;
      return h(
        "span",
        { class: "chip" },
        text,
        cross(text, () => this.change({ facts: facts.toSpliced(n, 1) })),
      );
    });
    const add = () => this.change({ facts: [...facts, { [how.value]: [first.value, second.value] }] });
    return [
      h("div", { class: "row tight" }, known),
      h("div", { class: "row tight" }, first, how, second, button(t("add_fact"), add)),
    ];
  }

  data() {
    const { game, written, posed } = this;
    const piece = this.pieces[game.selected];
    const shape = /** @type {Shape} */ (shapeAt(game, this.place));
    if (posed.kind === "rules") {
      this.rules = new RulesEditor(game, this.place);
      return [
        only(game, shape, this.place, ["unknowns", "ask"]),
        this.rules.element,
        only(game, shape, this.place, ["labels"]),
      ];
    }
    if (posed.kind === "maze" && piece?.rows?.length) return this.walls(piece.rows);
    if (posed.kind === "overlay" && piece && !piece.rows) return this.holes(piece.holes ?? []);
    if (posed.kind === "logic" && piece) return this.facts(piece.facts ?? []);
    if (written.given && piece)
      return [
        only(
          game,
          /** @type {Shape} */ (shape.keys.given.item),
          [...this.place, "given", game.selected],
          Object.keys(piece),
        ),
        legendOf(piece),
      ];
    const looks = { cipher: "alphabet", words: "words", quiz: "questions" }[posed.kind];
    return looks && !written.given && game.selected !== posed.on ? [only(game, shape, this.place, [looks])] : [];
  }

  draw() {
    const { game, written, posed } = this;
    const isDealt = !written.given && posed.kind !== "rules";
    const places = this.cards.map((card, n) =>
      labelled(
        t("piece_on", { number: n + 1 }),
        select(cardOptions(game), card, (to) => this.move(card, to)),
      ),
    );
    return [
      h("h3", {}, choiceName(posed.kind)),
      isDealt && this.dealing(),
      ...this.data(),
      posed.kind !== "rules" && h("div", { class: "row tight" }, places),
      this.placeOnArt(),
      h(
        "div",
        { class: "row" },
        button(t("drop_puzzle"), () => dropPuzzle(game, this.solution), { class: "quiet soft" }),
      ),
    ];
  }

  /** Makes the box that says whether the chosen card's piece is drawn straight on its art. */
  placeOnArt() {
    const { game, cards, posed } = this;
    const place = [...this.place, "places", game.selected];
    const joinsOthers = ["maze", "overlay"].includes(posed.kind) && cards.length > 1;
    if (!cards.includes(game.selected) || joinsOthers) return null;
    const isPlaced = game.keysAt(place.slice(0, -1)).includes(game.selected);
    const box = h("input", { type: "checkbox", checked: isPlaced, "data-focus": "on art" });
    box.addEventListener("change", () => game.set(place, box.checked ? { at: [0.5, 0.5] } : null));
    const shape = /** @type {Shape} */ (shapeAt(game, place));
    const measures = isPlaced && only(game, shape, place, ["size", "height", "angle", "ground"]);
    return h("div", { class: "stack tight" }, h("label", { class: "tick" }, box, t("piece_on_art")), measures);
  }

  verdict() {
    const { game, posed } = this;
    const { findings, puzzles = [], proved } = game.state.review;
    if (game.isBusy || !game.online || (game.verdict === "checking" && !proved))
      return [h("p", {}, t(game.online ? "verdict_checking" : "verdict_offline"))];
    const lacks = ["unknowns", "ask", "given"].find((key) => !game.get([...this.place, key]));
    if (posed.kind === "rules" && lacks) return [h("p", {}, t(`rule_next_${lacks}`))];
    const own = findings.filter(
      ({ rule, card, place }) =>
        card === posed.on && (RULES.includes(rule) || this.place.every((step, n) => place[n] === step)),
    );
    const told = own.map(({ severity, message, hint }) =>
      h("p", { class: severity === "error" ? "bad" : "" }, inOwnWords(game, `${message}. → ${hint}`)),
    );
    if (own.some(({ severity }) => severity === "error")) return told;
    // `posed` may be from before an edit that keeps the game from being checked.
    const now = puzzles.find(({ on, solution }) => on === posed.on && solution === posed.solution);
    if (!now?.is_proved) return [h("p", { class: "bad" }, t("puzzle_unchecked")), ...told];
    return [h("p", { class: "good" }, t("one_answer", { answer: now.answer })), ...told];
  }
}

/**
 * Says what the stock things that a piece's fields name are called in the user's language.
 * @param {object} piece
 */
function legendOf(piece) {
  const words = new Set(JSON.stringify(Object.values(piece)).match(/[a-z]+/g));
  const things = [...words].filter((word) => thingName(word) !== word);
  return h("small", { class: "soft" }, things.map((word) => `${word} = ${thingName(word)}`).join(", "));
}

/** @param {Game} game @param {Shape} shape @param {Place} place @param {string[]} keys */
const only = (game, shape, place, keys) =>
  form(
    game,
    { ...shape, in_view: keys, model: `${shape.model}Editor` },
    place,
    Object.keys(shape.keys).filter((key) => !keys.includes(key)),
  );

/**
 * Returns the puzzles of rules that the check has not told of, since they are unfinished or faulty.
 * @param {Game} game @param {PlacedPuzzle[]} known @returns {PlacedPuzzle[]}
 */
function unfinishedRules(game, known) {
  return solutionsOf(game)
    .filter((place) => String(game.get([...place, "puzzle", "kind"])).toLowerCase() === "rules")
    .map(([, on, , n]) => ({
      on: String(on),
      solution: Number(n) + 1,
      kind: "rules",
      level: 0,
      answer: "",
      is_proved: false,
    }))
    .filter(({ on, solution }) => !known.some((each) => each.on === on && each.solution === solution));
}

/** The editors of the puzzles on the chosen card. */
export class PuzzleEditor {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {PlacedPuzzle[]} as last known */ this.known = [];
    this.shown = "";
    /** @type {Puzzle[]} */ this.drawn = [];
    this.verdict = h("div", { role: "status" });
    this.body = h("div");
    this.element = h(
      "section",
      { class: "puzzle-editor stack tight", "aria-label": keyName("puzzle") },
      this.verdict,
      this.body,
    );
  }

  /** @param {boolean} isAnew whether the forms are being made anew */
  update(isAnew) {
    const { game } = this;
    if (game.state.review.puzzles?.length || game.verdict === "sound") this.known = game.state.review.puzzles ?? [];
    const puzzles = [...this.known, ...unfinishedRules(game, this.known)]
      .map((posed) => new Puzzle(game, posed))
      .filter(({ posed, cards, written }) => written.kind && [posed.on, ...cards].includes(game.selected));
    this.element.hidden = !puzzles.length;
    this.verdict.replaceChildren(...puzzles.flatMap((puzzle) => puzzle.verdict()));
    // What is dealt is known only after the check. Until then its walls cannot be clicked.
    const isTyping = this.body.contains(document.activeElement) && document.activeElement?.matches("input, textarea");
    const key = JSON.stringify([
      game.selected,
      puzzles.map(({ posed, written }) => (written.given || posed.kind === "rules" ? posed.kind : posed)),
    ]);
    for (const squares of this.body.querySelectorAll(".squares"))
      /** @type {HTMLElement} */ (squares).inert =
        game.isBusy || (game.verdict === "checking" && !puzzles[0]?.written.given);
    if (!isAnew && (key === this.shown || isTyping)) {
      for (const { rules } of this.drawn) rules?.update();
      return;
    }
    this.shown = key;
    this.drawn = puzzles;
    rebuild(
      this.body,
      h(
        "div",
        { class: "stack tight" },
        puzzles.flatMap((puzzle) => puzzle.draw()),
      ),
    );
  }
}
