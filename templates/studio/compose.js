// From my questions: paste a list, correct how it was read, choose a story, and get a game.
import { recall, remember, settings, t } from "#app/device/settings.js";
import { message } from "#app/page/dialogs.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { keyName } from "#studio/names.js";
import { chooseFiles, takesDrops } from "#studio/pictures.js";
import { labelled } from "#studio/prompts.js";
import { Problem, ask, complain } from "#studio/server.js";

/**
 * See studio/composing.py.
 * @typedef {{text: string, right: string, wrong: string, within: string, kind: string, picture: string, line: number,
 *   why: string}} Row
 * @typedef {{pasted: string, rows: Row[], unused: number[], story: string, minutes: string}} Draft
 * @typedef {{name: string, title: string, ages?: string, cover?: string, problem?: string}} Story
 */

const KEPT = "studio questions";

/** @param {Draft} draft @param {number} position @param {() => void} changed */
function rowView(draft, position, changed) {
  const row = draft.rows[position];
  const tick = h("input", { type: "checkbox", checked: !draft.unused.includes(position) });
  const use = (/** @type {boolean} */ isUsed) => {
    tick.checked = isUsed;
    draft.unused = [...draft.unused.filter((other) => other !== position), ...(isUsed ? [] : [position])];
    changed();
  };
  tick.ariaLabel = `${t("compose_use")} ${position + 1}`;
  tick.addEventListener("change", () => use(tick.checked));
  const why = h("small", { class: "bad" }, row.why && t("compose_left_out", { line: row.line, why: row.why }));
  const field = (/** @type {"text" | "right" | "wrong" | "within"} */ key, /** @type {string} */ label) => {
    const input = () => {
      row[key] = area.value;
      why.textContent = row.why = "";
      use(true);
    };
    const rows = Math.max(row[key].split("\n").length, Math.ceil(row[key].length / 50));
    const area = h("textarea", { rows, dir: "auto", "aria-label": `${label} ${position + 1}`, input }, row[key]);
    return area;
  };
  const picture = row.picture && h("img", { src: `data:image/png;base64,${row.picture}`, alt: "", height: 48 });
  return h(
    "tr",
    {},
    h("td", {}, tick),
    h("td", {}, field("text", keyName("text")), picture, why),
    h("td", { class: "right" }, field("right", t("compose_right"))),
    h("td", {}, field("wrong", t("compose_wrong"))),
    h("td", {}, row.kind === "number" && field("within", "±")),
  );
}

/** @param {Story} story @param {Draft} draft @param {() => void} changed */
function storyView({ name, title, ages, cover, problem }, draft, changed) {
  const change = () => ((draft.story = name), changed());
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

/** What is typed here lasts through a reload. @param {(key: string) => void} enter */
export async function showComposer(enter) {
  /** @type {{stories: Story[], most: number}} */ const { stories, most } = await ask("stories");
  /** @type {Draft} */ const draft = { pasted: "", rows: [], unused: [], story: "tomb", minutes: "", ...recall(KEPT) };
  const used = () => draft.rows.filter((_, position) => !draft.unused.includes(position));
  const [table, chosen] = [h("tbody"), h("span", { class: "soft grow", "aria-live": "polite" })];
  const trouble = h("p", { class: "problem prose", role: "alert" });
  const changed = () => {
    remember(KEPT, draft);
    rest.hidden = !draft.rows.length;
    chosen.textContent = t("compose_chosen", { count: used().length, most });
    go.disabled = !used().length || used().length > most;
  };
  const draw = () => {
    table.replaceChildren(...draft.rows.map((_, position) => rowView(draft, position, changed)));
    changed();
  };
  let turn = 0;
  const read = async (/** @type {Blob} */ list) => {
    const own = ++turn;
    try {
      /** @type {{rows: Row[]}} */ const { rows } = list.size ? await ask("questions", list) : { rows: [] };
      if (own !== turn) return;
      // A row that reads as it did keeps the teacher's corrections.
      const kept = new Map(asRead.map((was, position) => [was, position]));
      asRead = rows.map((row) => JSON.stringify({ ...row, line: 0 }));
      remember(`${KEPT} as read`, asRead);
      const before = asRead.map((row) => kept.get(row) ?? -1);
      const isUnused = (/** @type {number} */ n) =>
        before[n] < 0 ? rows[n].why || n >= most : draft.unused.includes(before[n]);
      draft.unused = [...rows.keys()].filter(isUnused);
      draft.rows = rows.map((row, n) => ({ ...(draft.rows[before[n]] ?? row), line: row.line }));
      trouble.textContent = "";
      draw();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (own === turn) trouble.textContent = error.message;
    }
  };
  /** @type {string[]} */ let asRead = recall(`${KEPT} as read`) ?? [];
  const make = async () => {
    const [rows, minutes] = [used(), Math.round(Number(draft.minutes)) || null];
    [go.disabled, chosen.textContent] = [true, t("working")];
    const made = await ask("compose", { rows, minutes, story: draft.story, language: settings.language });
    if (made.faults) {
      for (const [position, why] of Object.entries(made.faults)) rows[Number(position)].why = why;
      draw();
      return table.querySelector(".bad:not(:empty)")?.scrollIntoView({ block: "center" });
    }
    enter(made.game);
    if (made.minutes) message(t("compose"), [h("p", {}, t("compose_long", made))]);
  };
  const go = button(t("compose_make"), () => make().catch((error) => (changed(), complain(error))), {
    class: "primary",
  });
  const input = () => ((draft.pasted = paste.value), changed(), read(new Blob([paste.value])));
  const paste = h("textarea", { rows: 7, placeholder: t("compose_example"), autofocus: true, input }, draft.pasted);
  const length = h("input", { type: "number", min: 5, max: 240, value: draft.minutes, placeholder: t("automatic") });
  length.addEventListener("input", () => ((draft.minutes = length.value), changed()));
  const heads = [t("compose_use"), keyName("text"), t("compose_right"), t("compose_wrong"), "±"];
  const head = h(
    "tr",
    {},
    heads.map((text) => h("th", {}, text)),
  );
  const rest = h(
    "div",
    { class: "stack" },
    h("table", { class: "questions" }, h("thead", {}, head), table),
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
      button(t("compose_file"), () => chooseFiles({}, ([file]) => read(file))),
    ),
    h("label", { class: "stack tight" }, t("compose_paste"), paste),
    trouble,
    rest,
  );
  draw();
  takesDrops(/** @type {HTMLElement} */ (document.querySelector("main")), ([file]) => read(file));
}
