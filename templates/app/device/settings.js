// What is remembered between visits, and the interface's language. Where storage is refused, the game still runs.

/** @type {Map<string, string>} what storage has refused */
const remembered = new Map();

/**
 * Returns what this browser has stored under a key, or null.
 * @param {string} key @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(remembered.get(key) ?? localStorage.getItem(`lockwright:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value in this browser. Null removes it.
 * @param {string} key @param {unknown} value
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`lockwright:${key}`);
    else localStorage.setItem(`lockwright:${key}`, JSON.stringify(value));
    remembered.delete(key);
  } catch {
    remembered.set(key, JSON.stringify(value)); // it then lasts as long as the page
  }
}

/**
 * Returns the stored keys that begin in this way.
 * @param {string} start of the keys that are wanted
 */
export function rememberedKeys(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`lockwright:${start}`));
    return keys.map((key) => key.slice("lockwright:".length));
  } catch {
    return [];
  }
}

/** @type {{music: boolean, timer: boolean, notifications: boolean, help: boolean, large: boolean, language: string}} */
export const settings = {
  music: true,
  timer: true,
  notifications: true,
  help: false,
  large: false,
  language: "",
  ...recall("settings"),
};

/** @type {Record<string, Record<string, string>>} */
export const phrasebooks = {};

/**
 * Returns a phrase in the user's language, with its values filled in. One that has plurals goes by the value `count`.
 * @param {string} key @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  const book = phrasebooks[settings.language.split("-")[0]] ?? phrasebooks.en;
  return inFormFor(book[key], Number(values.count)).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Returns the form of a phrase that goes with a count.
 * @param {string | Record<string, string>} phrase its one form, or its form for each of some numbers @param {number} count
 */
function inFormFor(phrase, count) {
  if (typeof phrase === "string") return phrase;
  const language = settings.language.split("-")[0];
  const plurals = new Intl.PluralRules(language in phrasebooks ? language : "en");
  const like = Object.keys(phrase).find((number) => plurals.select(Number(number)) === plurals.select(count));
  return phrase[like ?? 100];
}
