// The backs of the cards, for a game in which they are clues.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { label, startsOf } from "#app/rules/adventure.js";
import { isOwn } from "#app/screens/sight.js";

/**
 * Shows every pictured back that the team could pick up, edge to edge and in the order of their numbers.
 * @param {EscapeScreen} screen
 */
export function showBacks(screen) {
  const { adventure, session, edition } = screen;
  const isThere = (/** @type {number} */ card) =>
    !session.state.has("discarded", card) && isOwn(screen, card) && !startsOf(adventure).includes(card);
  const cards = adventure.cards
    .filter(({ name }, card) => edition.backs[name] && isThere(card))
    .sort((first, second) => label(first).localeCompare(label(second), "en", { numeric: true }));
  const row = h("div", { class: "backs" });
  for (const card of cards) {
    const moveToEnd = () => {
      row.append(back);
      back.focus();
    };
    const back = button(face(edition.backs[card.name]), moveToEnd, {
      "aria-label": `${label(card)}. ${card.look.back_alt}`,
    });
    row.append(back);
  }
  dialog(t("backs"), h("p", { class: "soft" }, t("backs_how")), row).classList.add("whole");
}
