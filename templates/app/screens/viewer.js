// A card, large enough to hunt on, with all that can be done to it.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { t } from "#app/device/settings.js";
import { closeDialogs, dialog } from "#app/page/dialogs.js";
import { button, h, icon } from "#app/page/dom.js";
import { aspectOf, face } from "#app/page/faces.js";
import { Lens } from "#app/page/lens.js";
import { plain, prose } from "#app/page/prose.js";
import { label } from "#app/rules/adventure.js";
import { caption, chip, discardsOf, inSight } from "#app/screens/escape_table.js";
import { enterCode, work } from "#app/screens/machines.js";

/** @param {string} name @param {() => void} action */
const small = (name, action) => button(icon(name), action, { "aria-label": t(name), title: t(name), class: "round" });

/** @param {EscapeScreen} screen @param {number} host @param {string} target */
function take(screen, host, target) {
  if (!screen.session.hidden().some((hidden) => hidden.host === host && hidden.name === target)) return;
  closeDialogs();
  screen.play({ kind: "take", target });
}

/** @param {EscapeScreen} screen @param {number} index */
function underLens(screen, index) {
  const { cards, modifiers } = screen.adventure;
  const [card, { faces, backs }] = [cards[index], screen.edition];
  const front = face(faces[card.name]);
  for (const spot of front.querySelectorAll("[data-card], [data-modifier]")) {
    const [other, modifier] = [spot.getAttribute("data-card"), spot.getAttribute("data-modifier")];
    const { name } = other === null ? modifiers[Number(modifier)] : cards[Number(other)];
    spot.addEventListener("click", () => take(screen, index, name));
  }
  const back = backs[card.name] ? face(backs[card.name]) : h("span", { class: "plain-back" }, label(card));
  const lens = new Lens(caption(card), front, aspectOf(faces[card.name]));
  const flip = () => {
    const toBack = front.isConnected;
    lens.stage.replaceChildren(toBack ? back : front);
    lens.element.style.setProperty("--aspect", String(aspectOf((toBack && backs[card.name]) || faces[card.name])));
  };
  const controls = [small("zoom_in", () => lens.zoom(1.6)), small("zoom_out", () => lens.zoom(1 / 1.6))];
  controls.push(
    small("turn_round", () => lens.turn()),
    small("flip", flip),
  );
  return h("div", { class: "held" }, lens.element, h("div", { class: "handles" }, controls));
}

/** @param {EscapeScreen} screen @param {number} first @param {(card: number) => void} choose */
function cardChoice(screen, first, choose) {
  const discarded = discardsOf(screen);
  const options = (/** @type {number[]} */ cards) =>
    cards.map((card) => h("option", { value: card, selected: card === first }, caption(screen.adventure.cards[card])));
  const choice = h(
    "select",
    { "aria-label": t("beside"), change: () => choose(Number(choice.value)) },
    h("option", { value: -1 }, t("beside")),
    options(inSight(screen)),
    discarded.length > 0 && h("optgroup", { label: t("discard_pile") }, options(discarded)),
  );
  return choice;
}

/** Any card that the team has, to stand beside a machine's controls. @param {EscapeScreen} screen @param {number} first */
export function clueWindow(screen, first) {
  const holder = h("div", { class: "cards-held" });
  const choose = (/** @type {number} */ card) => holder.replaceChildren(...(card < 0 ? [] : [underLens(screen, card)]));
  choose(first);
  return h("div", { class: "stack clues" }, cardChoice(screen, first, choose), holder);
}

/** Hunting by eye is no use with a screen reader or a keyboard. @param {EscapeScreen} screen @param {number} index */
function asText(screen, index) {
  const { text, look } = screen.adventure.cards[index];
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
  const parts = h("div", { class: "stack" }, prose(text), pictures, button(t("search"), search), found);
  return h("details", {}, h("summary", {}, t("as_text")), parts);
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
      const combine = others.map((other) => chip(screen, other, () => (closeDialogs(), screen.combine(own, other))));
      const heading = t("combine_with") + (own.name === card.name ? "" : ` (+${own.number})`);
      return others.length ? [h("h3", {}, heading), h("div", { class: "chips" }, combine)] : [];
    });
  return [
    h(
      "div",
      { class: "row" },
      button([icon("hint"), t("hint")], () => screen.hint(card.name)),
      use && button([icon(card.type), t(card.type)], () => (closeDialogs(), use()), { class: "primary" }),
    ),
    ...partners,
  ];
}

/** @param {EscapeScreen} screen @param {number} first @param {number[]} among the cards to leaf through */
export function view(screen, first, among) {
  let [index, beside] = [first, -1];
  const [holder, doing, reading] = [h("div", { class: "cards-held" }), h("div", { class: "stack" }), h("div")];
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
  const choice = cardChoice(screen, -1, (other) => ((beside = other), lay()));
  const box = dialog("", holder, h("div", { class: "stack aside" }, doing, leafing, choice, reading));
  box.classList.add("viewer");
  lay();
}
