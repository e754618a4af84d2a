// A machine's controls. Each gives its element, and the answer as it stands.
/** @import {Widget} from "#app/rules/types.js" */
import { button, h } from "#app/page/dom.js";
import { t } from "#app/device/settings.js";
import { controls, isUnordered } from "#app/rules/answers.js";
import { plainDigits } from "#app/rules/digits.js";
import { placesOn } from "#app/screens/places.js";

/** @typedef {{element: HTMLElement, value: () => string}} Controls */

/**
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

/** @param {Widget} widget @param {Record<string, string>} pictures @returns {Controls} */
export function controlsOf(widget, pictures) {
  const prompt = t(widget.order ? "enter_sequence" : `enter_${widget.kind}`);
  if (widget.kind === "keypad") return numberPad(prompt);
  if (widget.kind === "number") {
    const signs = ["−", widget.thousands === "," ? "." : ",", "/", "×10^"];
    return numberPad(prompt, { signs, unit: widget.unit });
  }
  if (widget.kind === "text") {
    const field = h("input", {
      class: "display words",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      autofocus: true,
      dir: "auto",
    });
    return { element: h("label", { class: "stack" }, prompt, field), value: () => field.value };
  }
  const { parts, value } = widget.kind === "dials" ? dials(widget) : panel(widget, pictures[widget.art]);
  return { element: h("div", { class: "stack" }, h("p", {}, prompt), parts), value };
}

/** Toggles, the buttons of a sequence, or places on a picture. @param {Widget} widget @param {string} [art] */
function panel(widget, art) {
  const [names, unordered] = [controls(widget), isUnordered(widget)];
  /** @type {number[]} */ let chosen = [];
  const trail = h("output", { class: "trail" });
  const choose = (/** @type {number[]} */ positions) => {
    chosen = positions;
    trail.textContent = chosen.map((n) => names[n]).join(" · ");
    if (unordered) keys.forEach((key, n) => key.setAttribute("aria-pressed", String(chosen.includes(n))));
  };
  const keys = names.map((name, n) => {
    const press = () =>
      choose(unordered && chosen.includes(n) ? chosen.filter((other) => other !== n) : [...chosen, n]);
    return art ? button("", press, { "aria-label": name, title: name }) : button(name, press);
  });
  choose([]);
  const layout = widget.rows === 1 ? "repeat(auto-fit,minmax(4rem,1fr))" : `repeat(${widget.columns},minmax(0,1fr))`;
  const grid = art
    ? placesOn(h("img", { src: art, alt: widget.alt, draggable: "false" }), widget.places, keys)
    : h("div", { class: `panel ${widget.kind}`, style: `grid-template-columns:${layout}` }, keys);
  const parts = unordered ? [grid] : [trail, grid, button(t("clear"), () => choose([]), { class: "quiet" })];
  return { parts, value: () => chosen.map((n) => n + 1).join(" ") };
}

/** @param {Widget} widget */
function dials(widget) {
  const positions = widget.dials.map(() => 0);
  const wheels = widget.dials.map((labels, n) => {
    const [name, window] = [widget.names[n] ?? t("dial", { number: n + 1 }), h("output", {}, labels[0])];
    const turn = (/** @type {number} */ by) => () => {
      positions[n] = (positions[n] + by + labels.length) % labels.length;
      window.textContent = labels[positions[n]];
    };
    const [up, down] = [
      button("▲", turn(1), { "aria-label": `${name} +` }),
      button("▼", turn(-1), { "aria-label": `${name} −` }),
    ];
    return h(
      "div",
      { class: "dial", role: "group", "aria-label": name },
      widget.names[n] && h("span", {}, name),
      up,
      window,
      down,
    );
  });
  return {
    parts: [h("div", { class: "row" }, wheels)],
    value: () => positions.map((position) => position + 1).join(" "),
  };
}
