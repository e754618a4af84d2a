// A field that takes words.
/** @import {WidgetKind} from "#app/widgets/kind.js" */
import { t } from "#app/device/settings.js";
import { h } from "#app/page/dom.js";
import { bareLetters, lettersAndSigns } from "#app/answers/spelling.js";

/** @type {WidgetKind} */
export const text = {
  takesWords: true,
  asksItsCard: true,
  canonical: ({ signs, thousands }, typed) => (signs ? lettersAndSigns(typed, thousands) : bareLetters(typed)),
  controls() {
    const field = h("input", {
      class: "display words",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      autofocus: true,
      dir: "auto",
    });
    return { element: h("label", { class: "stack" }, t("enter_text"), field), value: () => field.value };
  },
};
