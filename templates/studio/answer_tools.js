// Having an answer worked out, from its clues or from other answers, and going back to taking it on trust.
/** @import {Game, Place} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { answerOptions, select } from "#studio/names.js";
import { confirmEdit } from "#studio/prompts.js";

/**
 * Makes the tools that stand under the answer of a solution that has no puzzle.
 * @param {Game} game @param {Place} solution @param {HTMLElement} fields in which the answer is typed
 */
export function answerTools(game, solution, fields) {
  if (game.get([...solution, "puzzle"])) return null;
  const field = fields.querySelector("input");
  const isMadeOfOthers = Boolean(field?.value.includes("{="));
  const prove = async () => {
    await game.set([...solution, "puzzle"], { kind: "rules" });
    /** @type {HTMLElement | null} */ (document.querySelector(".puzzle-editor input"))?.focus();
  };
  const proving = solution[0] === "cards" && !isMadeOfOthers && button(t("prove_answer"), prove);
  const options = answerOptions(game, solution);
  if (!field || !options.length) return h("div", { class: "row tight" }, proving);
  const note = h("small", { class: "soft", hidden: !isMadeOfOthers }, t("answer_parts"));
  const insert = (/** @type {string} */ name) => {
    field.setRangeText(`{=${name}}`, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.focus();
    field.dispatchEvent(new Event("input"));
    answers.value = "";
    note.hidden = false;
  };
  const answers = select([["", t("insert_answer")], ...options], "", insert, {
    class: "quiet soft",
    "aria-label": t("insert_answer"),
  });
  return h("div", { class: "stack tight" }, note, h("div", { class: "row tight" }, proving, answers));
}

/**
 * Asks whether a solution's puzzle is to be taken out. Its answer stays, and so does the need for its cards.
 * @param {Game} game @param {Place} solution
 */
export function dropPuzzle(game, solution) {
  const drop = () => {
    const { answer, needs = [], recalls = [], puzzle } = game.get(solution);
    const [, on, , n] = solution;
    const proved = game.state.review.puzzles?.find((each) => each.on === on && each.solution === Number(n) + 1);
    const takesAnswer = solution[0] !== "cards" || /^(code|machine)$/i.test(game.get(["cards", on, "type"]));
    /** @type {string[]} */ const cards = puzzle.pieces ?? Object.keys(puzzle.given ?? {});
    const kept = {
      answer: answer ?? (takesAnswer && proved?.is_proved ? proved.answer : null),
      needs: [...new Set([...needs, ...cards.filter((card) => card !== on && !recalls.includes(card))])],
      puzzle: null,
    };
    game.edit(Object.entries(kept).map(([key, value]) => ({ do: "set", place: [...solution, key], value })));
  };
  confirmEdit(game, t("drop_puzzle"), t("drop_puzzle_about"), [t("remove"), drop]);
}
