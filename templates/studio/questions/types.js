// A question as the server has it. See studio/question_rows.py and questions/question.py.

/**
 * @typedef {{text: string, right: boolean, letter: string, place: number}} Choice
 * @typedef {{answer: string[], label: string, within: string, capitals: boolean, any_order: boolean,
 *   mistakes: {answer: string, says: string}[]}} Blank
 * @typedef {{text: string, number: string, line: number, choices: Choice[], pairs: string[][], blanks: Blank[],
 *   hint: string, explanation: string, picture: string, alt: string}} Question
 * @typedef {{fault?: string, kind?: string, advice?: string, boxes?: {label: string, accepted: string}[],
 *   lines?: {style: string, is_right: boolean, runs: [string, string][]}[],
 *   marks?: ({result: string, says: string} | null)[]}} View what pupils will see, and what is accepted
 * @typedef {{question: Question, view: View, card?: string}} Row
 * @typedef {{language: string, is_lenient: boolean}} Marking
 */
export {};
