// Asking players which card they mean.
/** @import {Adventure} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { Refusal } from "#app/refusal.js";
import { numberPad } from "#app/widgets/keypad.js";

/**
 * Returns the keys for a card's number, and for its letter unless only a number will do.
 * @param {string} prompt a phrase
 */
export function cardPad(prompt) {
  const letters = prompt === "which_card_keypad" ? [] : [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return numberPad(t(prompt), { length: 6, letters });
}

/**
 * Returns the card with this number, letter or keypad number. Throws a Refusal.
 * @param {Adventure} adventure @param {string} typed
 */
export function cardTyped({ cards }, typed) {
  const wanted = /^\d+$/.test(typed) ? Number(typed) : typed.toUpperCase();
  const card = cards.find(({ number, keypad }) => number === wanted || keypad === wanted);
  if (!card) throw new Refusal("no_such_card", { name: typed });
  return card;
}
