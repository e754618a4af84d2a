// The backs of the cards, for a game in which they are clues.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Step} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { label, startsOf } from "#app/rules/adventure.js";
import { isOwn } from "#app/screens/sight.js";

/**
 * Whether the team has all else that it needs for a puzzle whose clue is on the backs. To offer them any sooner would
 * give that puzzle away.
 * @param {EscapeScreen} screen
 */
export function areBacksOfUse({ adventure, session }) {
  const hasItsCards = (/** @type {Step} */ { when }) =>
    session.state.satisfies(when.filter(({ kind, holds }) => kind === "turned" && holds));
  return adventure.steps.some((step) => step.backs.length > 0 && hasItsCards(step));
}

/**
 * Shows every pictured back that the team could pick up. They lie apart until the team lays them edge to edge.
 * @param {EscapeScreen} screen
 */
export function showBacks(screen) {
  const { adventure, session, edition } = screen;
  const isThere = (/** @type {number} */ card) =>
    !session.state.has("discarded", card) && isOwn(screen, card) && !startsOf(adventure).includes(card);
  const cards = adventure.cards
    .filter(({ name }, card) => edition.backs[name] && isThere(card))
    .sort((first, second) => label(first).localeCompare(label(second), "en", { numeric: true }));
  const loose = h("div", { class: "backs loose" });
  const joined = h("div", { class: "backs joined" });
  for (const card of cards) {
    const move = () => {
      (loose.contains(back) ? joined : loose).append(back);
      back.focus();
    };
    const back = button(face(edition.backs[card.name]), move, {
      "aria-label": `${label(card)}. ${card.look.back_alt}`,
    });
    loose.append(back);
  }
  dialog(t("backs"), h("p", { class: "soft" }, t("backs_how")), joined, loose).classList.add("whole");
}
