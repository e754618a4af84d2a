// The two ways to have an answer worked out, instead of taken on trust: from its clues, or from other answers.
/** @import {Game, Place} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { answerOptions, select } from "#studio/names.js";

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
