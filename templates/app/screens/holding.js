// A card held up to the eye, to hunt on.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { t } from "#app/device/settings.js";
import { closeDialogs } from "#app/page/dialogs.js";
import { button, h, icon } from "#app/page/dom.js";
import { aspectOf, face } from "#app/page/faces.js";
import { Lens } from "#app/page/lens.js";
import { label } from "#app/rules/adventure.js";
import { Pencil, markedFace } from "#app/screens/pencil.js";
import { caption, discardsOf, inSight } from "#app/screens/sight.js";

/**
 * Makes a round button that has only an icon.
 * @param {string} name @param {() => void} action
 */
export const small = (name, action) =>
  button(icon(name), action, { "aria-label": t(name), title: t(name), class: "round" });

/**
 * Takes the card or the modifier whose number the team has pressed on another card.
 * @param {EscapeScreen} screen @param {number} host @param {string} target
 */
export function take(screen, host, target) {
  const here = screen.session.hidden().filter((hidden) => [hidden.host, hidden.spot.across].includes(host));
  if (!here.some(({ name }) => name === target)) return;
  closeDialogs();
  screen.play({ kind: "take", target });
}

/**
 * Makes the view of one card that can be zoomed and turned, with its controls.
 * @param {EscapeScreen} screen @param {number} index
 */
export function underLens(screen, index) {
  const { cards, modifiers } = screen.adventure;
  const card = cards[index];
  const { faces, backs } = screen.edition;
  const front = markedFace(screen, card.name);
  for (const spot of front.querySelectorAll("[data-card], [data-modifier]")) {
    const other = spot.getAttribute("data-card");
    const modifier = spot.getAttribute("data-modifier");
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
  const pencil = new Pencil(screen, card.name, front);
  const pen = small("pen", () => (pen.ariaPressed = String(!(rubber.hidden = !pencil.toggle()))));
  pen.ariaPressed = "false";
  const rubber = Object.assign(
    small("rub_out", () => pencil.rubOut()),
    { hidden: true },
  );
  controls.push(
    pen,
    rubber,
    small("turn_round", () => lens.turn()),
    small("flip", flip),
  );
  return h("div", { class: "held" }, lens.element, h("div", { class: "handles" }, controls));
}

/**
 * Makes the list from which one of the team's cards, or of its discards, is chosen.
 * @param {EscapeScreen} screen @param {number} first @param {(card: number) => void} choose
 */
export function cardChoice(screen, first, choose) {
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

/**
 * Returns any card that the team has, to stand beside a machine's controls.
 * @param {EscapeScreen} screen @param {number} first
 */
export function clueWindow(screen, first) {
  const holder = h("div", { class: "cards-held" });
  const choose = (/** @type {number} */ card) => holder.replaceChildren(...(card < 0 ? [] : [underLens(screen, card)]));
  choose(first);
  return h("div", { class: "stack clues" }, cardChoice(screen, first, choose), holder);
}
