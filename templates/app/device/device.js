// Sound, notifications and keeping the screen awake. A browser may refuse any of them, and the game goes on.
import { settings } from "#app/device/settings.js";

/** @type {Record<string, number[]>} */
const TUNES = { right: [523, 659, 784], wrong: [220, 165], event: [660, 660], time: [440, 349, 294, 220, 147] };
const refused = () => {};
/** @type {AudioContext | undefined} */ let speaker;
/** @type {HTMLAudioElement | undefined} */ let band;
/** @type {Promise<WakeLockSentinel | void> | undefined} */ let awake;
const voice = new Audio(); // iOS allows sound element by element, so one element plays all recordings
const SILENCE = "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQIAAACAgA==";

/**
 * Makes sound possible, and must be called from a tap. WebKit allows sound only from a tap, and suspends it again when
 * the screen locks.
 * @param {boolean} recordings
 */
export function unlockSound(recordings) {
  if (window.AudioContext && (speaker ??= new AudioContext()).state !== "running") speaker.resume().catch(refused);
  if (recordings && !voice.src) Object.assign(voice, { src: SILENCE }).play().catch(refused);
}

/**
 * Plays the designer's recording if there is one, and otherwise one of the app's short tunes.
 * @param {string} tune @param {string} [recording] the designer's own sound, as a data URL
 */
export function sound(tune, recording) {
  if (recording) return void Object.assign(voice, { src: recording }).play().catch(refused);
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  const context = (speaker ??= new AudioContext());
  (TUNES[tune] ?? []).forEach((frequency, n) => {
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context);
    const start = context.currentTime + n * 0.14;
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

/**
 * Plays the game's music and keeps the screen awake while the clock is running, and stops both when it is not.
 * @param {boolean} running whether a game's clock is @param {string} [music]
 */
export function accompany(running, music) {
  if (music && band?.src !== music) {
    band?.pause();
    band = Object.assign(new Audio(music), { loop: true, volume: 0.5 });
    // iOS ignores `volume`.
    if (band.volume !== 0.5 && speaker)
      speaker
        .createMediaElementSource(band)
        .connect(new GainNode(speaker, { gain: 0.5 }))
        .connect(speaker.destination);
  }
  if (running && music && settings.music) band?.play().catch(refused);
  else band?.pause();
  // The browser lets go of the lock whenever the page is hidden, and WebKit grants it only after a tap.
  const askAgainLater = () => void (awake = undefined);
  if (running && !document.hidden) awake ??= navigator.wakeLock?.request("screen").catch(askAgainLater);
  else {
    awake?.then((lock) => lock?.release()).catch(refused);
    awake = undefined;
  }
}

/** Asks for permission to show notifications, if they are wanted and it has not been asked yet. */
export function askToNotify() {
  if (settings.notifications && window.Notification?.permission === "default")
    Notification.requestPermission()?.catch(refused);
}

/**
 * Tells of an event outside the page, if the settings allow that.
 * @param {string} title @param {string} body
 */
export function notify(title, body) {
  if (!settings.notifications) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  try {
    if (document.hidden && window.Notification?.permission === "granted") new Notification(title, { body });
  } catch {
    // Android allows notifications only from a service worker, which one file cannot have.
  }
}
