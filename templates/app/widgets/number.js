// A quantity, compared by its value.
/** @import {WidgetKind} from "#app/widgets/kind.js" */
import { t } from "#app/device/settings.js";
import { asText, quantity } from "#app/answers/quantities.js";
import { numberPad } from "#app/widgets/keypad.js";

/** @type {WidgetKind} */
export const number = {
  asksItsCard: true,
  canonical({ thousands, unit }, typed) {
    const value = quantity(typed, thousands, unit);
    return value ? asText(value) : "";
  },
  controls: ({ thousands, unit }) =>
    numberPad(t("enter_number"), { signs: ["−", thousands === "," ? "." : ",", "/", "×10^"], unit }),
};
