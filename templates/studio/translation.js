// Each text of the game beside its translation.
/** @import {Game, Rebuild} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";
import { textField } from "#studio/fields.js";
import { rebuild } from "#studio/forms.js";
import { inOwnWords, keyName, languageName, languageOptions, select } from "#studio/names.js";
import { Problem, ask } from "#studio/server.js";

/** @typedef {{path: string, from: any, to: any, required: boolean, stale: boolean}} Row */

export class Translation {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.language = "";
    this.head = h("div", { class: "row" });
    this.rows = h("div", { class: "scrolls" });
    this.element = h("div", { class: "stack pane" }, this.head, this.rows);
  }

  /** @param {Rebuild} how */
  async update(how) {
    if (!how) return;
    const { game } = this;
    const { languages } = game.state;
    if (!languages.includes(this.language)) this.language = languages[0] ?? "";
    const open = (/** @type {string} */ code) => ((this.language = code), this.update("all"));
    const begin = async (/** @type {string} */ language) =>
      open((await game.edit([{ do: "language", language }])) ?? this.language);
    const usual = ["en", "fr", "de", "es"].filter(
      (code) => !languages.includes(code) && code !== (game.get(["language"]) ?? "en"),
    );
    this.head.replaceChildren(
      ...languages.map((code) =>
        button(languageName(code), () => open(code), { "aria-pressed": code === this.language }),
      ),
      ...usual.map((code) => button([icon("plus"), languageName(code)], () => begin(code), { class: "quiet" })),
      select([["", t("other_language")], ...languageOptions()], "", begin, {
        class: "quiet",
        "aria-label": t("other_language"),
      }),
    );
    const { language } = this;
    if (!language) return this.rows.replaceChildren(h("p", { class: "soft" }, t("no_translation")));
    try {
      /** @type {{rows: Row[]}} */ const { rows } = await ask(game.url("translation", { language }));
      if (language === this.language)
        rebuild(
          this.rows,
          h(
            "div",
            { class: "translation" },
            rows.flatMap((row) => this.row(row)),
          ),
          how === "own",
        );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.rows.replaceChildren(h("p", { class: "problem" }, inOwnWords(game, error.message)));
    }
  }

  /** A list has a field for each of its texts. One that is left empty stays as in the original. @param {Row} row */
  row({ path, from, to, required, stale }) {
    const [{ game, language }, steps] = [this, path.split(".")];
    const where = [steps[0] === "cards" ? game.titleOf(steps[1]) : steps.at(-2), keyName(steps.at(-1) ?? "")]
      .filter(Boolean)
      .join(": ");
    const asLine = (/** @type {unknown} */ value) => [value ?? ""].flat().join(", ");
    const originals = [from].flat();
    const lines = originals.map((_, n) => asLine([to].flat()[n]));
    const send = () => {
      const whole = lines.map((line, n) => line.trim() || originals[n]);
      const value = !lines.some((line) => line.trim()) ? null : Array.isArray(from) ? whole : whole[0];
      game.draft(path, { do: "translate", language, path, value });
      warning.hidden = true;
    };
    const warning = h("p", { class: "line bad", hidden: !stale }, t("stale"), button(t("still_right"), send));
    return originals.flatMap((original, n) => {
      const attributes = {
        "aria-label": n ? `${where} ${n + 1}` : where,
        "data-focus": `${path} ${n}`,
        lang: language,
        placeholder: required ? "" : t("optional"),
      };
      const field = textField(
        lines[n],
        asLine(original).length > 50,
        (text) => ((lines[n] = text), send()),
        attributes,
      );
      return [
        h("small", { class: "soft" }, n ? "" : where),
        h("p", { class: "prose", dir: "auto" }, asLine(original)),
        h("div", { class: "stack tight" }, field, !n && warning),
      ];
    });
  }
}
