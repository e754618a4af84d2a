// Each text of the game beside its translation.
/** @import {Game, Rebuild} from "#studio/game.js" */
import { phrasebooks, t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";
import { textField } from "#studio/fields.js";
import { rebuild } from "#studio/forms.js";
import { inOwnWords, languageName, languageOptions, placeName, select, shapeAt } from "#studio/names.js";
import { NoServer, Problem, ask } from "#studio/server.js";

/** @typedef {{path: string, item: number, from: any, to: any, required: boolean, stale: boolean}} Row */

/** The tab in which the game's texts are translated. */
export class Translation {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.language = "";
    this.strokes = 0;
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
    const open = (/** @type {string} */ code) => {
      this.language = code;
      this.update("all");
    };
    const begin = async (/** @type {string} */ language) =>
      open((await game.edit([{ do: "language", language }])) ?? this.language);
    const usual = Object.keys(phrasebooks).filter(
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
      this.language &&
        button(
          t("delete_language", { language: languageName(this.language) }),
          () => game.edit([{ do: "remove_language", language: this.language }]),
          { class: "quiet bad", title: t("delete_language_about") },
        ),
    );
    const { language } = this;
    if (!language) return this.rows.replaceChildren(h("p", { class: "soft" }, t("no_translation")));
    try {
      const { strokes } = this;
      /** @type {{rows: Row[]}} */ const { rows } = await ask(game.url("translation", { language }));
      if (strokes !== this.strokes) return void game.queue.then(() => this.update(how));
      if (language === this.language)
        rebuild(
          this.rows,
          h(
            "div",
            { class: "translation" },
            rows.flatMap((row) => this.row(row)),
          ),
        );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!(error instanceof NoServer) && !this.rows.contains(document.activeElement))
        this.rows.replaceChildren(h("p", { class: "problem" }, inOwnWords(game, error.message)));
    }
  }

  /** @param {Row} row */
  row({ path, item, from, to, required, stale }) {
    const { game, language } = this;
    const key = `${language} ${path} ${item}`;
    const where = placeName(game, path.split("."));
    // An entry of a mapping is stored as `name: text`, and only its text is to be translated.
    const prefix = shapeAt(game, path.split("."))?.kind === "map" ? `${String(from).split(": ")[0]}: ` : "";
    const asText = (/** @type {unknown} */ value) => {
      const text = [value ?? ""].flat().join(", ");
      return text.startsWith(prefix) ? text.slice(prefix.length) : text;
    };
    const send = (/** @type {string} */ text) => {
      const value = text.trim() ? prefix + text : null;
      game.draft(key, { do: "translate", language, path, item, value }, to);
      to = value;
      warning.hidden = true;
      this.strokes++;
    };
    const warning = h(
      "p",
      { class: "line bad", hidden: !stale },
      t("stale"),
      button(t("still_right"), () => send(field.value)),
    );
    const draft = game.drafts.all.get(key);
    const field = textField(asText(draft ? draft.value : to), /\n|.{51}/.test(asText(from)), send, {
      "aria-label": item ? `${where} ${item + 1}` : where,
      "data-focus": key,
      lang: language,
      placeholder: required ? "" : t("optional"),
    });
    return [
      h("small", { class: "soft" }, prefix ? `${where} “${prefix.slice(0, -2)}”` : item ? "" : where),
      h("p", { class: "prose", dir: "auto" }, asText(from)),
      h("div", { class: "stack tight" }, field, warning),
    ];
  }
}
