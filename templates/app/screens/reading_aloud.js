// The buttons that read a card, the story or a message aloud.
/** @import {Card} from "#app/rules/types.js" */
import { settings, t } from "#app/device/settings.js";
import { canSpeak, speak } from "#app/device/voice.js";
import { button, icon } from "#app/page/dom.js";
import { plain } from "#app/page/prose.js";

/**
 * Returns what a part of the page says: a line for each block, with the words for its pictures and formulas.
 * @param {Node} node @returns {string}
 */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("button, select, input, [aria-hidden], [hidden], .cards-held, .time")) return "";
  if (node.matches("img, [role=img]")) return ` ${node.getAttribute("alt") ?? node.getAttribute("aria-label")} `;
  const words = [...node.childNodes].map(wordsIn).join("");
  return node.matches("p, h2, h3, div, tr, dd, label")
    ? `${words}\n`
    : node.matches("td, th, dt")
      ? `${words}, `
      : words;
}

/**
 * Makes a button that reads texts aloud, or nothing if this browser has no voice.
 * @param {() => string[]} texts @param {string} language
 */
export const voiceButton = (texts, language = settings.language) =>
  canSpeak() &&
  button(icon("speak"), () => speak(texts(), language), {
    class: "round",
    "aria-label": t("speak"),
    title: t("speak"),
  });

/**
 * Makes a button that reads a part of the page aloud.
 * @param {Element} part @param {string} [language]
 */
export const voiceFor = (part, language) => voiceButton(() => [wordsIn(part)], language);

/**
 * Gives a dialog a button that reads it aloud, and returns the dialog.
 * @param {HTMLDialogElement} box @param {string} [language] @param {string[]} more to be read after it
 */
export function withVoice(box, language, more = []) {
  const voice = voiceButton(() => [wordsIn(box), ...more], language);
  if (!voice) return box;
  box.querySelector("header > button")?.before(voice);
  box.addEventListener("close", () => speak([], ""));
  return box;
}

/**
 * Returns all that a card says, with its questions. Hidden numbers are left for the eye.
 * @param {Card} card
 */
export const wordsOfCard = ({ title, text, look, pieces }) =>
  [title, text, look.alt, ...pieces.map(({ spoken }) => spoken)].map(plain);
