// A form with a box for each answer to a lock's questions. A lock that has only choices takes one code instead.
/** @import {Box} from "#app/answers/marking.js" */
/** @import {Widget} from "#app/rules/types.js" */
/** @import {WidgetKind} from "#app/widgets/kind.js" */
import { canonicalAnswers, isACode, joined } from "#app/answers/form.js";
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { numberPad } from "#app/widgets/keypad.js";

/** @param {Box} box */
const takesFigures = ({ right }) => right.every(({ form }) => ["amount", "time"].includes(form));

/** @param {Box} box */
function fieldFor(box) {
  const isDigits = box.right[0].form === "digits";
  return h("input", {
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    dir: "auto",
    inputmode: isDigits ? "numeric" : takesFigures(box) ? "decimal" : "text",
    placeholder: isDigits ? t("digits_here") : "",
  });
}

/** @param {Box} box @param {HTMLInputElement} field */
function row({ question, label, unit, is_unit_first }, field) {
  const beside = unit && h("bdi", {}, unit);
  return h(
    "label",
    { class: "answer-box" },
    h("b", {}, `${question}.`),
    label && h("bdi", {}, label),
    h("span", { class: "field" }, is_unit_first && beside, field, !is_unit_first && beside),
  );
}

/** Keys for what a phone's keyboard may lack. They write into the box that was used last. @param {Widget} widget @param {HTMLInputElement[]} fields */
function extraKeys({ boxes, letters, thousands }, fields) {
  let [current] = fields;
  const keys = h("div", { class: "extra-keys", mousedown: (/** @type {Event} */ event) => event.preventDefault() });
  const key = (/** @type {string} */ sign) =>
    button(sign, () => {
      current.setRangeText(sign, current.selectionStart ?? 0, current.selectionEnd ?? 0, "end");
      current.focus();
    });
  const offer = (/** @type {HTMLInputElement} */ field) => {
    current = field;
    const signs = { decimal: ["−", thousands === "," ? "." : ",", "/", ":", "×10^"], text: [...letters] };
    keys.replaceChildren(...(signs[/** @type {"text"} */ (field.inputMode)] ?? []).map(key));
  };
  for (const field of fields) field.addEventListener("focus", () => field === current || offer(field));
  if (boxes.length) offer(current);
  return keys;
}

/** @type {WidgetKind} */
export const questions = {
  canonical: canonicalAnswers,
  controls(widget) {
    if (isACode(widget)) return numberPad(t("enter_digits"));
    const fields = widget.boxes.map(fieldFor);
    fields[0].autofocus = true;
    const rows = widget.boxes.map((box, n) => row(box, fields[n]));
    return {
      element: h("div", { class: "stack" }, rows, extraKeys(widget, fields)),
      keepsAnswers: true,
      value: () =>
        joined(
          widget,
          fields.map((field) => field.value),
        ),
    };
  },
};
