// Toggles, the buttons of a sequence, or places on a picture.
/** @import {Widget} from "#app/rules/types.js" */
/** @import {WidgetKind} from "#app/widgets/kind.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { positionsIn } from "#app/widgets/kind.js";
import { placesOn } from "#app/widgets/places.js";

/**
 * Whether the order in which a widget's buttons are pressed does not count.
 * @param {Widget} widget
 */
export const isUnordered = ({ kind, order }) => kind === "toggles" || (kind === "picture" && !order);

/**
 * Returns what is written on each toggle or button.
 * @param {Widget} widget
 */
export const labelsOf = ({ labels, rows, columns }) =>
  labels.length ? labels : Array.from({ length: rows * columns }, (_, position) => String(position + 1));

/** @type {WidgetKind} */
export const panel = {
  canonical(widget, typed) {
    const positions = positionsIn(typed, () => labelsOf(widget).length);
    return (isUnordered(widget) ? [...new Set(positions)].sort((a, b) => a - b) : positions).join(" ");
  },
  spoken: ({ labels }, answer) =>
    labels.length
      ? answer
          .split(" ")
          .map((position) => labels[Number(position) - 1])
          .join(", ")
      : answer,
  controls(widget, { pictures }) {
    const names = labelsOf(widget);
    const unordered = isUnordered(widget);
    const art = pictures[widget.art];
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
    const prompt = h("p", {}, t(widget.order ? "enter_sequence" : `enter_${widget.kind}`));
    return { element: h("div", { class: "stack" }, prompt, parts), value: () => chosen.map((n) => n + 1).join(" ") };
  },
};
