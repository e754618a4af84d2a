// The Questions tab: one list of a lesson's questions, in which any can be changed, added or removed.
/** @import {Game, Rebuild} from "#studio/game.js" */
/** @import {Marking, Question, Row} from "#studio/questions/types.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";
import { editQuestion, newQuestion } from "#studio/questions/editor.js";
import { asMarked, asPupilsSee, questionTable } from "#studio/questions/view.js";
import { NoServer, Problem, ask } from "#studio/server.js";

/**
 * Whether any card of the game has questions on it.
 * @param {Game} game
 */
export const hasQuestions = (game) => game.cards.some((name) => game.get(["cards", name, "questions"]));

/** The tab with the table of a lesson's questions. */
export class QuestionsTab {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.shown = ""; // the version of the game that the list is of
    this.element = h("div", { class: "stack pane scrolls" });
  }

  /** @param {Rebuild} how */
  async update(how) {
    const version = String(this.game.state.version);
    if (version === this.shown && how !== "all") return;
    this.shown = version;
    try {
      /** @type {Marking & {rows: Row[]}} */ const { rows, ...marking } = await ask(this.game.url("questions"));
      if (version === this.shown) this.draw(rows, marking);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!(error instanceof NoServer)) this.element.replaceChildren(h("p", { class: "problem" }, error.message));
    }
  }

  /** Whether it was saved. @param {Question | null} was @param {Question | null} question */
  async save(was, question) {
    return (await this.game.edit([{ do: "question", was, question }])) !== null;
  }

  /** @param {Row[]} rows @param {Marking} marking */
  draw(rows, marking) {
    const add = () => editQuestion(newQuestion(rows), marking, ({ question }) => this.save(null, question));
    const lenient = h("input", { type: "checkbox", checked: marking.is_lenient });
    lenient.addEventListener("change", () => this.game.edit([{ do: "leniency", value: lenient.checked }]));
    this.element.replaceChildren(
      h(
        "div",
        { class: "row" },
        button([icon("plus"), t("question_add")], add),
        h("label", { class: "row" }, lenient, t("question_lenient")),
      ),
      questionTable(
        t("question_number"),
        h(
          "tbody",
          {},
          rows.map((row) => this.row(row, marking)),
        ),
      ),
    );
  }

  /** @param {Row} row @param {Marking} marking */
  row({ question, view }, marking) {
    const change = () => editQuestion(question, marking, (row) => this.save(question, row.question));
    const named = (/** @type {string} */ phrase) => ({
      class: "quiet",
      "aria-label": `${t(phrase)} ${question.number}`,
    });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, question.number),
      h("td", {}, asPupilsSee(question, view)),
      h("td", {}, asMarked(question, view, marking)),
      h(
        "td",
        {},
        button(t("question_change"), change, named("question_change")),
        button(t("question_remove"), () => this.save(question, null), named("question_remove")),
      ),
    );
  }
}
