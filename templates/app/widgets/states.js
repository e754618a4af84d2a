// A designer's own machine: her buttons, and her picture with the things that move on it.
/** @import {Gauge} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { announce, button, h } from "#app/page/dom.js";
import { plain, prose } from "#app/page/prose.js";
import { moving } from "#app/widgets/moving.js";

/** @param {Gauge} gauge */
const isPlaced = ({ looks }) => looks.some(({ at }) => at);

/**
 * Puts a thing where its value has it on the picture.
 * @param {HTMLElement} thing @param {Gauge} gauge @param {number} look @param {Record<string, string>} pictures
 */
function place(thing, { looks, size }, look, pictures) {
  const { at, label, picture } = looks[look];
  thing.hidden = !at || !(label || picture);
  thing.replaceChildren(picture ? h("img", { src: pictures[picture], alt: "" }) : h("bdi", {}, label));
  thing.style.width = picture ? `${100 * size}%` : "";
  if (at) Object.assign(thing.style, { left: `${100 * at[0]}%`, top: `${100 * at[1]}%` });
}

export const states = moving((widget, press, { pictures }) => {
  const { gauges, labels, texts, art, alt } = widget;
  const table = /** @type {import("#app/rules/types.js").Table} */ (widget.table);
  const things = gauges.map((gauge) => h("span", { class: isPlaced(gauge) ? "thing" : "counter" }));
  const placed = things.filter((_, n) => isPlaced(gauges[n]));
  const fit = () => stage.style.setProperty("--aspect", String(scene.naturalWidth / scene.naturalHeight));
  const scene = h("img", { src: pictures[art], alt, load: fit });
  const stage = h("div", { class: "stage", hidden: !art }, scene, placed);
  const counters = things.filter((thing) => !placed.includes(thing));
  const keys = labels.map((label, n) => button(label, () => press(table.presses[n]), { dir: "auto" }));
  const note = h("div", { class: "note" });
  let before = 0;
  return {
    element: h(
      "div",
      { class: "stack" },
      stage,
      h("div", { class: "row" }, counters),
      note,
      h("div", { class: "row" }, keys),
    ),
    show(looks, name, state) {
      const told = gauges.map(({ title, looks: own }, n) => t("counter", { title, left: own[looks[n]].value }));
      gauges.forEach((gauge, n) => {
        const { picture } = gauge.looks[looks[n]];
        if (isPlaced(gauge)) place(things[n], gauge, looks[n], pictures);
        else things[n].replaceChildren(picture ? h("img", { src: pictures[picture], alt: "" }) : "", told[n]);
      });
      // A button that cannot be pressed keeps the focus, and says so when it is tried.
      keys.forEach((key, n) => (key.ariaDisabled = String(table.closed[state].includes(n))));
      const says = texts[table.notes[before][table.presses.indexOf(name)]] ?? "";
      note.replaceChildren(says && prose(says));
      before = state;
      announce([plain(says), ...told].filter(Boolean).join(". "));
    },
  };
});
