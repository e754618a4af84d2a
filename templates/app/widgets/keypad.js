// A keypad, which takes digits.
/** @import {Controls, WidgetKind} from "#app/widgets/kind.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { plainDigits } from "#app/answers/digits.js";

/**
 * Makes the controls for typing a number.
 * @param {string} prompt
 * @param {{length?: number, secret?: boolean, letters?: string[], signs?: string[], unit?: string}} options
 * @returns {Controls}
 */
export function numberPad(prompt, { length = 40, secret = false, letters = [], signs = [], unit = "" } = {}) {
  const attributes = { class: "display", inputmode: "none", autocomplete: "off", autofocus: true, maxlength: length };
  const display = h("input", { ...attributes, type: secret ? "password" : "text" });
  // A key that is tapped leaves the focus on the display, so that Enter sends the answer and does not repeat the key.
  const keepFocus = (/** @type {MouseEvent} */ event) => {
    if (event.detail && event.target instanceof HTMLButtonElement) display.focus({ preventScroll: true });
  };
  const key = (/** @type {string} */ digit) =>
    button(digit, () => (display.value = (display.value + digit).slice(0, length)));
  const keys = [
    ..."123456789".split("").map(key),
    button("C", () => (display.value = ""), { "aria-label": t("clear"), class: "quiet" }),
    key("0"),
    button("←", () => (display.value = display.value.slice(0, -1)), { "aria-label": t("delete"), class: "quiet" }),
    ...signs.map(key),
  ];
  const alphabet =
    letters.length > 0 &&
    h("details", {}, h("summary", {}, t("letter")), h("div", { class: "letters" }, letters.map(key)));
  const element = h(
    "div",
    { class: "stack keypad", click: keepFocus },
    h("label", { class: "stack" }, prompt, h("span", { class: "field" }, display, unit)),
    h("div", { class: "pad" }, keys),
    alphabet,
  );
  return { element, value: () => plainDigits(signs.length ? display.value : display.value.normalize("NFKC")).trim() };
}

/** @type {WidgetKind} */
export const keypad = {
  canonical: (_, typed) => (/^[\p{Nd}\s]+$/u.test(typed) ? plainDigits(typed).replace(/\s/g, "") : ""),
  controls: () => numberPad(t("enter_keypad")),
};
