// Entering a code, and working a machine.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Move, Puzzle} from "#app/rules/types.js" */
/** @import {Controls} from "#app/widgets/kind.js" */
import { t } from "#app/device/settings.js";
import { formDialog, closeDialogs, dialog, message } from "#app/page/dialogs.js";
import { button, h, icon } from "#app/page/dom.js";
import { plain, prose } from "#app/page/prose.js";
import { Refusal } from "#app/refusal.js";
import { clueWindow } from "#app/screens/holding.js";
import { withVoice } from "#app/screens/reading_aloud.js";
import { areApart } from "#app/screens/sight.js";
import { purse } from "#app/screens/telling.js";
import { numberPad } from "#app/widgets/keypad.js";
import { WIDGETS } from "#app/widgets/table.js";

/**
 * Shows a code's or a machine's controls. What is half entered is kept while players look at their cards. On screen
 * they can have one beside the controls.
 * @param {EscapeScreen} screen @param {string} title @param {Move} move @param {() => Controls} make @param {number} card
 * @param {import("#app/page/dom.js").Child[]} head
 */
function operate(screen, title, move, make, card, head = []) {
  const key = `${areApart(screen) ? screen.team : ""} ${move.target ?? ""}`;
  const controls = screen.drafts.get(key) ?? make();
  screen.drafts.set(key, controls);
  const element = h("div", { class: "stack" }, head, purse(screen), controls.element);
  const box = formDialog(title, { ...controls, element }, (answer) => {
    // All locks share one keypad, so a code that is refused must not be waiting at the next.
    if (move.kind === "code") screen.drafts.delete(key);
    screen.play({ ...move, answer });
    // A form keeps its answers, so that only those that are wrong need be typed again.
    const isUnsolved = ["wrong", "almost"].includes(screen.session.moves.at(-1)?.result ?? "");
    if (isUnsolved && controls.keepsAnswers) return "stay open";
    screen.drafts.delete(key);
  });
  const { cards } = screen.adventure;
  const pieces = cards.filter(({ name }) => screen.session.hasReached(name)).flatMap((each) => each.pieces);
  const questions = pieces
    .filter(({ step }) => cards[card]?.solutions.includes(step))
    .map(({ spoken }) => plain(spoken));
  withVoice(box, screen.adventure.language, questions);
  if (screen.isCompanion) return;
  box.classList.add("with-clues");
  box.querySelector("form")?.after(clueWindow(screen, card));
}

/**
 * Shows the keypad for a code.
 * @param {EscapeScreen} screen @param {number} card
 */
export function enterCode(screen, card = -1) {
  operate(screen, t("code"), { kind: "code" }, () => numberPad(t("four_digits"), { length: 4 }), card);
}

/**
 * Shows the controls of a machine or a button.
 * @param {EscapeScreen} screen @param {Puzzle} machine
 */
export function work(screen, { name, title, hints }) {
  const { session, adventure, pack } = screen;
  const { widget } = session.atHand(name);
  if (!widget) throw new Refusal("not_a_machine");
  const index = session.index(name);
  const card = adventure.cards[index];
  const art = screen.isCompanion && card && !widget.art && !widget.boxes.length && pack.pictures[card.art];
  /** @type {import("#app/page/dom.js").Child[]} */
  const head = [
    art && h("img", { class: "scene", src: art, alt: card.look.alt }),
    card?.text && prose(card.text),
    !card && hints.length > 0 && button([icon("hint"), t("hint")], () => screen.hint(name), { class: "quiet" }),
  ];
  const standing = () => screen.session.standing.get(name) ?? 0;
  const press = (/** @type {string} */ answer) => {
    try {
      screen.play({ kind: "machine", target: name, answer });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message(t("machine"), [h("p", {}, t(error.phrase, error.values))]);
      closeDialogs(".machine");
    }
    if (widget.table?.left[standing()] === 0) closeDialogs(".machine");
  };
  const make = () => WIDGETS[widget.kind].controls(widget, { pictures: pack.pictures, standing, press });
  if (widget.table) {
    const help = card && button([icon("hint"), t("hint")], () => screen.hint(name), { class: "quiet" });
    const box = dialog(plain(title) || t("machine"), head.slice(1), purse(screen), make().element, help);
    return void withVoice(box, adventure.language).classList.add("machine");
  }
  operate(screen, plain(title) || t("machine"), { kind: "machine", target: name }, make, index, head);
}
