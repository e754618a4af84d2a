// A machine that moves, to be played while it is edited.
/** @import {Game} from "#studio/game.js" */
/** @import {Widget} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { h } from "#app/page/dom.js";
import { WIDGETS } from "#app/widgets/table.js";
import { ask } from "#studio/server.js";

/** The chosen card's machine with the app's own controls. It starts again whenever it is changed. */
export class MachineBench {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.asked = this.shown = "";
    this.element = h("section", { class: "machine-bench stack tight", "aria-label": t("machine_try") });
  }

  async update() {
    const { game, element } = this;
    const kind = String(game.get(["cards", game.selected, "widget", "kind"])).toLowerCase();
    element.hidden = !game.format.widgets[kind]?.moves;
    element.inert = game.isBusy || game.verdict === "checking";
    const question = `${game.selected} ${game.state.version}`;
    if (element.hidden || question === this.asked) return;
    this.asked = question;
    const reply = await ask(game.url("machine", { name: game.selected })).catch(() => null);
    if (question !== this.asked) return;
    if (!reply) this.asked = "";
    const machine = JSON.stringify([game.selected, reply]);
    if (machine === this.shown) return;
    this.shown = machine;
    element.replaceChildren(
      h("h3", {}, t("machine_try")),
      ...(reply?.widget ? controlsOf(reply) : [t("machine_waits")]),
    );
  }
}

/** @param {{widget: Widget, pictures: Record<string, string>}} machine */
function controlsOf({ widget, pictures }) {
  const table = /** @type {import("#app/rules/types.js").Table} */ (widget.table);
  const status = h("p", { class: "soft", role: "status" });
  const holder = h("div");
  let state = 0;
  const tell = () => {
    const left = table.left[state];
    status.textContent = t(left > 0 ? "machine_left" : left ? "next_reset" : "machine_solved", { count: left });
  };
  const build = () =>
    holder.replaceChildren(WIDGETS[widget.kind].controls(widget, { pictures, standing: () => state, press }).element);
  const press = (/** @type {string} */ name) => {
    state = table.after[state][table.presses.indexOf(name)] ?? 0;
    tell();
    if (table.left[state] !== 0) return;
    state = 0;
    build();
  };
  build();
  tell();
  return [holder, status];
}
