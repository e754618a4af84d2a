// A designer's own puzzle: its unknowns and its clues, with how many answers are left and what each clue rules out.
/** @import {Game, Place} from "#studio/game.js" */
/** @import {Clue} from "#studio/rule_builder.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { remove } from "#studio/deleting.js";
import { cross, known, textField } from "#studio/fields.js";
import { cardName, cardOptions, keyName, select } from "#studio/names.js";
import { confirmEdit, labelled, renameInRules } from "#studio/prompts.js";
import { clueFor, ruleBuilder } from "#studio/rule_builder.js";
import { ask } from "#studio/server.js";

/**
 * @typedef {{answers: string[] | null, effects: {rules_out: number, examples: string[]}[],
 *   suggestions: {answer: string, rule: string}[]}} Insight see puzzles/rules/insight.py
 */

const MOST_COUNTED = 100;
const MOST_SHOWN = 6;
/** @type {Map<string, string>} the card that was last chosen for new clues, which outlasts a form */
const TARGETS = new Map();

/** @param {number} count */
const counted = (count) => (count < MOST_COUNTED ? String(count) : `${count}+`);

/** The clues of one puzzle of rules, on all its cards. */
export class RulesEditor {
  /** @param {Game} game @param {Place} place of the puzzle */
  constructor(game, place) {
    this.game = game;
    this.place = place;
    this.asked = "";
    this.isAsking = false;
    this.left = h("div", { class: "stack tight answers-left", role: "status" });
    /** @type {HTMLElement[]} beside each clue, in their order */ this.effects = [];
    const cards = game.keysAt([...place, "given"]);
    const view = `${game.key} ${place} ${game.selected}`;
    const usual = cards.includes(game.selected) ? game.selected : (cards[0] ?? game.selected);
    this.card = game.cards.find((card) => card === TARGETS.get(view)) ?? usual;
    const choose = (/** @type {string} */ card) => TARGETS.set(view, (this.card = card));
    const target = select(cardOptions(game), this.card, choose, { "aria-label": t("rule_card") });
    this.holder = h("div", { class: "stack tight" });
    this.renaming = h("div");
    this.element = h(
      "div",
      { class: "stack tight" },
      this.renaming,
      this.left,
      cards.map((card) => this.cluesOn(card)),
      h("label", { class: "line" }, t("rule_card"), target),
      this.holder,
    );
    /** @type {string | undefined} */ this.unknowns = "";
    this.update();
  }

  /** @param {string} card */
  cluesOn(card) {
    const { game } = this;
    const list = [...this.place, "given", card, "clues"];
    const rows = game.keysAt(list).map((_, n, all) => {
      const name = `${cardName(game, card)}, ${keyName("Clue")} ${n + 1}`;
      const reminder = h("small", { class: "bad", hidden: true }, t("rule_changed"));
      const field = (/** @type {string} */ key, /** @type {string} */ kind) => {
        const place = [...list, n, key];
        const typed = (/** @type {string} */ text) => {
          game.type(place, text.trim() ? text : null);
          reminder.hidden = key === "text";
        };
        const attributes = {
          ...known(place, `${name}: ${keyName(key)}`, " own"),
          class: kind,
          placeholder: t(`rule_no_${key}`),
        };
        return textField(String(game.get(place) ?? ""), key === "text", typed, attributes);
      };
      const effect = h("small", { class: "soft" });
      this.effects.push(effect);
      const takeOut = () => remove(game, all.length > 1 ? [...list, n] : list.slice(0, -1), name);
      return h(
        "div",
        { class: "box stack tight" },
        cross(name, takeOut),
        field("text", ""),
        field("rule", "rule"),
        reminder,
        select(cardOptions(game), card, (to) => this.move(card, n, to), {
          "aria-label": `${name}: ${t("rule_on_card")}`,
          class: "quiet soft",
        }),
        effect,
      );
    });
    return h("div", { class: "stack tight" }, h("b", {}, cardName(game, card)), rows);
  }

  /**
   * Makes the list from which an unknown is chosen to be renamed.
   * @param {string[]} names
   */
  renamer(names) {
    const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
    const choose = (/** @type {string} */ name) => {
      list.value = "";
      renameInRules(this.game, this.place, name);
    };
    const list = select([["", t("rule_rename")], ...options], "", choose, {
      class: "quiet soft",
      "aria-label": t("rule_rename"),
    });
    return list;
  }

  /** Makes the form for a rule that the lists cannot state. It needs words, unless the card is said to show it. */
  typedRule() {
    const field = (/** @type {string} */ key, /** @type {string} */ kind) =>
      h("input", { ...known(this.place, t(key), ` ${key}`), class: kind, autocomplete: "off", required: true });
    const rule = field("rule_typed", "rule");
    const words = field("rule_words", "");
    const isShown = h("input", { type: "checkbox", change: () => (words.disabled = isShown.checked) });
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.add(isShown.checked ? { rule: rule.value } : { text: words.value, rule: rule.value });
    };
    return h(
      "form",
      { class: "box stack tight", submit },
      labelled(t("rule_typed"), rule),
      labelled(t("rule_words"), words),
      h("label", { class: "tick" }, isShown, t("rule_is_shown")),
      h("div", { class: "row" }, h("button", { type: "submit" }, t("rule_add_typed"))),
    );
  }

  /**
   * Moves one clue to another card. One that has no words moves only if the designer says that this card shows it.
   * @param {string} from @param {number} position @param {string} to
   */
  move(from, position, to) {
    const { game } = this;
    const given = [...this.place, "given"];
    const own = [...given, from, "clues", position];
    const go = async () => {
      game.flush();
      await game.queue;
      const isLast = game.keysAt(own.slice(0, -1)).length === 1;
      const gone = isLast
        ? [
            [...given, from],
            [...this.place, "places", from],
          ]
        : [own];
      const clues = [...given, to, "clues"];
      game.edit([
        { do: "set", place: [...clues, game.keysAt(clues).length], value: game.get(own) },
        ...gone.map((place) => ({ do: "set", place, value: null })),
      ]);
    };
    if (game.get([...own, "text"])) return void go();
    const question = t("rule_move_wordless", { card: cardName(game, to), rule: game.get([...own, "rule"]) });
    confirmEdit(game, t("rule_on_card"), question, [t("rule_move"), go]);
  }

  /** @param {Clue} clue */
  add(clue) {
    const list = [...this.place, "given", this.card, "clues"];
    this.game.set([...list, this.game.keysAt(list).length], clue);
  }

  /** Asks what the clues leave, unless that is known. Until the answer comes, nothing is claimed. */
  async update() {
    const puzzle = this.game.saved(this.place);
    if (this.unknowns !== JSON.stringify(puzzle?.unknowns)) {
      this.unknowns = JSON.stringify(puzzle?.unknowns);
      /** @type {import("#studio/rule_builder.js").Unknowns[]} */ const unknowns = puzzle?.unknowns ?? [];
      const ready = unknowns.filter(({ names, values }) => names?.length && values?.length);
      const add = (/** @type {Clue} */ clue) => this.add(clue);
      this.holder.replaceChildren(...(ready.length ? [ruleBuilder(ready, add), this.typedRule()] : []));
      this.renaming.replaceChildren(...(ready.length ? [this.renamer(ready.flatMap(({ names = [] }) => names))] : []));
    }
    const wanted = String(this.game.saved([...this.place.slice(0, -1), "answer", 0]) ?? "");
    const question = JSON.stringify([puzzle, wanted], (key, value) => (key === "text" ? undefined : value));
    if (question === this.asked) return;
    this.asked = "";
    this.show(null);
    if (this.isAsking) return;
    this.isAsking = true;
    const reply = await ask("rules", { puzzle, wanted }).catch(() => null);
    this.isAsking = false;
    if (!reply) return;
    this.asked = question;
    this.show(reply.insight);
    this.update();
  }

  /** @param {Insight | null} insight */
  show(insight) {
    this.effects.forEach((element, n) => {
      const { rules_out = -1, examples = [] } = insight?.effects[n] ?? {};
      const values = { count: counted(rules_out), answers: examples.join(", ") };
      element.textContent = rules_out < 0 ? "" : t(rules_out ? "rule_rules_out" : "rule_rules_out_none", values);
    });
    if (!insight?.answers) return this.left.replaceChildren();
    const { answers, suggestions } = insight;
    const some = answers.slice(0, MOST_SHOWN).join(", ") + (answers.length > MOST_SHOWN ? " …" : "");
    const offers = suggestions.map(({ answer, rule }) =>
      button(t("rule_suggested", { answer, clue: clueFor(rule).text }), () => this.add(clueFor(rule)), {
        class: "repair",
      }),
    );
    this.left.replaceChildren(
      h("b", {}, t("rule_answers_left", { count: counted(answers.length) }), " ", some),
      ...offers,
    );
  }
}
