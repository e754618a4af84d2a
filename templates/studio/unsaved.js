// What was typed and could not be saved, beside the other version. It never takes the focus.
/** @import {Game} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { typed } from "#studio/drafts.js";
import { inOwnWords, placeName } from "#studio/names.js";

/** @param {string} label @param {unknown} value */
const shown = (label, value) =>
  h(
    "label",
    { class: "field grow" },
    h("span", { class: "label" }, label),
    h("textarea", { readonly: true, rows: 5, dir: "auto" }, [value ?? ""].flat().join("\n")),
  );

/** The list of typed texts that could not be saved. */
export class Unsaved {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.shown = "";
    this.element = h("section", { class: "unsaved stack tight", "aria-label": t("not_saved"), "aria-live": "polite" });
  }

  update() {
    const { game } = this;
    const { troubled } = game.drafts;
    if (JSON.stringify(troubled) === this.shown) return;
    this.shown = JSON.stringify(troubled);
    const rows = troubled.map(([key, draft]) => {
      const { problem, theirs } = draft.trouble ?? {};
      const place = /** @type {string[] | undefined} */ (draft.place) ?? String(draft.path ?? "").split(".");
      return h(
        "div",
        { class: "row" },
        h(
          "p",
          {},
          h("b", {}, `${draft.file ?? placeName(game, place)}. `),
          problem ? `${t("not_saved")} ${inOwnWords(game, problem)}` : t("clash"),
        ),
        shown(t("mine"), typed(draft)),
        !problem && shown(t("theirs"), theirs),
        !problem && button(t("keep_mine"), () => game.decide(key, true), { class: "primary" }),
        button(t(problem ? "drop_mine" : "keep_theirs"), () => game.decide(key, false)),
      );
    });
    this.element.replaceChildren(...rows);
  }
}
