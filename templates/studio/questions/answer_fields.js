// The fields for a question's answer: its choices, its order, its pairs, or what pupils type.
/** @import {Blank, Question} from "#studio/questions/types.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";
import { labelled } from "#studio/prompts.js";

/** @typedef {"choices" | "typed" | "order" | "match"} Asked */

/**
 * Returns how a question is answered: by a choice, by an order, by matching or by typing.
 * @param {Question} question @returns {Asked}
 */
export function askedAs({ pairs, choices }) {
  if (pairs.length) return "match";
  if (choices.some(({ place }) => place)) return "order";
  return choices.length ? "choices" : "typed";
}

/**
 * Returns a part of a question that takes these answers, and has nothing else set.
 * @param {string[]} answer @returns {Blank}
 */
export const blankOf = (answer) => ({ answer, label: "", within: "", capitals: false, any_order: false, mistakes: [] });

const choiceOf = (text = "", right = false) => ({ text, right, letter: "", place: 0 });

/** Makes it a question of this kind, and keeps what it can of its answers. @param {Question} question @param {Asked} asked */
export function askAs(question, asked) {
  const typed = question.blanks.flatMap(({ answer }) => answer.slice(0, 1)).map((text) => choiceOf(text, true));
  const choices = [...question.choices, ...question.pairs.map(([, text]) => choiceOf(text)), ...typed];
  while (choices.length < 2) choices.push(choiceOf());
  Object.assign(question, { choices: [], pairs: [], blanks: [] });
  if (asked === "typed") question.blanks = [blankOf(choices.filter(({ right }) => right).map(({ text }) => text))];
  else if (asked === "match") question.pairs = choices.map(({ text }) => ["", text]);
  else if (asked === "order") question.choices = choices.map((each, n) => ({ ...each, right: false, place: n + 1 }));
  else question.choices = choices.map((each) => ({ ...each, place: 0 }));
}

/**
 * Returns a field that writes into `holder[key]`.
 * @param {any} holder @param {string | number} key @param {string} label
 */
export function fieldFor(holder, key, label, lines = 0) {
  const attributes = { dir: "auto", "aria-label": label, input: () => (holder[key] = field.value) };
  const field = lines
    ? h("textarea", { ...attributes, rows: lines }, holder[key])
    : h("input", { ...attributes, value: holder[key] });
  return field;
}

/**
 * Makes a box to tick that writes into `holder[key]`.
 * @param {any} holder @param {string} key @param {string} label
 */
export function boxFor(holder, key, label) {
  const box = h("input", { type: "checkbox", checked: holder[key], input: () => (holder[key] = box.checked) });
  return h("label", { class: "row" }, box, label);
}

/** @param {unknown[]} list @param {number} position @param {() => void} redraw */
const remover = (list, position, redraw) =>
  button(
    icon("close"),
    () => {
      list.splice(position, 1);
      redraw();
    },
    {
      class: "round",
      "aria-label": `${t("question_take_out")} ${position + 1}`,
    },
  );

/** @param {string} phrase @param {() => void} add @param {() => void} redraw */
const adder = (phrase, add, redraw) =>
  button(
    [icon("plus"), t(phrase)],
    () => {
      add();
      redraw();
    },
    { class: "quiet" },
  );

/**
 * Makes the fields for a question's answers, choices or pairs.
 * @param {Question} question @param {Asked} asked @param {() => void} redraw after a row has come or gone
 */
export function answerFields(question, asked, redraw) {
  if (asked === "typed") return typedFields(question, redraw);
  const pairs = question.pairs.map((pair, n) =>
    h(
      "div",
      { class: "row" },
      fieldFor(pair, 0, `${t("question_thing")} ${n + 1}`),
      "→",
      fieldFor(pair, 1, `${t("question_partner")} ${n + 1}`),
      remover(question.pairs, n, redraw),
    ),
  );
  const addPair = asked === "match" && adder("question_add_pair", () => question.pairs.push(["", ""]), redraw);
  const addChoice = () =>
    question.choices.push({ ...choiceOf(), place: asked === "order" ? question.choices.length + 1 : 0 });
  giveLetters(question);
  return [
    ...pairs,
    addPair,
    h("small", { class: "soft" }, t(`question_about_${asked}`)),
    ...question.choices.map((_, n) => choiceRow(question, n, asked, redraw)),
    adder("question_add_choice", addChoice, redraw),
  ];
}

/** Choices that have letters keep them in their order, whichever are added or taken out. @param {Question} question */
function giveLetters({ choices }) {
  const first = choices.find(({ letter }) => /^[a-z]$/i.test(letter))?.letter;
  const start = first && (first === first.toLowerCase() ? "a" : "A").charCodeAt(0);
  if (start) choices.forEach((choice, n) => (choice.letter = String.fromCharCode(start + n)));
}

/** @param {Question} question @param {number} position @param {Asked} asked @param {() => void} redraw */
function choiceRow({ choices }, position, asked, redraw) {
  const choice = choices[position];
  const name = `${t("question_choice")} ${position + 1}`;
  const tick = h("input", {
    type: "checkbox",
    checked: choice.right,
    "aria-label": `${t("question_right")} ${position + 1}`,
  });
  tick.addEventListener("input", () => (choice.right = tick.checked));
  const place = h("input", {
    type: "number",
    min: 1,
    max: 10,
    value: choice.place || "",
    "aria-label": `${t("question_place")} ${position + 1}`,
  });
  place.addEventListener("input", () => (choice.place = Math.max(0, Math.round(Number(place.value)))));
  return h(
    "div",
    { class: "row" },
    asked === "choices" ? tick : asked === "order" && place,
    choice.letter && `${choice.letter})`,
    fieldFor(choice, "text", name, choice.text.includes("\n") ? 2 : 0),
    remover(choices, position, redraw),
  );
}

/** @param {Question} question @param {() => void} redraw */
function typedFields({ blanks }, redraw) {
  if (!blanks.length) blanks.push(blankOf([]));
  const fields = blanks.map((blank, n) => {
    const right = h(
      "textarea",
      { rows: 2, dir: "auto", input: () => (blank.answer = right.value.split("\n")) },
      blank.answer.join("\n"),
    );
    right.ariaLabel = t("compose_right");
    const said = new Map(blank.mistakes.map(({ answer, says }) => [answer, says]));
    const never = h("textarea", { rows: 2, dir: "auto" }, [...said.keys()].join("\n"));
    never.ariaLabel = t("question_never");
    never.addEventListener("input", () => {
      blank.mistakes = never.value.split("\n").map((answer) => ({ answer, says: said.get(answer) ?? "" }));
    });
    const more = [
      labelled(t("question_label"), fieldFor(blank, "label", t("question_label"))),
      labelled(t("question_within"), fieldFor(blank, "within", t("question_within"))),
      boxFor(blank, "capitals", t("question_capitals")),
      boxFor(blank, "any_order", t("question_any_order")),
    ];
    return h(
      "fieldset",
      { class: "stack tight" },
      h(
        "div",
        { class: "row" },
        labelled(t("compose_right"), right),
        labelled(t("question_never"), never),
        blanks.length > 1 && remover(blanks, n, redraw),
      ),
      h("details", {}, h("summary", {}, t("more_keys")), h("div", { class: "stack tight" }, more)),
    );
  });
  const addPart = () => {
    blanks.push(blankOf([]));
    blanks.forEach((blank, n) => (blank.label ||= `(${n + 1})`));
  };
  return [...fields, adder("question_add_part", addPart, redraw)];
}
