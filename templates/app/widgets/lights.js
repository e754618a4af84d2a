// Lamps in rows.
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { moving } from "#app/widgets/moving.js";

export const lights = moving(({ setup }, press) => {
  const lamps = Array.from({ length: setup.rows * setup.columns }, (_, n) =>
    button(String(n + 1), () => press(String(n + 1)), { class: "lamp", "aria-label": t("lamp", { number: n + 1 }) }),
  );
  return {
    element: h("div", { class: "lamps", style: `--columns:${setup.columns}` }, lamps),
    show: (lit) => lamps.forEach((lamp, n) => (lamp.ariaPressed = String(lit.includes(n + 1)))),
  };
});
