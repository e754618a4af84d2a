// Table mode: the cards on screen.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Value} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { draggable } from "#app/page/dragging.js";
import { markedFace } from "#app/screens/pencil.js";
import { areApart, caption, chip, inSight } from "#app/screens/sight.js";
import { view } from "#app/screens/viewer.js";

/**
 * Makes the button that shows one card on the table.
 * @param {EscapeScreen} screen @param {number} index @param {number[]} among
 */
export function laidCard(screen, index, among) {
  const card = screen.adventure.cards[index];
  return button(markedFace(screen, card.name), () => view(screen, index, among), {
    class: card.landscape ? "card wide" : "card",
    "aria-label": caption(card),
    "data-focus": `card ${card.name}`,
  });
}

/** @template {HTMLElement} E @param {EscapeScreen} screen @param {E} element @param {Value[]} values what it stands for */
function combinable(screen, element, values) {
  if (!values.length) return element;
  element.dataset.values = values.map(({ name }) => name).join(" ");
  draggable(element, "[data-values]", (target) => {
    const theirs = screen.inHand().filter(({ name }) => target.getAttribute("data-values")?.split(" ").includes(name));
    const pairs = values.flatMap((own) => theirs.map((other) => [own, other]));
    const [first, second] = pairs.find(([own, other]) => own.colour !== other.colour) ?? pairs[0];
    screen.combine(first, second);
  });
  return element;
}

/**
 * Makes the sections that show all the cards on the table.
 * @param {EscapeScreen} screen
 */
export function virtualTable(screen) {
  const { adventure } = screen;
  const held = screen.inHand();
  const cards = inSight(screen);
  const chips = held
    .sort((a, b) => a.colour.localeCompare(b.colour) || a.number - b.number)
    .map((value) => {
      const more = { "aria-pressed": screen.picked === value.name, "data-focus": value.name };
      return combinable(
        screen,
        chip(screen, value, () => screen.pick(value), more),
        [value],
      );
    });
  const valuesOf = (/** @type {number} */ card) => held.filter((value) => value.card === card);
  const laid = cards.map((card) => combinable(screen, laidCard(screen, card, cards), valuesOf(card)));
  // Only one team's table is open at a time, so that the device can be passed round.
  const tabs = adventure.teams.map(({ name }) => {
    const open = () => screen.openTable(name);
    return button(t("team", { name }), open, { "aria-pressed": screen.team === name, "data-focus": `team ${name}` });
  });
  return [
    areApart(screen) && h("div", { class: "row tabs" }, tabs),
    chips.length > 1 &&
      h("section", { class: "hand" }, h("p", {}, t("drag_to_combine")), h("div", { class: "chips" }, chips)),
    h("section", { class: "cards", "aria-label": t("on_the_table") }, laid),
  ];
}
