// From my questions: paste a list, correct how it was read, choose a story, and get a game.
/** @import {Row} from "#studio/questions/types.js" */
import { recall, remember, settings, t } from "#app/device/settings.js";
import { message } from "#app/page/dialogs.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { keyName } from "#studio/names.js";
import { chooseFiles, takesDrops } from "#studio/pictures.js";
import { labelled } from "#studio/prompts.js";
import { boxFor } from "#studio/questions/answer_fields.js";
import { editQuestion } from "#studio/questions/editor.js";
import { asMarked, asPupilsSee, questionTable, viewOf } from "#studio/questions/view.js";
import { Problem, ask, complain } from "#studio/server.js";

/**
 * See studio/composing.py. Each row also has what the server first read, by which it is known when the list is read again.
 * @typedef {Row & {asRead: string, isUsed: boolean}} Listed
 * @typedef {{option: string, line: number, question: string, readings: Record<string, string>}} Doubt
 * @typedef {{pasted: string, isUnread: boolean, listed: Listed[], skipped: {line: number, text: string}[], settled: Record<string, string>,
 *   story: string, minutes: string, is_lenient: boolean, may_cut: boolean}} Draft
 * @typedef {{name: string, title: string, ages?: string, cover?: string, problem?: string}} Story
 */

const KEPT = "studio questions";
/** @type {Draft} */
const EMPTY = {
  pasted: "",
  isUnread: false, // the table does not yet show all that has been pasted
  listed: [],
  skipped: [],
  settled: {},
  story: "tomb",
  minutes: "",
  is_lenient: false,
  may_cut: false,
};

/** @param {Listed} row @param {Draft} draft @param {() => void} changed @param {() => void} redraw */
function rowView(row, { is_lenient }, changed, redraw) {
  const { question, view } = row;
  const marking = { language: settings.language, is_lenient };
  const tick = h("input", { type: "checkbox", checked: row.isUsed, disabled: Boolean(view.fault) });
  tick.ariaLabel = `${t("compose_use")} ${question.number}`;
  tick.addEventListener("change", () => {
    row.isUsed = tick.checked;
    changed();
  });
  const correct = () =>
    editQuestion(question, marking, (corrected) => {
      Object.assign(row, corrected, { isUsed: true });
      redraw();
      return true;
    });
  const label = `${t("question_change")} ${question.number}`;
  return h(
    "tr",
    {},
    h("td", {}, h("label", { class: "row" }, tick, h("b", {}, question.number))),
    h("td", {}, asPupilsSee(question, view)),
    h("td", {}, asMarked(question, view, marking)),
    h("td", {}, button(t("question_change"), correct, { class: "quiet", "aria-label": label })),
  );
}

/**
 * Returns the rows of a list that has been read again. One that reads as it did, whatever its number, keeps the
 * teacher's corrections.
 * @param {Row[]} rows @param {Listed[]} before @param {number} most
 */
function withCorrections(rows, before, most) {
  return rows.map((row, position) => {
    const asRead = JSON.stringify({ ...row.question, line: 0, number: "", picture: row.question.picture.length });
    const kept = before.find((other) => other.asRead === asRead);
    const { line, number } = row.question;
    if (kept) return { ...kept, question: { ...kept.question, line, number } };
    return { ...row, asRead, isUsed: !row.view.fault && position < most };
  });
}

/** @param {Doubt} doubt @param {(value: string) => void} settle */
function doubtView({ line, question, readings }, settle) {
  const ways = Object.entries(readings).map(([value, meaning]) => button(meaning, () => settle(value)));
  return h(
    "div",
    { class: "doubt stack tight", role: "alert" },
    h("b", {}, t("compose_left_out", { line, why: question })),
    ways,
  );
}

/** @param {Story} story @param {Draft} draft @param {() => void} changed */
function storyView({ name, title, ages, cover, problem }, draft, changed) {
  const change = () => {
    draft.story = name;
    changed();
  };
  return h(
    "label",
    { class: "story stack tight" },
    cover && h("img", { src: cover, alt: "" }),
    h(
      "b",
      {},
      h("input", { type: "radio", name: "story", checked: name === draft.story, disabled: Boolean(problem), change }),
      ` ${title}`,
    ),
    h("small", { class: problem ? "bad" : "soft" }, problem ?? (ages && t("ages", { ages }))),
  );
}

/**
 * Shows the screen on which a lesson is made of a list of questions. What is typed there lasts through a reload.
 * @param {(key: string) => void} enter
 */
export async function showComposer(enter) {
  /** @type {{stories: Story[], most: number}} */ const { stories, most } = await ask("stories");
  /** @type {Draft} */ const draft = { ...EMPTY, ...recall(KEPT) };
  const used = () => draft.listed.filter(({ isUsed }) => isUsed);
  const table = h("tbody");
  const chosen = h("span", { class: "soft grow", "aria-live": "polite" });
  const trouble = h("p", { class: "problem prose", role: "alert" });
  const doubts = h("div");
  const skipped = h("p", { class: "soft" });
  const changed = () => {
    remember(KEPT, draft);
    rest.hidden = !draft.listed.length || doubts.hasChildNodes();
    chosen.textContent = t("compose_chosen", { count: used().length, most });
    go.disabled = draft.isUnread || !used().length || used().length > most;
  };
  const draw = () => {
    table.replaceChildren(...draft.listed.map((row) => rowView(row, draft, changed, draw)));
    const headings = draft.skipped.map(({ text }) => `“${text.slice(0, 60)}”`).join(", ");
    skipped.textContent = headings && t("compose_skipped", { headings });
    changed();
  };
  const lookAgain = async () => {
    const marking = { language: settings.language, is_lenient: draft.is_lenient };
    for (const row of draft.listed.filter(({ view }) => view.boxes?.length))
      row.view = await viewOf(row.question, marking);
    draw();
  };
  let turn = 0;
  const read = async (/** @type {Blob} */ list) => {
    const own = ++turn;
    const query = new URLSearchParams({ ...draft.settled, language: settings.language });
    try {
      const reply = list.size ? await ask(`questions?${query}`, list) : { rows: [], skipped: [] };
      if (own !== turn) return;
      const settle = (/** @type {string} */ value) => {
        draft.settled[reply.doubt.option] = value;
        read(list);
      };
      doubts.replaceChildren(...(reply.doubt ? [doubtView(reply.doubt, settle)] : []));
      if (!reply.doubt) {
        draft.listed = withCorrections(reply.rows, draft.listed, most);
        draft.skipped = reply.skipped;
        draft.isUnread = false;
      }
      trouble.textContent = "";
      if (draft.is_lenient) await lookAgain();
      else draw();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (own === turn) trouble.textContent = error.message;
    }
  };
  // What the teacher has said of one list does not hold for another.
  const readAnother = (/** @type {Blob} */ list) => {
    draft.settled = {};
    read(list);
  };
  const make = async () => {
    const rows = used();
    const minutes = Math.round(Number(draft.minutes)) || null;
    go.disabled = true;
    chosen.textContent = t("working");
    const { story, is_lenient, may_cut } = draft;
    const questions = rows.map(({ question }) => question);
    const made = await ask("compose", { questions, minutes, story, is_lenient, may_cut, language: settings.language });
    if (made.faults) {
      for (const [position, fault] of Object.entries(made.faults))
        Object.assign(rows[Number(position)], { view: { fault }, isUsed: false });
      draw();
      return table.querySelector(".bad")?.scrollIntoView({ block: "center" });
    }
    enter(made.game);
    if (made.minutes) message(t("compose"), [h("p", {}, t("compose_long", made))]);
  };
  const go = button(
    t("compose_make"),
    () =>
      make().catch((error) => {
        changed();
        complain(error);
      }),
    {
      class: "primary",
    },
  );
  const input = () => {
    const isSmallChange = Math.abs(paste.value.length - draft.pasted.length) < 3;
    draft.pasted = paste.value;
    draft.isUnread = true;
    changed();
    (isSmallChange ? read : readAnother)(new Blob([paste.value]));
  };
  const paste = h("textarea", { rows: 7, placeholder: t("compose_example"), autofocus: true, input }, draft.pasted);
  const length = h("input", { type: "number", min: 5, max: 240, value: draft.minutes, placeholder: t("automatic") });
  length.addEventListener("input", () => {
    draft.minutes = length.value;
    changed();
  });
  const rest = h(
    "div",
    { class: "stack" },
    skipped,
    questionTable(t("compose_use"), table),
    h("div", { change: () => lookAgain().catch(complain) }, boxFor(draft, "is_lenient", t("question_lenient"))),
    h("div", { change: changed }, boxFor(draft, "may_cut", t("compose_cutting"))),
    h("h2", {}, t("compose_story")),
    h(
      "div",
      { class: "shelf" },
      stories.map((story) => storyView(story, draft, changed)),
    ),
    h("div", { class: "row foot" }, labelled(keyName("minutes", "Escape"), length), chosen, go),
  );
  show(
    "home",
    h(
      "header",
      { class: "row" },
      h("a", { href: "#", class: "button quiet", "aria-label": "Lockwright" }, icon("key")),
      h("h1", { class: "grow" }, t("compose")),
      button(t("compose_file"), () => chooseFiles({}, ([file]) => readAnother(file))),
    ),
    h("label", { class: "stack tight" }, t("compose_paste"), paste),
    trouble,
    doubts,
    rest,
  );
  draw();
  if (draft.isUnread || (draft.pasted && !draft.listed.length)) read(new Blob([draft.pasted]));
  takesDrops(/** @type {HTMLElement} */ (document.querySelector("main")), ([file]) => readAnother(file));
}
