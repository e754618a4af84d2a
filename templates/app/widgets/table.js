// A machine's controls. Each kind is one module here, its twin in runtime/widgets/, and a line in this table.
/** @import {Widget} from "#app/rules/types.js" */
/** @import {WidgetKind} from "#app/widgets/kind.js" */
import { dials } from "#app/widgets/dials.js";
import { jugs } from "#app/widgets/jugs.js";
import { lights } from "#app/widgets/lights.js";
import { rings } from "#app/widgets/rings.js";
import { keypad } from "#app/widgets/keypad.js";
import { number } from "#app/widgets/number.js";
import { panel } from "#app/widgets/panel.js";
import { questions } from "#app/widgets/questions.js";
import { states } from "#app/widgets/states.js";
import { text } from "#app/widgets/text.js";

/** @type {Record<string, WidgetKind>} */
export const WIDGETS = {
  keypad,
  toggles: panel,
  sequence: panel,
  picture: panel,
  dials,
  text,
  number,
  questions,
  lights,
  jugs,
  rings,
  states,
};

/**
 * Returns an answer in the form that is compared, or "" if it cannot be entered on this widget.
 * @param {Widget} widget @param {string} typed
 */
export const canonical = (widget, typed) => WIDGETS[widget.kind].canonical(widget, typed);
