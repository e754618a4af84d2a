/** @import {Effect, Modifier} from "#app/rules/types.js" */

/**
 * What a move brought. `phrase` and `values` are the interface's words for it, `says` the designer's.
 * `pending` is only for printed cards: discards whose condition players must look at themselves.
 * @typedef {{result: string, phrase: string, values: Record<string, string | number>, says: string, sound: string,
 *   seconds: number, clock: number | null, turned: number[], discarded: number[], painted: number[],
 *   joined: number[], gained: Modifier[], notes: string[], counted: Counted[], pending?: Effect[]}} News
 * @typedef {{title: string, paid: number, earned: number, left: number}} Counted
 */

/**
 * Returns the news of a move that has this result and this phrase, and no other changes than those given.
 * @param {string} result @param {string} phrase @param {Partial<News>} more @returns {News}
 */
export function newsOf(result, phrase = "", more = {}) {
  const changes = { turned: [], discarded: [], painted: [], joined: [], gained: [], notes: [], counted: [] };
  return { result, phrase, values: {}, says: "", sound: "", seconds: 0, clock: null, ...changes, ...more };
}
