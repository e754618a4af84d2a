// Table mode: the cards on screen.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Card, Value} from "#app/rules/types.js" */
import { closeDialogs, dialog } from "#app/page/dialogs.js";
import { button, h, icon, plain, prose } from "#app/page/dom.js";
import { face } from "#app/page/faces.js";
import { label } from "#app/rules/adventure.js";
import { MEET } from "#app/rules/facts.js";
import { t } from "#app/device/settings.js";

/** @param {Card} card */
export const caption = (card) => `${label(card)} ${plain(card.title)}, ${t(`type_${card.type}`)}`;

/** @param {EscapeScreen} screen */
export function virtualTable(screen) {
  const { session, adventure } = screen;
  const held = session.held().filter(({ name }) => !session.unfound.has(name));
  const chip = (/** @type {Value} */ value) => {
    const text = (session.index(value.name) < 0 ? "+" : "") + value.number;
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
  const cards = session.state.table.reverse().sort((a, b) => rank(a) - rank(b));
  const apart = adventure.teams.length > 0 && !session.state.has("joined", MEET);
  const tables = apart
    ? [...adventure.teams.map(({ name }) => name), ""].map((team) => {
        const own = cards.filter((card) => adventure.cards[card].team === team);
        const title = team ? t("team", { name: team }) : t("common_cards");
        // Only one team's table is open at a time, so that the device can be passed round.
        const attributes = { name: team ? "team" : undefined, open: !team || screen.team === team };
        const choose = () => (screen.team = screen.team === team ? "" : team);
        return (
          own.length > 0 &&
          h("details", attributes, h("summary", team ? { click: choose } : {}, title), laid(screen, own, title))
        );
      })
    : [laid(screen, cards, t("on_the_table"))];
  const discards = [...session.state.facts.discarded].filter((card) => session.state.has("turned", card));
  const pile = () => dialog(t("discard_pile"), laid(screen, discards.reverse(), t("discard_pile")));
  const hand = h(
    "section",
    { class: "hand" },
    h("p", {}, t("pick_two")),
    held.sort((a, b) => a.colour.localeCompare(b.colour) || a.number - b.number).map(chip),
  );
  return [held.length > 0 && hand, ...tables, discards.length > 0 && button(t("discard_pile"), pile)];
}

/** @param {EscapeScreen} screen @param {number[]} cards @param {string} title */
function laid(screen, cards, title) {
  const buttons = cards.map((index) => {
    const card = screen.adventure.cards[index];
    const attributes = {
      class: card.landscape ? "card wide" : "card",
      "aria-label": caption(card),
      "data-focus": `card ${card.name}`,
    };
    return button(face(screen.edition.faces[card.name]), () => zoom(screen, index), attributes);
  });
  return h("section", { class: "cards", "aria-label": title }, buttons);
}

/** One card, large enough to hunt on. @param {EscapeScreen} screen @param {number} index */
function zoom(screen, index) {
  const { session, adventure } = screen;
  const card = adventure.cards[index];
  const picture = face(screen.edition.faces[card.name]);
  const take = (/** @type {string} */ target) => {
    if (!session.hidden().some(({ host, name }) => host === index && name === target)) return;
    closeDialogs();
    screen.play({ kind: "take", target });
  };
  for (const spot of picture.querySelectorAll("[data-card]"))
    spot.addEventListener("click", () => take(adventure.cards[Number(spot.getAttribute("data-card"))].name));
  for (const spot of picture.querySelectorAll("[data-modifier]"))
    spot.addEventListener("click", () => take(adventure.modifiers[Number(spot.getAttribute("data-modifier"))].name));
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
    const spots = session.hidden().filter(({ host }) => host === index);
    const buttons = spots.map((spot) => button(t("take_card", { cards: spot.label }), () => take(spot.name)));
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
      session.state.onTable(index) && hint,
      session.state.onTable(index) &&
        use &&
        button([icon(card.type), t(card.type)], () => (closeDialogs(), use()), { class: "primary" }),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("as_text")),
      h("div", { class: "stack" }, prose(card.text), button(t("search"), search), found),
    ),
  );
}
