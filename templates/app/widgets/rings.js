// Rings within rings, and the handles that turn them.
import { t } from "#app/device/settings.js";
import { announce, button, h } from "#app/page/dom.js";
import { moving } from "#app/widgets/moving.js";

export const rings = moving(({ setup }, press) => {
  const { notches, offsets, turns } = /** @type {{notches: number, offsets: number[], turns: number[][]}} */ (setup);
  const all = offsets.map((_, n) =>
    h("span", { class: "ring", style: `--in:${(n * 38) / offsets.length}%;--notches:${notches}` }, h("i")),
  );
  const handles = turns.map((_, n) =>
    button(String(n + 1), () => press(String(n + 1)), {
      class: "handle",
      "aria-label": t("handle", { number: n + 1 }),
    }),
  );
  const face = h("div", { class: "rings-face", role: "img" }, all);
  /** @type {number[]} in notches, counted on past a whole turn so that no ring spins back */ let turned = [];
  return {
    element: h("div", { class: "stack" }, face, h("div", { class: "row" }, handles)),
    show(state, name) {
      turned = name === "reset" ? state : turned.map((at, n) => at + turns[Number(name) - 1][n]);
      all.forEach((ring, n) => (ring.style.rotate = `${(360 * turned[n]) / notches}deg`));
      face.ariaLabel = state.map((offset, n) => t("ring", { number: n + 1, offset, notches })).join(". ");
      announce(face.ariaLabel);
    },
  };
});
