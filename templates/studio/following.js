// Following a place through a change that was made elsewhere: cards are renamed, and solutions and hints move.
/** @import {Place} from "#studio/game.js" */

/**
 * @typedef {{owner: unknown, others: string[]}} Bearings what a place lay in when it was last seen: its card, button or
 *   event, and the names of all those of that sort
 */

/** @param {unknown} value */
const isObject = (value) => Boolean(value) && typeof value === "object";

/** @param {any} holder @param {string | number} step */
const inside = (holder, step) => (isObject(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined);

/** @param {unknown} first @param {unknown} second */
const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/**
 * Returns how many keys two parts have alike.
 * @param {any} first @param {any} second
 */
const likeness = (first, second) =>
  isObject(first) ? Object.keys(first).filter((key) => isSame(first[key], inside(second, key))).length : 0;

/**
 * Returns the position that an item has after a change to its list, or -1 if it has gone.
 * @param {number} position @param {unknown[]} before @param {unknown[]} after
 */
function followItem(position, before, after) {
  if (isSame(before[position], after[position]) && position < before.length) return position;
  const unchanged = after.findIndex((item, n) => isSame(item, before[position]) && !isSame(item, before[n]));
  if (unchanged >= 0) return unchanged;
  const changed = (/** @type {unknown[]} */ items, /** @type {unknown[]} */ others) =>
    [...items.keys()].filter((n) => !others.some((other) => isSame(other, items[n])));
  const candidates = changed(after, before);
  const scores = candidates.map((n) => likeness(before[position], after[n]));
  const best = candidates.filter((_, n) => scores[n] > 0 && scores[n] === Math.max(...scores));
  if (best.length === 1) return best[0];
  const rivals = changed(before, after);
  return rivals.length === candidates.length ? (candidates[rivals.indexOf(position)] ?? -1) : -1;
}

/**
 * Returns the name that a card, a button or an event has now: its own, or that of the one newcomer that is like it.
 * @param {string} name @param {Bearings} bearings @param {any} all those of its sort, by name
 */
function followName(name, { owner, others }, all) {
  if (!isObject(all) || Object.hasOwn(all, name) || !others.includes(name)) return name;
  const newcomers = Object.keys(all).filter((other) => !others.includes(other));
  const keys = Object.keys(owner ?? {}).length;
  const alike = newcomers.filter((other) => isSame(owner, all[other]) || 2 * likeness(owner, all[other]) > keys);
  return alike.length === 1 ? alike[0] : name;
}

/**
 * Returns what `follow` needs to find a place again in later data.
 * @param {Place} place @param {any} data @returns {Bearings}
 */
export function bearingsOf([sort, name], data) {
  const all = inside(data, sort);
  return { owner: inside(all, name), others: isObject(all) && !Array.isArray(all) ? Object.keys(all) : [] };
}

/**
 * Returns where a place is in the data as it is now, or null if the item of a list that it lay in has gone.
 * @param {Place} place @param {Bearings} bearings @param {any} data
 * @param {number} first the number of a list's first item in this place
 * @returns {Place | null}
 */
export function follow(place, bearings, data, first = 0) {
  if (place.length < 2) return place;
  const [sort, name, ...rest] = place;
  const all = inside(data, sort);
  const position = Number(name) - first;
  const found = Array.isArray(all) ? all.findIndex((item) => isSame(item, bearings.owner)) : -1;
  const isMoved = found >= 0 && !isSame(all[position], bearings.owner);
  const moved = [sort, isMoved ? found + first : typeof name === "string" ? followName(name, bearings, all) : name];
  /** @type {any} */ let before = bearings.owner;
  let after = inside(all, moved[1]);
  for (const step of rest) {
    const old = Number(step) - first;
    const isItem = Array.isArray(before) && old < before.length && moved.length > 2;
    const now = isItem ? followItem(old, before, after ?? []) : -1;
    if (isItem && now < 0) return null;
    moved.push(isItem ? now + first : step);
    before = inside(before, isItem ? old : step);
    after = inside(after, isItem ? now : step);
  }
  return moved;
}
