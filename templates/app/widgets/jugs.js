// Jugs: tap one to lift it, and another to pour into.
import { t } from "#app/device/settings.js";
import { announce, button, h } from "#app/page/dom.js";
import { moving } from "#app/widgets/moving.js";

export const jugs = moving(({ setup }, press) => {
  /** @type {number[]} */ const sizes = setup.sizes;
  let lifted = -1;
  const tap = (/** @type {number} */ jug) => {
    const from = lifted;
    lifted = from < 0 ? jug : -1;
    all.forEach((each, n) => (each.ariaPressed = String(n === lifted)));
    if (from >= 0 && from !== jug) press(`${from + 1}>${jug + 1}`);
  };
  const amounts = sizes.map(() => h("b"));
  const all = sizes.map((size, n) => {
    const glass = h("span", { class: "glass", style: `--size:${size / Math.max(...sizes)}` }, h("i"), amounts[n]);
    return button([glass, h("small", {}, `${n + 1} · max ${size}`)], () => tap(n), { class: "jug" });
  });
  const pour = (/** @type {number} */ from, /** @type {number} */ to) => {
    const [source, target] = [from, to].map((n) => /** @type {HTMLElement} */ (all[n].firstChild));
    const [here, there] = [source, target].map((glass) => glass.getBoundingClientRect());
    const way = Math.sign(to - from);
    const over = `${there.x - here.x - way * here.width * 0.9}px ${there.top - here.top - 22}px`;
    const tilted = { translate: over, rotate: `${way * 62}deg` };
    if (!matchMedia("(prefers-reduced-motion)").matches) source.animate([{}, tilted, tilted, {}], 850);
  };
  return {
    element: h("div", { class: "stack" }, h("div", { class: "shelf-of-jugs" }, all), h("small", {}, t("pour_how"))),
    show(state, name) {
      if (name !== "reset") pour(Number(name[0]) - 1, Number(name[2]) - 1);
      state.forEach((amount, n) => {
        all[n].style.setProperty("--full", String(amount / sizes[n]));
        all[n].ariaLabel = t("jug", { number: n + 1, amount, size: sizes[n] });
        amounts[n].textContent = String(amount);
      });
      announce(all.map((jug) => jug.ariaLabel).join(". "));
    },
  };
});
