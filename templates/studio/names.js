// What can be named where, and what keys and choices are called in the user's language.
/** @import {Game, Place, Shape} from "#studio/game.js" */
import { phrasebooks, settings, t } from "#app/device/settings.js";
import { h } from "#app/page/dom.js";

/** @typedef {[value: string, text: string]} Option */

/**
 * Returns the first of these phrases that exists. A key or a choice that has none yet goes by its own name.
 * @param {string[]} phrases
 */
const firstOf = (phrases) => phrases.find((phrase) => phrase in phrasebooks.en);

/**
 * Returns what the studio calls a key of the source.
 * @param {string} key @param {string} model
 */
export function keyName(key, model = "") {
  const phrase = firstOf([`key_${model}_${key}`, `key_${key}`]);
  return phrase ? t(phrase) : key;
}

/**
 * Returns what the studio calls one of a key's choices.
 * @param {string} choice
 */
export function choiceName(choice) {
  const phrase = firstOf([`choice_${choice}`]);
  return phrase ? t(phrase) : choice;
}

/**
 * Returns what one of Lockwright's stock things, such as "bird", is called. Any other name is returned as it is.
 * @param {string} name
 */
export const thingName = (name) => (`thing_${name}` in phrasebooks.en ? t(`thing_${name}`) : name);

/**
 * Returns a card's title, with its number if another card has that title too.
 * @param {Game} game @param {string} name
 */
export function cardName(game, name) {
  const title = game.titleOf(name);
  return game.sharedTitles.has(title) ? `${title} (${game.facts.get(name)?.label ?? name})` : title;
}

/**
 * Returns the shape of what a place holds.
 * @param {Game} game @param {Place} place
 */
export function shapeAt(game, place) {
  /** @type {Shape | undefined} */ let shape = game.shape;
  for (const step of place) shape = shape?.item ?? shape?.keys[step];
  return shape;
}

/**
 * Returns a place in words, such as "The door, Solution 1: Clues that players need".
 * @param {Game} game @param {Place} place
 */
export function placeName(game, place) {
  const [kind, name] = place.map(String);
  if (place.length === 2 && kind === "cards") return game.titleOf(name);
  const owner = place.length < 3 ? "" : kind === "cards" ? game.titleOf(name) : `${keyName(kind)} “${name}”`;
  const solution = place[2] === "solutions" && typeof place[3] === "number" && `${keyName("Solution")} ${place[3] + 1}`;
  const last = place.findLastIndex((step) => typeof step === "string");
  const labelAt = (/** @type {number} */ n) => keyName(String(place[n]), shapeAt(game, place.slice(0, n))?.model);
  const isEntry = last > 2 && shapeAt(game, place.slice(0, last))?.kind === "map";
  const key = isEntry ? `${labelAt(last - 1)} “${game.titleOf(String(place[last]))}”` : labelAt(last);
  return [[owner, solution].filter(Boolean).join(", "), key].filter(Boolean).join(": ");
}

/**
 * Returns the name and the label of each card, for a list to choose from.
 * @param {Game} game @returns {Option[]}
 */
export const cardOptions = (game) => game.cards.map((name) => [name, cardName(game, name)]);

/** @param {Game} game @returns {Place[]} */
const puzzles = (game) => ["cards", "buttons"].flatMap((kind) => game.keysAt([kind]).map((name) => [kind, name]));

/**
 * Returns the place of each solution of each card and button.
 * @param {Game} game @returns {Place[]}
 */
export const solutionsOf = (game) =>
  puzzles(game).flatMap((lock) => game.keysAt([...lock, "solutions"]).map((_, n) => [...lock, "solutions", n]));

/**
 * Returns how each other solution's answer is written inside `{=…}`, with its label.
 * @param {Game} game @param {Place} own a solution @returns {Option[]}
 */
export function answerOptions(game, own) {
  const hasAnswer = (/** @type {Place} */ place) => game.get([...place, "answer"]) || game.get([...place, "puzzle"]);
  const others = solutionsOf(game).filter((place) => hasAnswer(place) && String(place) !== String(own));
  return others.map(([, name, , n]) => {
    const title = cardName(game, String(name));
    return n
      ? [`${name}.${Number(n) + 1}`, `${title}, ${keyName("Solution")} ${Number(n) + 1}`]
      : [String(name), title];
  });
}

/** @param {Game} game */
function modifiers(game) {
  const givers = [...solutionsOf(game), ...game.keysAt(["events"]).map((name) => ["events", name])];
  return [
    ...puzzles(game).flatMap((card) => game.keysAt([...card, "modifiers"])),
    ...givers.flatMap((giver) => game.keysAt([...giver, "gives"])),
  ];
}

/**
 * Returns the names that can be chosen at a place, each with its label.
 * @param {Game} game @param {string} space @param {Place} place where the name is to stand @returns {Option[]}
 */
export function namesFor(game, space, place) {
  const key = place.findLast((step) => typeof step === "string");
  const plain = (/** @type {string[]} */ names) => names.map((name) => /** @type {Option} */ ([name, name]));
  if (space === "ending") return plain(game.keysAt(["endings"]));
  if (space === "counter") return plain(game.keysAt(["counters"]));
  if (space === "team") return plain(game.keysAt(["teams", "starts"]));
  if (space === "layout")
    return ["framed", "full", "text", "clue", ...game.keysAt(["theme", "layouts"])].map((name) => [
      name,
      choiceName(name),
    ]);
  if (key === "from") return [...cardOptions(game), ...plain(modifiers(game))];
  if (key === "shows" || key === "hides")
    return [
      ...cardOptions(game).filter(([name]) => name !== place[1]),
      ...plain(game.keysAt([...place.slice(0, 2), "modifiers"])),
    ];
  if ((key !== "after" && key !== "before") || place.includes("discards")) return cardOptions(game);
  // The app sees no card being turned over, and no riddle being solved.
  const isForApp = place[0] === "events" || place.includes("replies");
  const solved = puzzles(game).flatMap(([kind, name]) =>
    game
      .keysAt([kind, name, "solutions"])
      .filter((n) => !isForApp || game.get([kind, name, "solutions", n, "answer"]))
      .map(
        (n) =>
          /** @type {Option} */ ([
            `${name}.${Number(n) + 1}`,
            t("solved", { card: game.titleOf(String(name)), number: Number(n) + 1 }),
          ]),
      ),
  );
  const events = game.keysAt(["events"]).filter((name) => place[0] !== "events" || name !== place[1]);
  return [...solved, ...plain(events), ...(isForApp ? [] : cardOptions(game))];
}

/**
 * Makes a list to choose from. A value that is none of the options is shown as it is written.
 * @param {Option[]} options @param {string} value @param {(value: string) => void} choose @param {Record<string, unknown>} attributes
 */
export function select(options, value, choose, attributes = {}) {
  const known = options.find(([each]) => each.toLowerCase() === value.toLowerCase());
  const all = known || (!value && options.length) ? options : [...options, [value, value]];
  const entries = all.map(([each, text]) =>
    h("option", { value: each, selected: each === (known?.[0] ?? value) }, text),
  );
  // On a closed list each of these keys would choose, and so edit the game.
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    const steps = /^(Arrow|Page|Home|End)|^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (!steps || !element.showPicker) return;
    event.preventDefault();
    element.showPicker();
  };
  const element = h("select", { ...attributes, keydown, change: () => choose(element.value) }, entries);
  return element;
}

const HAS_TWO_SENSES = "if kind at keypad number text name card code machine red blue place back minutes paper".split(
  " ",
);
const LANGUAGES =
  "ar bg ca cs cy da de el en es eu fi fr ga he hi hr hu id it ja ko nb nl pl pt pt-BR ro ru sk sl sv tr uk vi zh";

/**
 * Returns the name of a language, in the user's own.
 * @param {string} code
 */
export function languageName(code) {
  try {
    return new Intl.DisplayNames([settings.language], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

/** Returns the languages on offer, each with its name. Any other can be written in the source. */
export const languageOptions = () =>
  LANGUAGES.split(" ")
    .map((code) => /** @type {Option} */ ([code, languageName(code)]))
    .sort((a, b) => a[1].localeCompare(b[1]));

/**
 * Returns a finding's text with the keys and names that it quotes called what the studio's forms call them.
 * @param {Game} game @param {string} text
 */
export function inOwnWords(game, text) {
  return text.replace(/`([^`]+)`/g, (_, /** @type {string} */ quoted) => {
    const [key, value] = quoted.split(/: |:$/);
    if (game.cards.includes(quoted)) return `“${game.titleOf(quoted)}”`;
    if (quoted === "true" || quoted === "false") return `“${choiceName(quoted)}”`;
    if (!(`key_${key}` in phrasebooks.en) || HAS_TWO_SENSES.includes(key) || /[[{]/.test(quoted)) return `“${quoted}”`;
    return `“${keyName(key)}${value && value !== "true" ? `: ${choiceName(value)}` : ""}”`;
  });
}
