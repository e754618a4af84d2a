// The answers to a lock's questions, as one line: the twin of runtime/widgets/questions.py.
/** @import {Widget} from "#app/rules/types.js" */
import { MOST_ANSWER_CHARACTERS, MOST_CODE_DIGITS } from "#app/limits.js";
import { plainDigits } from "#app/answers/digits.js";
import { mark } from "#app/answers/marking.js";

/**
 * Whether a lock's answers are entered as one code, as they are when it has only a few choices.
 * @param {Widget} widget
 */
export const isACode = ({ boxes }) =>
  boxes.every(({ right }) => right[0].form === "digits") &&
  boxes.map(({ right }) => right[0].text).join("").length <= MOST_CODE_DIGITS;

/**
 * Returns what was typed for each box; nothing if a box has been left empty.
 * @param {Widget} widget @param {string} typed
 */
function answersIn(widget, typed) {
  const { boxes } = widget;
  if (isACode(widget)) {
    const digits = [...plainDigits(typed).replace(/[\s|,]/g, "")];
    const answers = boxes.map(({ right }) => digits.splice(0, right[0].text.length).join(""));
    const isWhole = answers.every((each, n) => /^[0-9]+$/.test(each) && each.length === boxes[n].right[0].text.length);
    return isWhole && !digits.length ? answers : [];
  }
  const separator = ["|", ";", ", "].find((each) => typed.includes(each)) ?? "|";
  const parts = boxes.length > 1 ? typed.split(separator) : [typed];
  const answers = parts.map((each) => [...each.trim().replace(/\s+/g, " ")].slice(0, MOST_ANSWER_CHARACTERS).join(""));
  return answers.length === boxes.length && answers.every(Boolean) ? answers : [];
}

/**
 * Returns the mark for each box.
 * @param {Widget} widget @param {string} typed
 */
export const marksOf = (widget, typed) =>
  answersIn(widget, typed).map((answer, n) => mark(widget.boxes[n], answer, widget.thousands, widget.near));

/**
 * Returns the answers of all boxes as the one text that a move holds.
 * @param {Widget} widget @param {string[]} answers
 */
export const joined = (widget, answers) =>
  isACode(widget) ? answers.join("") : answers.map((answer) => answer.replaceAll("|", "∣")).join(" | ");

/**
 * Returns what was typed in the form that is compared. Each right answer is spelt as the teacher spelt it.
 * @param {Widget} widget @param {string} typed
 */
export function canonicalAnswers(widget, typed) {
  const marks = marksOf(widget, typed);
  const spelt = answersIn(widget, typed).map((own, n) =>
    marks[n].result === "right" ? widget.boxes[n].right[0].text : own,
  );
  return joined(widget, spelt);
}
