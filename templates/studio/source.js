// The game's files as text. A file that cannot be read is mended here.
/** @import {Game, Rebuild} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { select } from "#studio/names.js";
import { NoServer, ask, complain } from "#studio/server.js";

const LINE = 20; // pixels, as in styles/tabs.css

/**
 * Makes the buttons that record a failing play script anew, or remove it.
 * @param {Game} game @param {string} file a play script
 */
export const scriptButtons = (game, file) =>
  ["record_script", "remove_script"].map((what) =>
    button(t(what), () => game.edit([{ do: what, file }]), { class: "repair" }),
  );

/** The tab in which the game's files are edited as text. */
export class Source {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.file = "";
    this.line = this.turn = 0;
    this.numbers = h("pre", { class: "gutter", "aria-hidden": true });
    this.shown = { file: "", text: "" };
    const input = () => {
      const { file, text } = this.shown;
      this.shown = { file, text: this.text.value };
      game.draft(file, { do: "text", ...this.shown }, text);
      this.number();
    };
    const scroll = () => (this.numbers.scrollTop = this.text.scrollTop);
    this.text = h("textarea", { spellcheck: "false", wrap: "off", "aria-label": t("tab_text"), input, scroll });
    this.head = h("div", { class: "row" });
    this.element = h(
      "div",
      { class: "stack tight pane" },
      this.head,
      h("div", { class: "code" }, this.numbers, this.text),
    );
  }

  /** @param {string} path as a finding gives it */
  fileOf(path) {
    return this.game.state.files.toSorted((a, b) => b.length - a.length).find((file) => path.endsWith(`/${file}`));
  }

  /** @param {string} path @param {number} line */
  goTo(path, line) {
    this.file = this.fileOf(path) ?? this.file;
    this.line = line;
  }

  number() {
    const marked = this.game.state.review.findings
      .filter(({ file }) => this.fileOf(file) === this.file)
      .map(({ line }) => line);
    const count = this.text.value.split("\n").length;
    this.numbers.textContent = Array.from({ length: count + 2 }, (_, n) =>
      n < count ? `${marked.includes(n + 1) ? "▶ " : ""}${n + 1}` : " ",
    ).join("\n");
    this.numbers.scrollTop = this.text.scrollTop;
  }

  /** @param {Rebuild} how */
  async update(how) {
    const { game, text } = this;
    if (!how) return this.number();
    const turn = ++this.turn;
    if (!game.state.files.includes(this.file)) this.file = game.state.files[0] ?? "";
    const open = (/** @type {string} */ file) => {
      game.flush();
      this.file = file;
      this.update("all");
    };
    const files = select(
      game.state.files.map((file) => [file, file]),
      this.file,
      open,
      { "aria-label": t("file") },
    );
    this.head.replaceChildren(
      files,
      ...(this.file.startsWith("tests/") ? scriptButtons(game, this.file) : []),
      h("span", { class: game.state.data ? "soft" : "bad" }, game.state.data ? game.state.folder : t("broken_file")),
    );
    text.readOnly = this.file !== this.shown.file; // what is typed now would be typed into the other file
    try {
      await game.queue;
      const before = this.shown;
      const draft = game.drafts.all.get(this.file);
      const got = draft ?? (this.file ? await ask(game.url("text", { file: this.file })) : { text: "" });
      if (turn !== this.turn) return;
      if (before !== this.shown) return void this.update(how);
      // The caret stays with its words, when lines have come or gone above it.
      const top = text.scrollTop;
      const after = text.value.slice(text.selectionStart);
      const isAbove = got.text.endsWith(after) && !got.text.startsWith(text.value.slice(0, text.selectionStart));
      const caret = isAbove ? got.text.length - after.length : text.selectionStart;
      this.shown = { file: this.file, text: got.text };
      Object.assign(text, {
        value: got.text,
        readOnly: !this.file,
        selectionStart: caret,
        selectionEnd: caret,
        scrollTop: top,
      });
    } catch (error) {
      if (!(error instanceof NoServer)) complain(error);
    }
    if (this.line) {
      const lines = text.value.split("\n");
      const start = lines.slice(0, this.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
      text.focus();
      text.setSelectionRange(start, start);
      text.scrollTop = (this.line - 6) * LINE;
      this.line = 0;
    }
    this.number();
  }
}
