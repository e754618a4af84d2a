// Wheels, each turned to one of its labels.
/** @import {WidgetKind} from "#app/widgets/kind.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { positionsIn } from "#app/widgets/kind.js";

/** @type {WidgetKind} */
export const dials = {
  canonical(widget, typed) {
    const positions = positionsIn(typed, (n) => widget.dials[n]?.length ?? 0);
    return positions.length === widget.dials.length ? positions.join(" ") : "";
  },
  spoken: (widget, answer) =>
    answer
      .split(" ")
      .map((position, n) => widget.dials[n][Number(position) - 1])
      .join(", "),
  controls(widget) {
    const positions = widget.dials.map(() => 0);
    const wheels = widget.dials.map((labels, n) => {
      const name = widget.names[n] ?? t("dial", { number: n + 1 });
      const window = h("output", {}, labels[0]);
      const turn = (/** @type {number} */ by) => () => {
        positions[n] = (positions[n] + by + labels.length) % labels.length;
        window.textContent = labels[positions[n]];
      };
      return h(
        "div",
        { class: "dial", role: "group", "aria-label": name },
        widget.names[n] && h("span", {}, name),
        button("▲", turn(1), { "aria-label": `${name} +` }),
        window,
        button("▼", turn(-1), { "aria-label": `${name} −` }),
      );
    });
    return {
      element: h("div", { class: "stack" }, h("p", {}, t("enter_dials")), h("div", { class: "row" }, wheels)),
      value: () => positions.map((position) => position + 1).join(" "),
    };
  },
};
