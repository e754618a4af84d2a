// A card that the team cannot have reached, as far as this phone knows.
// A team that plays on two phones, or has lost its saved game, may have it all the same. It can then say so.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { t } from "#app/device/settings.js";
import { formDialog, confirmWithCheckbox, message } from "#app/page/dialogs.js";
import { withVoice } from "#app/screens/reading_aloud.js";
import { h } from "#app/page/dom.js";
import { Refusal } from "#app/refusal.js";
import { cardTyped, cardPad } from "#app/screens/card_number.js";

/**
 * Says that it is too early, and offers the way on where there is one.
 * @param {EscapeScreen} screen @param {string} title @param {string} name of the card
 * @param {() => void} retry does what the team asked for, once the app believes that it has the card
 * @param {boolean} isNamed whether the team has already typed the card's number
 * @param {number | null} match which of its solutions the team has entered, if that waits for a moment
 */
export function tooEarly(screen, title, name, retry, isNamed, match = null) {
  const believe = () =>
    confirmWithCheckbox(t("ahead"), t("tick_ahead"), t("go_on"), () => {
      screen.play({ kind: "ahead", target: name, match });
      retry();
    });
  const askForNumber = () =>
    formDialog(t("ahead"), cardPad("which_card_locked"), (typed) => {
      if (cardTyped(screen.adventure, typed).name !== name) throw new Refusal("not_that_card");
      believe();
    });
  const hasWayOn = screen.isCompanion && screen.may("ahead");
  const content = [
    h("p", { class: "verdict" }, t("too_early")),
    screen.isCompanion && !hasWayOn && h("p", {}, t("ahead_ask_teacher")),
  ];
  /** @type {[string, () => void][]} */
  const choices = hasWayOn ? [[t("ahead"), isNamed ? believe : askForNumber]] : [];
  return withVoice(message(title, content, [...choices, [t("ok"), () => {}]]));
}

/**
 * Does something with a card whose number the team has typed, unless it is too early for that card.
 * @param {EscapeScreen} screen @param {string} title @param {string} name of the card @param {() => void} action
 */
export function onceReached(screen, title, name, action) {
  if (!screen.isCompanion || screen.session.hasReached(name)) action();
  else tooEarly(screen, title, name, action, true);
}
