// Table mode: the cards on screen.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Card, Modifier} from "#app/rules/types.js" */
import { closeDialogs, dialog } from "#app/page/dialogs.js";
import { button, h, icon, plain, prose } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { label } from "#app/rules/table.js";
import { t } from "#app/device/settings.js";

/** @param {Card} card */
export const caption = (card) => `${label(card)} ${plain(card.title)}, ${t(`type_${card.type}`)}`;

/** @param {EscapeScreen} screen */
export function virtualTable(screen) {
  const { session, adventure, edition } = screen;
  const held = session.held();
  const chip = (/** @type {Modifier} */ value) => {
    const text = (adventure.modifiers.includes(value) ? "+" : "") + value.value;
    const attributes = {
      "aria-pressed": screen.picked === value.name,
      "aria-label": `${text}, ${t(value.colour)}`,
      "data-focus": value.name,
    };
    return button(`${value.colour === "red" ? "▲" : "●"} ${text}`, () => screen.pick(value), {
      class: `chip ${value.colour}`,
      ...attributes,
    });
  };
  // Places first, then the newest cards, where a small screen shows them.
  const rank = (/** @type {number} */ index) => Number(adventure.cards[index].type !== "place");
  const cards = [...session.table.turned]
    .filter((index) => session.table.has(index))
    .reverse()
    .sort((a, b) => rank(a) - rank(b));
  const laid = cards.map((index) => {
    const card = adventure.cards[index];
    const attributes = {
      class: card.landscape ? "card wide" : "card",
      "aria-label": caption(card),
      "data-focus": `card ${card.name}`,
    };
    return button(face(edition.faces[card.name]), () => zoom(screen, index), attributes);
  });
  const hand = h(
    "section",
    { class: "hand" },
    h("p", {}, t("pick_two")),
    held.sort((a, b) => a.colour.localeCompare(b.colour) || a.value - b.value).map(chip),
  );
  return [held.length > 0 && hand, h("section", { class: "cards", "aria-label": t("on_the_table") }, laid)];
}

/** One card, large enough to hunt on. @param {EscapeScreen} screen @param {number} index */
function zoom(screen, index) {
  const { session, adventure } = screen;
  const card = adventure.cards[index];
  const picture = face(screen.edition.faces[card.name]);
  const take = (/** @type {number} */ other) => {
    if (!session.table.inDeck(other)) return;
    closeDialogs();
    screen.play({ kind: "take", target: adventure.cards[other].name });
  };
  for (const spot of picture.querySelectorAll("[data-card]"))
    spot.addEventListener("click", () => take(Number(spot.getAttribute("data-card"))));
  const lens = h(
    "div",
    { class: card.landscape ? "lens wide" : "lens", tabindex: 0, role: "group", "aria-label": caption(card) },
    picture,
  );
  const closer = button(
    [icon("hidden"), t("zoom")],
    () => closer.setAttribute("aria-pressed", String(lens.classList.toggle("close"))),
    { "aria-pressed": false },
  );
  // Hunting by eye is no use with a screen reader or a keyboard.
  const found = h("div", { class: "row", "aria-live": "polite" });
  const search = () => {
    const spots = session.hidden().filter(([holder]) => holder === index);
    const buttons = spots.map(([, spot]) =>
      button(t("take_card", { cards: label(adventure.cards[spot.card]) }), () => take(spot.card)),
    );
    found.replaceChildren(...(buttons.length ? buttons : [t("search_finds_nothing")]));
  };
  const use = card.widget ? () => screen.work(card) : card.type === "code" ? () => screen.enterCode() : null;
  const hint = button([icon("hint"), t("hint")], () => screen.play({ kind: "hint", target: card.name }));
  dialog(
    `${label(card)} ${plain(card.title)}`,
    lens,
    h(
      "div",
      { class: "row" },
      closer,
      hint,
      use && button([icon(card.type), t(card.type)], () => (closeDialogs(), use()), { class: "primary" }),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("as_text")),
      h("div", { class: "stack" }, prose(card.text), button(t("search"), search), found),
    ),
  );
}
