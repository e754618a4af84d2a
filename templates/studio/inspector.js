// The chosen card: its face beside its form, and what the proof says of it.
/** @import {Game, Rebuild, Shape} from "#studio/game.js" */
/** @import {FindingList} from "#studio/verdict.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { remove } from "#studio/deleting.js";
import { FaceEditor } from "#studio/face_editor.js";
import { form, rebuild } from "#studio/forms.js";
import { MachineBench } from "#studio/machine_bench.js";
import { PuzzleEditor } from "#studio/puzzle_editor.js";
import { link, renameCard } from "#studio/prompts.js";

/** The form of the chosen card, with its findings. */
export class Inspector {
  /** @param {Game} game @param {FindingList} findings @param {(card: string) => void} play */
  constructor(game, findings, play) {
    this.game = game;
    this.findings = findings;
    this.name = "";
    this.face = new FaceEditor(game);
    this.title = h("h2", { class: "grow", dir: "auto" });
    this.form = h("div");
    this.puzzles = new PuzzleEditor(game);
    this.bench = new MachineBench(game);
    this.fields = h("div", { class: "scrolls" }, this.puzzles.element, this.bench.element, this.form);
    const copy = async () => game.select((await game.edit([{ do: "copy", card: game.selected }])) ?? game.selected);

    /** @type {[string, () => void][]} */ const actions = [
      ["rename", () => renameCard(game, game.selected)],
      ["copy", copy],
      ["remove", () => remove(game, ["cards", game.selected], game.titleOf(game.selected))],
    ];
    if (game.isAdventure)
      actions.unshift(["link", () => link(game, game.selected)], ["play_here", () => play(game.selected)]);
    const head = h(
      "header",
      { class: "row tight" },
      this.title,
      actions.map(([name, action]) => button(t(name), action, { class: "quiet" })),
    );
    const columns = h("div", { class: "columns" }, h("div", { class: "scrolls" }, this.face.element), this.fields);
    this.element = h(
      "aside",
      { class: "inspector", "aria-label": t("the_card"), tabindex: -1 },
      head,
      columns,
      findings.element,
    );
  }

  /** @param {Rebuild} how */
  update(how) {
    const { game } = this;
    this.element.hidden = !game.selected;
    if (!game.selected) return;
    this.title.textContent = `${game.facts.get(game.selected)?.label ?? ""} ${game.titleOf(game.selected)}`;
    this.findings.update();
    this.face.update(Boolean(how));
    this.puzzles.update(Boolean(how));
    this.bench.update();
    if (!how) return;
    const top = this.name === game.selected ? this.fields.scrollTop : 0;
    this.name = game.selected;
    const { rate = "", weakness = "" } = game.facts.get(game.selected) ?? {};
    const fields = form(game, /** @type {Shape} */ (game.shape.keys.cards.item), ["cards", game.selected]);
    rebuild(
      this.form,
      h("div", { class: "stack" }, fields, weakness && h("p", { class: "soft", lang: "en" }, `${rate}: ${weakness}.`)),
    );
    this.fields.scrollTop = top;
  }
}
