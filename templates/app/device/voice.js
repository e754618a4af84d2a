// Reading aloud, with the browser's own voice.

/** Whether this browser can read aloud. */
export const canSpeak = () => "speechSynthesis" in globalThis;

/**
 * Reads texts aloud. Whatever was being said is cut short.
 * @param {string[]} texts @param {string} language
 */
export function speak(texts, language) {
  if (!canSpeak()) return;
  speechSynthesis.cancel();
  for (const text of texts.filter(Boolean))
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
}
