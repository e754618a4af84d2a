// Printing and exporting, with a preview, and hosting a class.
/** @import {Game, Rebuild} from "#studio/game.js" */
/** @import {Option} from "#studio/names.js" */
import { hasQuestions } from "#studio/questions/lesson.js";
import { recall, remember, t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, download, h } from "#app/page/dom.js";
import { rebuild } from "#studio/forms.js";
import { choiceName, inOwnWords, languageName, select } from "#studio/names.js";
import { labelled } from "#studio/prompts.js";
import { Problem, ask, complain } from "#studio/server.js";

/** @type {Record<string, string>} the options of each thing that can be made */
const OPTIONS = {
  cards: "paper card layout flip copies low_ink large language",
  rules: "paper language",
  key: "paper language",
  solution: "paper language",
  inserts: "paper language",
  box: "paper card low_ink large language",
  contact: "paper language",
  calibration: "paper card flip",
  pdf: "shop card language",
  png: "shop card language",
  tts: "card language",
  game: "",
  xlsx: "",
  app: "",
  site: "",
};

/** The tab from which the game is printed, exported and hosted. */
export class Share {
  /** @param {Game} game @param {Record<string, string[]>} choices */
  constructor(game, choices) {
    this.game = game;
    this.choices = choices;
    this.turn = 0;
    /** @type {Record<string, any>} */ this.order = { ...recall("printer"), what: "cards" };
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

  /** All that can be made of this game. */
  get things() {
    const { game } = this;
    return Object.keys(OPTIONS).filter(
      (what) =>
        (what !== "inserts" || game.get(["inserts"])) &&
        (what !== "solution" || game.isAdventure) &&
        (what !== "key" || hasQuestions(game)),
    );
  }

  /** @param {string} key */
  control(key) {
    const { order, game } = this;
    const put = (/** @type {unknown} */ value) => {
      order[key] = value;
      // Another deck has other changes.
      if (["what", "card", "large", "language"].includes(key)) delete order.changed;
      remember("printer", { paper: order.paper, layout: order.layout, flip: order.flip });
      this.update("all");
    };
    const label = t(`print_option_${key}`);
    const focus = { "data-focus": key };
    if (key === "low_ink" || key === "large")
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
        value: order[key] ?? 1,
        change: () => put(Math.round(Number(field.value))),
        ...focus,
      });
      return labelled(label, field);
    }
    if (key === "language" && !game.state.languages.length) return null;
    /** @type {Option[]} */ const options =
      key === "what"
        ? this.things.map((what) => [what, t(`make_${what}`)])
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
    const { game, order } = this;
    const turn = ++this.turn;
    // What was chosen may have left the game since.
    if (!game.state.languages.includes(order.language)) delete order.language;
    if (!this.things.includes(order.what)) order.what = "cards";
    const keys = ["what", ...OPTIONS[order.what].split(" ").filter(Boolean)];
    rebuild(
      this.form,
      h(
        "div",
        { class: "stack" },
        keys.map((key) => this.control(key)),
      ),
    );
    this.result.replaceChildren(h("p", { class: "soft" }, t("working")));
    this.pages.classList.add("outdated");
    try {
      await game.queue;
      const made = await ask(
        game.url("make"),
        Object.fromEntries(
          [...keys, "changed"].flatMap((key) => (order[key] === undefined ? [] : [[key, order[key]]])),
        ),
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
      const copies = this.form.querySelector("input[type=number]");
      if (copies instanceof HTMLInputElement && copies !== document.activeElement) copies.value = made.copies;
      this.result.replaceChildren(this.offer(made));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      delete order.changed;
      if (turn === this.turn)
        this.result.replaceChildren(h("p", { class: "problem prose" }, inOwnWords(game, error.message)));
    }
  }

  /** @param {any} made see studio/downloads.py */
  offer(made) {
    const { order } = this;
    const doubts = [
      made.errors > 0 && t("print_unsound"),
      made.untranslated > 0 && t("print_untranslated", { count: made.untranslated }),
    ].filter(Boolean);
    const take = button(
      t(made.is_written ? "write_files" : "download"),
      () => this.take(made, doubts.length > 0).catch(complain),
      {
        class: "primary",
        disabled: doubts.length > 0,
      },
    );
    const tick = (
      /** @type {string} */ label,
      /** @type {boolean} */ checked,
      /** @type {(on: boolean) => void} */ then,
    ) => {
      const box = h("input", { type: "checkbox", checked, change: () => then(box.checked) });
      return h("label", { class: "tick" }, box, label);
    };
    const [size, nearest] = [made.size?.cards, made.size?.nearest].map((sides) => sides?.map(Math.round).join(" × "));
    const notes = [
      made.again.length > 0 && h("p", { class: "bad" }, t("print_again", { cards: made.again.join(", ") })),
      made.out.length > 0 && h("p", { class: "bad" }, t("print_out", { cards: made.out.join(", ") })),
      made.sheets_again.length > 0 &&
        h("p", { class: "bad" }, t("print_sheets_again", { sheets: made.sheets_again.join(", ") })),
      ...made.dealt_again.map((/** @type {string} */ told) => h("p", { class: "bad" }, inOwnWords(this.game, told))),
      order.what === "cards" &&
        made.again.length > 0 &&
        tick(t("print_changed"), made.is_changed_only || Boolean(order.changed), (on) => {
          order.changed = on;
          this.update("all");
        }),
      size &&
        h(
          "p",
          { class: size === nearest ? "" : "bad" },
          t(size === nearest ? "shop_size" : "shop_lacks", { size, nearest }),
        ),
      ...doubts.map((doubt) => h("p", { class: "bad" }, doubt)),
      doubts.length > 0 && tick(t("all_the_same"), false, (on) => (take.disabled = !on)),
      take,
      made.sheets > 0 && h("p", { class: "soft" }, t("sheets", { count: made.sheets })),
    ];
    return h("div", { class: "stack tight" }, notes);
  }

  /** @param {any} made @param {boolean} force */
  async take(made, force) {
    const response = await fetch(this.game.url(`made/${made.made}`, force ? { force: 1 } : {})).catch(() => null);
    if (!response?.ok) {
      this.update("all");
      throw new Problem(response ? (await response.json()).problem : t("no_server"));
    }
    if (made.is_written) return this.result.replaceChildren(h("p", {}, t("written_to", await response.json())));
    download(made.name, await response.blob());
    delete this.order.changed;
    await this.update("all");
  }

  host() {
    const start = async (/** @type {boolean} */ everywhere, may_end_lesson = false) => {
      body.replaceChildren(t("working"));
      try {
        const { board, addresses, teams } = await ask(this.game.url("host"), { everywhere, may_end_lesson });
        if (teams)
          return body.replaceChildren(
            h("p", {}, t("host_under_way")),
            button(t("host_leave"), () => box.close(), { class: "primary" }),
            button(t("host_end"), () => start(everywhere, true)),
          );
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
