// A dialog in which one question is changed, beside what pupils will see of it.
/** @import {Asked} from "#studio/questions/answer_fields.js" */
/** @import {Marking, Question, Row} from "#studio/questions/types.js" */
import { t } from "#app/device/settings.js";
import { dialog, message } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { select } from "#studio/names.js";
import { chooseFiles } from "#studio/pictures.js";
import { labelled } from "#studio/prompts.js";
import { answerFields, askAs, askedAs, blankOf, fieldFor } from "#studio/questions/answer_fields.js";
import { asMarked, asPupilsSee, viewOf } from "#studio/questions/view.js";
import { complain } from "#studio/server.js";

/** @type {Asked[]} */ const KINDS = ["typed", "choices", "order", "match"];

/**
 * Returns an empty question with the next number.
 * @param {{question: Question}[]} rows @returns {Question}
 */
export function newQuestion(rows) {
  const number = String(1 + Math.max(0, ...rows.map(({ question }) => Math.floor(Number(question.number)) || 0)));
  const empty = { text: "", hint: "", explanation: "", picture: "", alt: "" };
  return { ...empty, number, line: 0, choices: [], pairs: [], blanks: [blankOf([])] };
}

/** @param {File} file @returns {Promise<string>} */
function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result).split(",")[1]));
    reader.readAsDataURL(file);
  });
}

/**
 * Shows a question's editor. It stays open, with all that was typed, until `save` says that it has been kept.
 * @param {Question} original @param {Marking} marking @param {(row: Row) => Promise<boolean> | boolean} save
 */
export function editQuestion(original, marking, save) {
  const question = { ...structuredClone(original), line: 0 };
  let asked = askedAs(question);
  let turn = 0;
  const [answers, picture, preview] = ["stack tight", "row", "stack preview"].map((name) => h("div", { class: name }));
  const look = async () => {
    const own = ++turn;
    const view = await viewOf(question, marking);
    if (own === turn) preview.replaceChildren(asPupilsSee(question, view), asMarked(question, view, marking));
    return view;
  };
  const setPicture = (/** @type {string} */ data) => {
    question.picture = data;
    redraw();
  };
  const redraw = () => {
    answers.replaceChildren(h("div", { class: "stack tight" }, answerFields(question, asked, redraw)));
    const choose = () => chooseFiles({ accept: "image/*" }, async ([file]) => setPicture(await inBase64(file)));
    const ofThePicture = [
      labelled(t("question_alt"), fieldFor(question, "alt", t("question_alt"))),
      button(t("question_no_picture"), () => setPicture(""), { class: "quiet" }),
    ];
    picture.replaceChildren(
      ...(question.picture ? ofThePicture : [button(t("question_picture"), choose, { class: "quiet" })]),
    );
    look().catch(complain);
  };
  const kind = select(
    KINDS.map((each) => [each, t(`question_asked_${each}`)]),
    asked,
    (value) => {
      askAs(question, (asked = /** @type {Asked} */ (value)));
      redraw();
    },
  );
  const keep = async () => {
    const view = await look();
    if (!view.fault && (await save({ question: { ...question, line: original.line }, view }))) box.close();
  };
  const text = (/** @type {"number" | "text" | "hint" | "explanation"} */ key, lines = 0) =>
    labelled(t(`question_${key}`), fieldFor(question, key, t(`question_${key}`), lines));
  const form = h(
    "div",
    { class: "stack", input: () => look().catch(complain) },
    h("div", { class: "row" }, text("number"), labelled(t("question_asked"), kind)),
    text("text", 3),
    answers,
    text("hint", 1),
    text("explanation", 1),
    picture,
  );
  const box = dialog(
    t("question_text"),
    h("div", { class: "question-editor" }, form, preview),
    button(t("question_keep"), () => keep().catch(complain), { class: "primary" }),
  );
  box.classList.add("wide");
  box.addEventListener("cancel", (event) => {
    if (JSON.stringify(question) === JSON.stringify({ ...original, line: 0 })) return;
    event.preventDefault();
    /** @type {[string, () => void][]} */ const choices = [
      [t("question_drop"), () => box.close()],
      [t("cancel"), () => {}],
    ];
    message(t("question_text"), [h("p", {}, t("question_unsaved"))], choices);
  });
  redraw();
}
