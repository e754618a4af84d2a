// What has been typed and is not yet known to be saved. It is kept in the browser's storage, so nothing can lose it.
/** @import {Edit, Place} from "#studio/game.js" */
/** @import {Bearings} from "#studio/following.js" */
import { recall, remember, rememberedKeys, t } from "#app/device/settings.js";
import { bearingsOf, follow } from "#studio/following.js";

/**
 * @typedef {Edit & {was: unknown[], bearings?: Bearings, trouble?: {theirs?: unknown, problem?: string, version?: string, isLost?: boolean}}} Draft
 *   `was` is all that the server may have there without anyone else's doing. `trouble` is why it was not saved.
 *   `bearings` let it follow its place when that moves.
 */

/** What has been typed and not yet saved by the server. It is stored in the browser, so nothing typed is lost. */
export class Drafts {
  /** @param {string} game @param {string} page @param {() => void} adopted @param {AbortSignal} closed */
  constructor(game, page, adopted, closed) {
    this.name = `drafts:${game}:${page}:${crypto.randomUUID()}`;
    /** @type {Map<string, Draft>} */ this.all = new Map();
    // A page holds the lock of its drafts for as long as it shows the game. Then they fall to another.
    navigator.locks.request(this.name, () => new Promise((free) => closed.addEventListener("abort", free)));
    for (const name of rememberedKeys(`drafts:${game}:`)) {
      const adopt = () => {
        this.all = new Map([...(recall(name) ?? []), ...this.all]);
        this.store();
        remember(name, null);
        adopted();
      };
      navigator.locks.request(name, { signal: closed }, adopt).catch(() => {});
    }
  }

  store() {
    remember(this.name, this.all.size ? [...this.all] : null);
  }

  /** @param {string} key @param {Edit} edit @param {unknown} seen what stood there before this key was pressed @param {any} data the source */
  put(key, edit, seen, data) {
    const { was = [seen ?? null], bearings = bearingsOf(placeOf(edit), data), trouble } = this.all.get(key) ?? {};
    this.all.set(key, { ...edit, was, bearings, trouble: trouble?.problem ? undefined : trouble });
    this.store();
  }

  /**
   * Moves each draft to where its place now is. One whose place has gone is kept, and never sent.
   * @param {any} data the source as it is now @param {boolean} isOwnTyping whether only that has changed it, which moves nothing
   */
  followPlaces(data, isOwnTyping = false) {
    const drafts = [...this.all].map(([key, draft]) =>
      draft.do === "text" ? [key, draft] : followed(key, isOwnTyping ? { ...draft, bearings: undefined } : draft, data),
    );
    this.all = new Map(/** @type {[string, Draft][]} */ (drafts));
    this.store();
  }

  /**
   * Returns the drafts that can be sent. Those that were refused are tried again once the game has changed.
   * @param {string} version
   */
  ready(version) {
    return [...this.all].filter(
      ([, { trouble }]) => !trouble || (trouble.problem && !trouble.isLost && trouble.version !== version),
    );
  }

  /**
   * Whether a change to this machine's controls has not been saved yet.
   * @param {Place} machine
   */
  hasNewControls([sort, name]) {
    const places = [...this.all.values()].filter(changesControls).map(placeOf);
    return places.some((place) => place[0] === sort && place[1] === name);
  }

  get troubled() {
    return [...this.all].filter(([, { trouble }]) => trouble);
  }

  /**
   * Returns the drafts for the next request. A file's text goes by itself, and so does a draft that was refused.
   * @param {string} version
   */
  toSend(version) {
    const ready = this.ready(version);
    const alone = ready.find(([, draft]) => draft.do === "text" || draft.trouble);
    // An answer was entered on the controls that are saved, so it must be there before it can follow them.
    const others = ready.filter(([, draft]) => !changesControls(draft));
    const batch = alone ? [alone] : others.length ? others : ready;
    const sent = batch.map(([key, draft]) => /** @type {[string, Draft]} */ ([key, { ...draft }]));
    // No answer may come, and then nobody knows whether it has arrived.
    for (const [, draft] of batch) if (draft.was.at(-1) !== typed(draft)) draft.was = [...draft.was, typed(draft)];
    this.store();
    return sent;
  }

  /** @param {string} key @param {Draft} sent @param {Draft["trouble"]} trouble */
  settle(key, sent, trouble) {
    const now = this.all.get(key);
    if (!now) return;
    if (trouble) Object.assign(now, { trouble, was: sent.was });
    else if (JSON.stringify(typed(now)) === JSON.stringify(typed(sent))) this.all.delete(key);
    else Object.assign(now, { trouble, was: [typed(sent)] });
    this.store();
  }

  /** @param {string} key @param {boolean} isWanted whether it is to replace the other version */
  decide(key, isWanted) {
    const draft = this.all.get(key);
    if (draft && isWanted) Object.assign(draft, { was: [draft.trouble?.theirs ?? null], trouble: undefined });
    else this.all.delete(key);
    this.store();
  }
}

/**
 * Returns the text or the value that an edit holds.
 * @param {Edit} edit
 */
export const typed = (edit) => edit.text ?? edit.value ?? null;

/**
 * Returns the place of the text that an edit sets or translates. A translation counts the items of a list from 1.
 * @param {Edit} edit @returns {Place}
 */
const placeOf = ({ place, path, item }) =>
  /** @type {Place | undefined} */ (place) ?? [...String(path).split("."), Number(item) + 1];

/**
 * Returns a draft and its key, as they are for the place where it now belongs.
 * @param {string} key @param {Draft} draft @param {any} data @returns {[string, Draft]}
 */
function followed(key, draft, data) {
  if (draft.trouble?.isLost) return [key, draft];
  const isTranslation = draft.do === "translate";
  const place = draft.bearings ? follow(placeOf(draft), draft.bearings, data, Number(isTranslation)) : placeOf(draft);
  if (!place) return [`lost ${crypto.randomUUID()}`, { ...draft, trouble: { problem: t("place_gone"), isLost: true } }];
  if (!isTranslation) keepNewItemLast(place, draft, data);
  const bearings = bearingsOf(place, data);
  if (!isTranslation) return [JSON.stringify(place), { ...draft, place, bearings }];
  const path = place.slice(0, -1).join(".");
  const item = Number(place.at(-1)) - 1;
  return [`${draft.language} ${path} ${item}`, { ...draft, path, item, bearings }];
}

/**
 * Moves the place of a draft that begins a new solution to the end of its list, if someone else has added one there.
 * @param {Place} place @param {Draft} draft @param {any} data
 */
function keepNewItemLast(place, draft, data) {
  const { bearings, was } = draft;
  const [, , key, position] = placeOf(draft);
  const had = /** @type {any} */ (bearings?.owner)?.[key] ?? [];
  if (!bearings || typeof position !== "number" || position < had.length) return;
  const at = (/** @type {Place} */ steps) => steps.reduce((value, step) => value?.[step], data);
  const hasArrived = was.some((sent) => sent !== null && String(sent).trim() === String(at(place)).trim());
  if (!hasArrived) place[3] = (at(place.slice(0, 3)) ?? []).length;
}

/** @param {Draft} draft */
function changesControls(draft) {
  return draft.do === "set" && placeOf(draft)[2] === "widget" && placeOf(draft)[3] !== "by";
}
