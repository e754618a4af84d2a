// Which solution or reply an answer is: the twin of runtime/escape/matching.py.
/** @import {State} from "#app/rules/facts.js" */
/** @import {Move, Puzzle, Step} from "#app/rules/types.js" */
import { WIDGETS } from "#app/widgets/table.js";
import { marksOf } from "#app/answers/form.js";
import { isNear } from "#app/answers/quantities.js";
import { isRespelling, isSlipFor } from "#app/answers/spelling.js";

/** @typedef {{result: "right" | "again" | "reply", puzzle: Puzzle, position: number}} Match */

/**
 * Finds what an answer is: a solution whose moment it is; else a reply whose moment has come; else a solved solution;
 * else any other reply.
 * @param {Puzzle[]} puzzles @param {Step[]} steps @param {State} state @param {Move & {answer: string}} typed
 * @returns {Match | undefined}
 */
export function match(puzzles, steps, state, typed) {
  const move = typed.result ? typed : { ...typed, answer: meant(puzzles, steps, typed.answer) };
  /** @type {Match[][]} */ const [ready, timely, solved, other] = [[], [], [], []];
  for (const puzzle of puzzles) {
    puzzle.solutions.forEach((step, position) => {
      if (!fits(move, ["right", "again"], position, steps[step].answers, steps[step].within)) return;
      if (state.has("done", step)) solved.unshift({ result: "again", puzzle, position });
      else if (state.satisfies(steps[step].enforced)) ready.push({ result: "right", puzzle, position });
    });
    puzzle.replies.forEach((reply, position) => {
      if (fits(move, ["reply"], position, reply.answers) && state.satisfies(reply.when))
        (reply.when.some(({ holds }) => holds) ? timely : other).push({ result: "reply", puzzle, position });
    });
  }
  return [...ready, ...timely, ...solved, ...other][0];
}

/**
 * Returns the one answer of which these typed words are another spelling. One that is spelt just so comes first.
 * @param {Puzzle[]} puzzles @param {Step[]} steps @param {string} typed
 */
function meant(puzzles, steps, typed) {
  const takers = puzzles
    .filter(({ widget }) => widget && WIDGETS[widget.kind].takesWords)
    .flatMap(({ solutions, replies }) => [...solutions.map((step) => steps[step]), ...replies]);
  const known = new Set(takers.flatMap(({ answers }) => answers));
  const alike = known.has(typed) ? [] : [...known].filter((answer) => isRespelling(typed, answer));
  if (!alike.length && !known.has(typed) && puzzles.some(({ widget }) => widget?.near))
    alike.push(...[...known].filter((answer) => isSlipFor(typed, answer)));
  return alike.length === 1 ? alike[0] : typed;
}

/**
 * Returns the questions that a wrong answer has wrong, where it shows that.
 * @param {Puzzle} machine @param {Step} step @param {string} answer
 */
export function wronglyAnswered({ widget }, { asked, answers }, answer) {
  const own = [...answer];
  const right = [...(answers[0] ?? "")];
  /** @type {boolean[]} */ let isWrong = [];
  if (widget?.boxes.length) isWrong = marksOf(widget, answer).map(({ result }) => result !== "right");
  else if (own.length === asked.length && right.length === asked.length)
    isWrong = own.map((each, n) => each !== right[n]);
  return [...new Map(asked.filter((_, n) => isWrong[n]).map((each) => [each.number, each])).values()];
}

/**
 * Adds to a wrong answer's move what the teacher's report needs. A card that asks for a word is its own question.
 * @param {Puzzle & {text?: string}} machine @param {Step[]} steps @param {Move & {answer: string}} move
 */
export function noteWhatWasMissed(machine, steps, move) {
  const asking = machine.solutions.map((step) => steps[step]).find(({ asked }) => asked.length);
  if (asking) {
    const wrong = wronglyAnswered(machine, asking, move.answer);
    move.missed = wrong.map(({ text }) => text);
    move.wrong = wrong.map(({ number }) => number);
  } else if (machine.text && machine.widget && WIDGETS[machine.widget.kind].asksItsCard) move.missed = [machine.text];
}

/**
 * Whether a move gives one of these answers. A saved move means what it meant then, in whatever language.
 * @param {Move & {answer: string}} move @param {string[]} results @param {number} position @param {string[]} answers
 */
function fits(move, results, position, answers, within = "") {
  if (!move.result) return answers.some((answer) => isNear(move.answer, answer, within));
  if (!results.includes(move.result)) return false;
  if (move.match) return position + 1 === move.match;
  return answers.includes(move.answer);
}
