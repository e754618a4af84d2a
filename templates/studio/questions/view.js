// What pupils will see of a question, what is accepted, and a box in which to try an answer.
/** @import {Marking, Question, View} from "#studio/questions/types.js" */
import { t } from "#app/device/settings.js";
import { h } from "#app/page/dom.js";
import { ask, complain } from "#studio/server.js";

/**
 * Asks the server what pupils will see of a question, and how these answers would be marked.
 * @param {Question} question @param {Marking} marking @param {string[]} typed @returns {Promise<View>}
 */
export const viewOf = (question, { language, is_lenient }, typed = []) =>
  ask("question", { question, language, is_lenient, typed });

/** @param {[string, string][]} runs */
const styled = (runs) => runs.map(([text, style]) => (style ? h(style === "bold" ? "strong" : "em", {}, text) : text));

/**
 * Makes the view of a question as its card has it.
 * @param {Question} question @param {View} view
 */
export function asPupilsSee(question, { lines }) {
  const picture = question.picture && h("img", { src: pictureAddress(question.picture), alt: question.alt });
  const shown = lines?.map(({ style, runs }) => h("p", { class: style, dir: "auto" }, styled(runs)));
  return h("div", { class: "as-seen" }, picture, shown ?? h("p", { dir: "auto" }, question.text));
}

/**
 * Returns the `data:` address of a question's picture.
 * @param {string} data in base 64
 */
export function pictureAddress(data) {
  const isDrawing = atob(data.slice(0, 8)).trimStart().startsWith("<");
  return `data:image/${isDrawing ? "svg+xml" : "png"};base64,${data}`;
}

/**
 * Makes the view of what a question accepts, or of why it cannot be used.
 * @param {Question} question @param {View} view @param {Marking} marking
 */
export function asMarked(question, view, marking) {
  if (view.fault) {
    const why = question.line ? t("compose_left_out", { line: question.line, why: view.fault }) : view.fault;
    return h("p", { class: "bad" }, why);
  }
  const boxes = view.boxes ?? [];
  const results = boxes.map(() => h("output", { "aria-live": "polite" }));
  let turn = 0;
  const tryThem = async () => {
    const own = ++turn;
    const { marks = [] } = await viewOf(
      question,
      marking,
      fields.map(({ value }) => value),
    );
    if (own !== turn) return;
    marks.forEach((mark, n) => {
      results[n].className = mark?.result ?? "";
      results[n].textContent = mark ? `${t(`question_${mark.result}`)} ${mark.says}` : "";
    });
  };
  const fields = boxes.map(({ label }) =>
    h("input", {
      placeholder: t("question_try"),
      "aria-label": `${t("question_try")} ${question.number} ${label}`.trim(),
      dir: "auto",
      input: () => tryThem().catch(complain),
    }),
  );
  const typed = boxes.map(({ label, accepted }, n) => [
    h("p", { class: "accepted", dir: "auto" }, boxes.length > 1 ? `${label} ${accepted}` : accepted),
    h("div", { class: "row" }, fields[n], results[n]),
  ]);
  return h(
    "div",
    { class: "stack tight" },
    h("small", { class: "soft" }, t(`question_kind_${view.kind}`)),
    typed.flat(),
    !boxes.length && h("p", { class: "accepted", dir: "auto" }, rightChoices(question, view)),
    view.advice && h("small", { class: "bad" }, view.advice),
  );
}

/** @param {Question} question @param {View} view */
function rightChoices({ choices, pairs }, { lines = [] }) {
  const texts = lines.filter(({ style }) => style === "choice").map(({ runs }) => runs.map(([text]) => text).join(""));
  if (pairs.length) return pairs.map((pair) => pair.join(" → ")).join("; ");
  const places = choices.map(({ place }, n) => ({ place, text: texts[n] })).filter(({ place }) => place);
  if (places.length)
    return places
      .sort((a, b) => a.place - b.place)
      .map(({ text }) => text)
      .join(" → ");
  return texts.filter((_, n) => choices[n].right).join("; ");
}

/**
 * Makes the table of questions, with its headings.
 * @param {string} first the heading of the first column @param {HTMLElement} body
 */
export function questionTable(first, body) {
  const heads = [first, t("question_seen"), t("question_accepted"), t("question_change")];
  const head = h(
    "tr",
    {},
    heads.map((text) => h("th", {}, text)),
  );
  return h("table", { class: "questions" }, h("thead", {}, head), body);
}
