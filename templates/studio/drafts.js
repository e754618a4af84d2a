// What has been typed and is not yet known to be saved. It is kept in the browser's storage, so nothing can lose it.
/** @import {Edit} from "#studio/game.js" */
import { recall, remember, rememberedKeys } from "#app/device/settings.js";

/**
 * @typedef {Edit & {was: unknown[], trouble?: {theirs?: unknown, problem?: string, version?: string}}} Draft
 *   `was` is all that the server may have there without anyone else's doing. `trouble` is why it was not saved.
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

  /** @param {string} key @param {Edit} edit @param {unknown} seen what stood there before this key was pressed */
  put(key, edit, seen) {
    const { was = [seen ?? null], trouble } = this.all.get(key) ?? {};
    this.all.set(key, { ...edit, was, trouble: trouble?.problem ? undefined : trouble });
    this.store();
  }

  /**
   * Returns the drafts that can be sent. Those that were refused are tried again once the game has changed.
   * @param {string} version
   */
  ready(version) {
    return [...this.all].filter(([, { trouble }]) => !trouble || (trouble.problem && trouble.version !== version));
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
    const batch = alone ? [alone] : ready;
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
