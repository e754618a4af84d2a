// Reading aloud, with the browser's own voice.

import { phrasebooks } from "#app/device/settings.js";

const GAP = /_{2,}|\.{4,}|…{2,}/g;
const MOST_LETTERS = 160; // in one utterance. Some voices fall silent after fourteen seconds

/** Whether this browser can read aloud. It may have the means and no voice. */
export const canSpeak = () => "speechSynthesis" in globalThis && speechSynthesis.getVoices().length > 0;

/**
 * Returns a text in sentences, and a long sentence in several parts.
 * @param {string} text
 */
function sentencesOf(text) {
  const sentences = text.replace(/([.!?。！？؟])\s+/g, "$1\n").split("\n");
  const parts = new RegExp(`\\S.{0,${MOST_LETTERS}}(?=\\s|$)|\\S{1,${MOST_LETTERS}}`, "gu");
  return sentences.flatMap((sentence) => sentence.match(parts) ?? []);
}

/**
 * Reads texts aloud, with a word for each gap. Whatever was being said is cut short.
 * @param {string[]} texts @param {string} language
 */
export function speak(texts, language) {
  if (!canSpeak()) return;
  speechSynthesis.cancel();
  const { blank } = phrasebooks[language.split("-")[0]] ?? phrasebooks.en;
  for (const sentence of texts.flatMap((text) => sentencesOf(text.replace(GAP, ` ${blank} `).replace(/ +/g, " "))))
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { lang: language }));
}
