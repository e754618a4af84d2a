/** @import {Pack} from "#app/rules/types.js" */
import { askToNotify } from "#app/device/device.js";
import { phrasebooks, remember, settings, t } from "#app/device/settings.js";
import { closeDialogs, dialog } from "#app/page/dialogs.js";
import { h } from "#app/page/dom.js";

/**
 * Returns the languages on offer: those of the app's own words, and those of the games.
 * @param {Pack[]} packs
 */
export function languagesOf(packs) {
  const spoken = packs.flatMap(({ editions }) => editions.map(({ game }) => game.language));
  return [...new Set([...Object.keys(phrasebooks), ...spoken])];
}

/** Makes the page's text large or ordinary, as the settings say. */
export const sizeText = () => document.documentElement.classList.toggle("large-text", settings.large);

/**
 * Shows the settings. `around` is given each change as a function, so that it can act before and after it.
 * @param {Pack[]} packs @param {boolean} mayStopTimer
 * @param {(change: () => void) => void} around makes a change, and redraws what is behind the dialog
 */
export function openSettings(packs, mayStopTimer, around) {
  const apply = (/** @type {Partial<typeof settings>} */ change) =>
    around(() => {
      remember("settings", Object.assign(settings, change));
      sizeText();
    });
  const names = /** @type {const} */ (["music", "timer", "notifications", "help", "large"]);
  const switches = names
    .filter((name) => name !== "timer" || mayStopTimer)
    .map((name) => {
      const change = () => {
        apply({ [name]: !settings[name] });
        if (name === "notifications") askToNotify();
      };
      const tick = h("input", { type: "checkbox", checked: settings[name], change });
      return h("label", { class: "setting" }, t(`setting_${name}`), tick);
    });
  const options = languagesOf(packs).map((code) => {
    const [language] = code.split("-");
    const name = new Intl.DisplayNames([language], { type: "language" }).of(language);
    return h("option", { value: code, selected: code === settings.language }, name, code.slice(language.length));
  });
  const speak = () => {
    closeDialogs();
    apply({ language: choice.value });
    openSettings(packs, mayStopTimer, around);
  };
  const choice = h("select", { change: speak }, options);
  const credits = [...new Set(packs.flatMap((pack) => pack.credits))].join("; ");
  const credit = credits && h("small", {}, t("credits", { credits }));
  dialog(t("settings"), switches, h("label", { class: "setting" }, t("setting_language"), choice), credit);
}
