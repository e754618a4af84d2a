// A machine's answer, set on the machine's own controls.
/** @import {Game, Place} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { isUnordered, labelsOf } from "#app/widgets/panel.js";
import { canonical } from "#app/widgets/table.js";
import { select } from "#studio/names.js";
import { Problem, complain } from "#studio/server.js";

const GONE = "?"; // stands in an answer for a control that is still to be chosen, as in editing/controls.py
const PRESSED = ["toggles", "sequence", "picture", "dials"];

/**
 * Returns the source's widget as the app has it.
 * @param {Game} game @param {Place} place of an answer @returns {any}
 */
export function widgetOf(game, place) {
  const widget = game.get([...place.slice(0, 2), "widget"]);
  const kind = String(widget?.kind).toLowerCase();
  if (!PRESSED.includes(kind)) return null;
  const spots = /** @type {{label?: string, at?: string[]}[]} */ (widget.spots ?? []);
  const labels = kind === "picture" ? spots.map(({ label }, n) => label ?? String(n + 1)) : (widget.labels ?? []);
  const rows = Number(widget.rows ?? (widget.columns && labels.length ? Math.ceil(labels.length / widget.columns) : 1));
  const columns = Number(widget.columns ?? Math.ceil(labels.length / rows));
  const order = /^(true|yes|on)$/i.test(widget.order);
  return { ...widget, kind, labels, rows, columns, order, spots, dials: widget.dials ?? [], names: widget.names ?? [] };
}

/**
 * Returns the labels that the control at this place in an answer can show.
 * @param {any} widget @param {number} n @returns {string[]}
 */
const choicesAt = (widget, n) => (widget.kind === "dials" ? (widget.dials[n] ?? []) : labelsOf(widget)).map(String);

/** Whether a label is a number that could be taken for a position. @param {any} widget */
const hasNumbers = (widget) =>
  [widget.labels, ...widget.dials].some((/** @type {string[]} */ labels) =>
    labels.some((label, n) => /^\d+$/.test(label) && Number(label) !== n + 1),
  );

/**
 * Whether the machine's answers are labels, as escape/lowering/labels.py decides. Its first answer is one of labels.
 * @param {Game} game @param {any} widget @param {Place} place
 */
function isByLabel(game, widget, place) {
  if (widget.by || !hasNumbers(widget)) return String(widget.by).toLowerCase() === "label";
  const { solutions, replies } = game.get(place.slice(0, 2));
  const parts = [solutions ?? [], replies ?? []].flat();
  const answers = parts.flatMap(({ answer }) => answer ?? []).map(String);
  const isOfPositions = (/** @type {string} */ answer) => canonical(widget, answer) !== "";
  return parts.some(({ puzzle }) => puzzle) || !answers.length || !answers.every(isOfPositions);
}

/** @param {string} text */
const wordsOf = (text) =>
  String(text)
    .normalize("NFKC")
    .toLowerCase()
    .match(/[^\s,]+/g) ?? [];

/**
 * Returns the position of each control that an answer names, as runtime/widgets/positions.py reads it.
 * A word that names none is 0, so that the rest of the answer is kept while that word is mended.
 * @param {any} widget @param {string} answer @param {boolean} byLabel
 */
function positionsIn(widget, answer, byLabel) {
  /** @type {number[]} */ const positions = [];
  for (const part of String(answer).split(",")) {
    const words = [...wordsOf(part)];
    while (words.length) {
      const labels = choicesAt(widget, positions.length).map(wordsOf);
      const isNumbered = byLabel && labels.some(([first = ""]) => /^\d+$/.test(first));
      const isPosition = /^[1-9]\d*$/.test(words[0]) && Number(words[0]) <= labels.length && !isNumbered;
      const lengths = labels.map((label) => (label.every((word, n) => word === words[n]) ? label.length : 0));
      const longest = isPosition ? 0 : Math.max(0, ...lengths);
      positions.push(isPosition ? Number(words[0]) : longest && lengths.indexOf(longest) + 1);
      words.splice(0, Math.max(1, longest));
    }
  }
  return positions;
}

/**
 * Makes the editor in which an answer is entered on the machine's own controls.
 * @param {Game} game @param {any} widget @param {Place} place @param {string} label
 */
export function answerOnWidget(game, widget, place, label) {
  /** @type {string[]} */ const answers = [game.get(place) ?? []].flat();
  const byLabel = isByLabel(game, widget, place);
  const boxes = (answers.length ? answers : [""]).map((answer, n) => {
    let chosen = positionsIn(widget, answer, byLabel);
    const save = (/** @type {number[]} */ positions) => {
      if (game.drafts.hasNewControls(place)) return complain(new Problem(t("controls_not_saved")));
      chosen = isUnordered(widget) ? positions.filter(Boolean).toSorted((a, b) => a - b) : positions;
      const words = chosen.map((position, at) => (byLabel ? choicesAt(widget, at)[position - 1] : position) || GONE);
      answers[n] = words.join(" ");
      if (hasNumbers(widget) && !widget.by) {
        widget.by = byLabel ? "label" : "position";
        game.type([...place.slice(0, 2), "widget", "by"], widget.by);
      }
      game.type(place, answers.filter(Boolean));
      show();
    };
    const names = widget.kind === "dials" ? [] : labelsOf(widget);
    const trail = h("output", { class: "soft grow" }, answer);
    const keys = names.map((name, index) => {
      const key = index + 1;
      const press = () =>
        save(isUnordered(widget) && chosen.includes(key) ? chosen.filter((each) => each !== key) : [...chosen, key]);
      return button(name, press, { class: "round-key", "data-focus": `${place.join(".")} ${n} ${key}` });
    });
    const show = () => {
      if (chosen.length || !answers[n])
        trail.textContent =
          isUnordered(widget) || !names.length ? "" : chosen.map((key) => names[key - 1] ?? GONE).join(" · ");
      if (isUnordered(widget)) keys.forEach((key, index) => (key.ariaPressed = String(chosen.includes(index + 1))));
    };
    const dials = /** @type {string[][]} */ (widget.dials).map((labels, dial, all) => {
      const turn = (/** @type {string} */ to) => {
        save(all.map((_, other) => (other === dial ? Number(to) : (chosen[other] ?? Number(!chosen.length)))));
        dials.forEach((each, other) => (each.value = String(chosen[other] || "")));
      };
      const options = labels.map((text, index) => /** @type {[string, string]} */ ([String(index + 1), text]));
      return select(
        chosen[dial] ? options : [["", "–"], ...options],
        String(chosen[dial] || ""),
        (to) => to && turn(to),
        {
          "aria-label": widget.names[dial] ?? t("dial", { number: dial + 1 }),
        },
      );
    });
    show();
    const columns = widget.kind === "toggles" ? `grid-template-columns:repeat(${widget.columns},auto)` : "";
    return h(
      "div",
      { class: "stack tight", role: "group", "aria-label": n ? `${label} ${n + 1}` : label },
      h("div", { class: columns ? "keys" : "row tight", style: columns }, keys, dials),
      h(
        "div",
        { class: "line" },
        trail,
        keys.length > 0 && button(t("clear"), () => save([]), { class: "quiet soft" }),
      ),
    );
  });
  return h("div", { class: "stack tight" }, boxes);
}
