// What machines that move share: each press is a move, and the table says where it leads.
/** @import {Table, Widget} from "#app/rules/types.js" */
/** @import {Bench, Controls, WidgetKind} from "#app/widgets/kind.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";

/** @typedef {{element: HTMLElement, show: (state: number[], press: string, position: number) => void}} Works */

/**
 * Returns the kind of widget for a machine that moves. `build` draws it.
 * @param {(widget: Widget, press: (name: string) => void, bench: Bench) => Works} build @returns {WidgetKind}
 */
export const moving = (build) => ({
  canonical(widget, typed) {
    const presses = typed.split(" ").filter(Boolean);
    return presses.every((press) => press === "reset" || widget.table?.presses.includes(press))
      ? presses.join(" ")
      : "";
  },
  controls: (widget, bench) => controlsOf(widget, bench, build),
});

/** @param {Widget} widget @param {Bench} bench @param {Parameters<typeof moving>[0]} build @returns {Controls} */
function controlsOf(widget, bench, build) {
  const table = /** @type {Table} */ (widget.table);
  let isSolved = false;
  const press = (/** @type {string} */ name) => {
    if (isSolved) return;
    const state = name === "reset" ? 0 : table.after[bench.standing()][table.presses.indexOf(name)];
    works.show(table.states[state], name, state);
    isSolved = table.left[state] === 0;
    element.classList.toggle("solved", isSolved);
    // The team is to see it come right, before being told so.
    if (isSolved) setTimeout(() => bench.press(name), 900);
    else bench.press(name);
  };
  const works = build(widget, press, bench);
  const reset = button([icon("turn_round"), t("reset")], () => press("reset"), { class: "quiet" });
  const prompt = h("p", {}, t(`enter_${widget.kind}`, widget.setup));
  const element = h("div", { class: `stack moving ${widget.kind}` }, prompt, works.element, reset);
  works.show(table.states[bench.standing()], "reset", bench.standing());
  return { element, value: () => "" };
}
