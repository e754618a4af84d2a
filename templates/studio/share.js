// Printing and exporting, with a preview, and hosting a class.
/** @import {Game, Rebuild} from "#studio/game.js" */
/** @import {Option} from "#studio/names.js" */
import { recall, remember, t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { rebuild } from "#studio/forms.js";
import { choiceName, inOwnWords, languageName, select } from "#studio/names.js";
import { labelled } from "#studio/prompts.js";
import { Problem, ask, complain } from "#studio/server.js";

/** @type {Record<string, string>} the options of each thing that can be made */
const OPTIONS = {
  cards: "paper card layout flip copies low_ink language",
  rules: "paper language",
  solution: "paper language",
  inserts: "paper language",
  contact: "paper language",
  calibration: "paper card flip",
  pdf: "shop card language",
  png: "shop card language",
  tts: "card language",
  xlsx: "",
  app: "",
  site: "",
};

export class Share {
  /** @param {Game} game @param {Record<string, string[]>} choices */
  constructor(game, choices) {
    this.game = game;
    this.choices = choices;
    this.turn = 0;
    /** @type {Record<string, any>} */ this.order = { ...recall("printer"), what: "cards", copies: 1 };
    this.form = h("div");
    this.result = h("div", { class: "stack tight", "aria-live": "polite" });
    this.pages = h("div", { class: "pages scrolls", tabindex: 0 });
    const hosting =
      game.isAdventure &&
      h(
        "div",
        { class: "stack tight apart" },
        h("p", { class: "soft" }, t("host_help")),
        button(t("host"), () => this.host()),
      );
    this.element = h(
      "div",
      { class: "split" },
      h("div", { class: "stack scrolls side" }, this.form, this.result, hosting),
      this.pages,
    );
  }

  /** @param {string} key */
  control(key) {
    const { order, game } = this;
    const put = (/** @type {unknown} */ value) => {
      order[key] = value;
      remember("printer", { paper: order.paper, layout: order.layout, flip: order.flip });
      this.update("all");
    };
    const [label, focus] = [t(`print_option_${key}`), { "data-focus": key }];
    if (key === "low_ink")
      return h(
        "label",
        { class: "tick" },
        h("input", { type: "checkbox", checked: Boolean(order[key]), change: () => put(!order[key]), ...focus }),
        label,
      );
    if (key === "copies") {
      const field = h("input", {
        type: "number",
        min: 1,
        max: 60,
        value: order[key],
        change: () => put(Math.round(Number(field.value))),
        ...focus,
      });
      return labelled(label, field);
    }
    if (key === "language" && !game.state.languages.length) return null;
    const things = Object.keys(OPTIONS).filter(
      (what) => (what !== "inserts" || game.get(["inserts"])) && (what !== "solution" || game.isAdventure),
    );
    /** @type {Option[]} */ const options =
      key === "what"
        ? things.map((what) => [what, t(`make_${what}`)])
        : key === "language"
          ? ["", ...game.state.languages].map((code) => [code, languageName(code || (game.get(["language"]) ?? "en"))])
          : [...(key === "card" ? [""] : []), ...this.choices[key]].map((each) => [
              each,
              each ? choiceName(`${key}_${each}`).replace(`${key}_`, "") : t("automatic"),
            ]);
    return labelled(label, select(options, order[key] ?? "", put, focus));
  }

  /** @param {Rebuild} how */
  async update(how) {
    if (!how) return;
    const [{ game, order }, turn] = [this, ++this.turn];
    const keys = ["what", ...OPTIONS[order.what].split(" ").filter(Boolean)];
    rebuild(
      this.form,
      h(
        "div",
        { class: "stack" },
        keys.map((key) => this.control(key)),
      ),
      false,
    );
    this.result.replaceChildren(h("p", { class: "soft" }, t("working")));
    this.pages.classList.add("outdated");
    try {
      await game.queue;
      const made = await ask(
        game.url("make"),
        Object.fromEntries(keys.flatMap((key) => (order[key] === undefined ? [] : [[key, order[key]]]))),
      );
      if (turn !== this.turn) return;
      const faces = made.pages.length
        ? made.pages
        : game.cards
            .slice(0, 8)
            .map((name) => game.faceUrl(name))
            .filter(Boolean);
      this.pages.replaceChildren(
        ...faces.map((/** @type {string} */ src, /** @type {number} */ n) =>
          h("img", { src, alt: t("page", { number: n + 1 }), class: made.pages.length ? "" : "small" }),
        ),
      );
      this.pages.classList.remove("outdated");
      const notes = [
        game.state.review.verdict === "errors" && h("p", { class: "bad" }, t("print_unsound")),
        made.again.length > 0 && h("p", { class: "bad" }, t("print_again", { cards: made.again.join(", ") })),
        made.folder
          ? h("p", {}, t("written_to", { folder: made.folder }))
          : h(
              "a",
              { class: "button primary", href: game.url(`made/${made.made}`), download: made.name },
              t("download"),
            ),
        made.sheets > 0 && h("p", { class: "soft" }, t("sheets", { count: made.sheets })),
      ];
      this.result.replaceChildren(h("div", { class: "stack tight" }, notes));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (turn === this.turn)
        this.result.replaceChildren(h("p", { class: "problem prose" }, inOwnWords(game, error.message)));
    }
  }

  host() {
    const start = async (/** @type {boolean} */ everywhere) => {
      body.replaceChildren(t("working"));
      try {
        const { board, addresses } = await ask(this.game.url("host"), { everywhere });
        const stop = button(t("host_stop"), () =>
          ask(this.game.url("host"), { stop: true }).then(() => box.close(), complain),
        );
        body.replaceChildren(
          h("p", {}, t("host_running", { address: addresses[0] })),
          h("a", { class: "button primary", href: board, target: "_blank" }, t("host_board")),
          stop,
        );
      } catch (error) {
        box.close();
        complain(error);
      }
    };
    const body = h(
      "div",
      { class: "stack" },
      button(t("host_room"), () => start(true), { class: "primary" }),
      button(t("host_here"), () => start(false)),
    );
    const box = dialog(t("host"), body);
  }
}
