// A card, large enough to hunt on, with all that can be done to it.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { speak } from "#app/device/voice.js";
import { settings, t } from "#app/device/settings.js";
import { closeDialogs, dialog } from "#app/page/dialogs.js";
import { button, h, icon } from "#app/page/dom.js";
import { plain, prose } from "#app/page/prose.js";
import { label } from "#app/rules/adventure.js";
import { cardChoice, small, take, underLens } from "#app/screens/holding.js";
import { enterCode, work } from "#app/screens/machines.js";
import { voiceButton, wordsOfCard } from "#app/screens/reading_aloud.js";
import { chip } from "#app/screens/sight.js";

/**
 * Makes a card's text and numbers as plain controls, since hunting by eye is no use with a screen reader or a
 * keyboard.
 * @param {EscapeScreen} screen @param {number} index
 */
function asText(screen, index) {
  const { text, look, pieces } = screen.adventure.cards[index];
  const found = h("div", { class: "row", "aria-live": "polite" });
  const search = () => {
    const spots = screen.session.hidden().filter(({ host }) => host === index);
    const buttons = spots.map((spot) =>
      button(t("take_card", { cards: spot.label }), () => take(screen, index, spot.name)),
    );
    found.replaceChildren(...(buttons.length ? buttons : [t("search_finds_nothing")]));
  };
  const pictures = [
    look.alt && h("p", {}, t("alt_front", { alt: look.alt })),
    look.back_alt && h("p", {}, t("alt_back", { alt: look.back_alt })),
  ];
  const parts = h(
    "div",
    { class: "stack" },
    prose(text),
    pictures,
    pieces.map(({ spoken }) => prose(spoken)),
    button(t("search"), search),
    found,
  );
  return h("details", { open: settings.large }, h("summary", {}, t("as_text")), parts);
}

/** @param {EscapeScreen} screen @param {number} index */
function actions(screen, index) {
  const card = screen.adventure.cards[index];
  const use = card.widget ? () => work(screen, card) : card.type === "code" ? () => enterCode(screen, index) : null;
  const held = screen.inHand();
  const partners = held
    .filter((value) => value.card === index)
    .flatMap((own) => {
      const others = held.filter(({ colour }) => colour !== own.colour);
      const combine = others.map((other) =>
        chip(screen, other, () => {
          closeDialogs();
          screen.combine(own, other);
        }),
      );
      const heading = t("combine_with") + (own.name === card.name ? "" : ` (+${own.number})`);
      return others.length ? [h("h3", {}, heading), h("div", { class: "chips" }, combine)] : [];
    });
  return [
    h(
      "div",
      { class: "row" },
      button([icon("hint"), t("hint")], () => screen.hint(card.name)),
      voiceButton(() => wordsOfCard(card), screen.adventure.language),
      use &&
        button(
          [icon(card.type), t(card.type)],
          () => {
            closeDialogs();
            use();
          },
          { class: "primary" },
        ),
    ),
    ...partners,
  ];
}

/**
 * Shows one card enlarged, with what can be done with it.
 * @param {EscapeScreen} screen @param {number} first @param {number[]} among the cards to leaf through
 */
export function view(screen, first, among) {
  let index = first;
  let beside = -1;
  const holder = h("div", { class: "cards-held" });
  const doing = h("div", { class: "stack" });
  const reading = h("div");
  const lay = () => {
    const card = screen.adventure.cards[index];
    holder.replaceChildren(...[index, beside].filter((each) => each >= 0).map((each) => underLens(screen, each)));
    doing.replaceChildren(...(screen.session.state.onTable(index) ? actions(screen, index) : [t("discard_pile")]));
    reading.replaceChildren(asText(screen, index));
    box.querySelector("h2")?.replaceChildren((box.ariaLabel = `${label(card)} ${plain(card.title)}`));
  };
  const leaf = (/** @type {number} */ by) => () => {
    index = among.at((among.indexOf(index) + by) % among.length) ?? index;
    lay();
  };
  const leafing = among.length > 1 && h("div", { class: "row" }, small("previous", leaf(-1)), small("next", leaf(1)));
  const choice = cardChoice(screen, -1, (other) => {
    beside = other;
    lay();
  });
  const box = dialog("", holder, h("div", { class: "stack aside" }, doing, leafing, choice, reading));
  box.classList.add("viewer");
  box.addEventListener("close", () => speak([], ""));
  lay();
}
