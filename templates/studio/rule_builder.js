// Building a clue's rule, and its words, from the puzzle's own names.
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { select } from "#studio/names.js";

/**
 * @typedef {{names?: string[], values?: string[]}} Unknowns as the source has them
 * @typedef {{text?: string, rule: string}} Clue
 * @typedef {{isNumbers: boolean, areTimes?: boolean, values: string[], count: number}} Domain
 */

const MOST_LISTED = 30; // values of a range that are offered

/**
 * The rule of each shape, given its two sides and the number of places round a table.
 * @type {Record<string, (first: string, second: string, places: number) => string>}
 */
const OF_ANY_VALUES = { is: (a, b) => `${a} == ${b}`, is_not: (a, b) => `${a} != ${b}` };
/** @type {typeof OF_ANY_VALUES} */
const OF_TIMES = { ...OF_ANY_VALUES, more: (a, b) => `${a} > ${b}`, less: (a, b) => `${a} < ${b}` };
/** @type {typeof OF_ANY_VALUES} */
const OF_NUMBERS = {
  ...OF_TIMES,
  after: (a, b) => `${a} == ${b} + 1`,
  next_to: (a, b) => `abs(${a} - ${b}) == 1`,
  not_next_to: (a, b) => `abs(${a} - ${b}) != 1`,
  round: (a, b, places) => `(${a} - ${b}) % ${places} in [1, ${places - 1}]`,
  opposite: (a, b, places) => `(${a} - ${b}) % ${places} == ${places / 2}`,
};
/** @type {Record<string, (rules: string[]) => string>} */
const JOININGS = {
  one: (rules) => `count(${rules.join(", ")}) == 1`,
  any: (rules) => rules.join(" or "),
  all: (rules) => rules.join(" and "),
};

/**
 * Returns the values that some unknowns take.
 * @param {Unknowns} unknowns @returns {Domain}
 */
function domainOf({ values = [] }) {
  const areTimes = values.every((value) => /^\d+:\d\d$/.test(value));
  if (areTimes) return { isNumbers: true, areTimes, values, count: values.length };
  const ranges = values.map((value) => /^(-?\d+)(?:\s*(?:[-–]|\.\.|to)\s*(-?\d+))?$/.exec(String(value)));
  if (!ranges.every(Boolean)) return { isNumbers: false, values: values.map(String), count: values.length };
  const ends = ranges.map((range) => [Number(range?.[1]), Number(range?.[2] ?? range?.[1])]);
  const listed = ends.flatMap(([low, high]) =>
    Array.from({ length: Math.min(high - low + 1, MOST_LISTED) }, (_, n) => String(low + n)),
  );
  return { isNumbers: true, values: listed, count: ends.reduce((sum, [low, high]) => sum + high - low + 1, 0) };
}

/** @param {string} value */
const inRule = (value) => (/^(-?\d+|\d+:\d\d|\p{L}[\p{L}\d_-]*)$/u.test(value) ? value : `"${value}"`);

/** @param {string[]} names */
const optionsOf = (names) => names.map((name) => /** @type {[string, string]} */ ([name, name]));

/**
 * Makes the three lists from which one statement is chosen, such as "Ada is next to Ben".
 * @param {Unknowns[]} unknowns @param {number} number among the statements of its clue
 * @returns {{element: HTMLElement, clue: () => Required<Clue>}}
 */
function statement(unknowns, number) {
  const names = unknowns.flatMap((each) => each.names ?? []);
  const domainFor = (/** @type {string} */ name) => domainOf(unknowns.find((each) => each.names?.includes(name)) ?? {});
  const known = (/** @type {string} */ part) => ({ "aria-label": t(part, { number }) });
  const first = select(optionsOf(names), names[0], () => offer(), known("rule_first"));
  const element = h("div", { class: "row tight" }, first);
  let shape = first;
  let second = first;
  const offer = () => {
    const { isNumbers, areTimes, values, count } = domainFor(first.value);
    const shapes = Object.keys(areTimes ? OF_TIMES : isNumbers ? OF_NUMBERS : OF_ANY_VALUES).filter(
      (each) => each !== "opposite" || count % 2 === 0,
    );
    const alike = names.filter((name) => name !== first.value && domainFor(name).isNumbers === isNumbers);
    shape = select(
      shapes.map((each) => [each, t(`rule_${each}`, { first: "", second: "…" }).trim()]),
      "is",
      () => {},
      known("rule_shape"),
    );
    second = select(optionsOf([...alike, ...values]), [...alike, ...values][0] ?? "", () => {}, known("rule_second"));
    while (element.children.length > 1) element.lastChild?.remove();
    element.append(shape, second);
  };
  offer();
  const clue = () => ({
    text: t(`rule_${shape.value}`, { first: first.value, second: second.value }),
    rule: OF_NUMBERS[shape.value](first.value, inRule(second.value), domainFor(first.value).count),
  });
  return { element, clue };
}

/**
 * Makes the builder of a new clue. Several statements can be joined, as in "exactly one of these is true".
 * @param {Unknowns[]} unknowns @param {(clue: Clue) => void} add
 */
export function ruleBuilder(unknowns, add) {
  const statements = [statement(unknowns, 1)];
  const rows = h("div", { class: "stack tight" }, statements[0].element);
  const ways = Object.keys(JOININGS).map((way) => /** @type {[string, string]} */ ([way, t(`rule_${way}`)]));
  const joining = select(ways, "one", () => {}, { "aria-label": t("rule_joining"), hidden: true });
  const more = () => {
    statements.push(statement(unknowns, statements.length + 1));
    rows.append(statements[statements.length - 1].element);
    joining.hidden = false;
  };
  const finish = () => {
    const clues = statements.map((each) => each.clue());
    if (clues.length === 1) return add({ text: `${clues[0].text}.`, rule: clues[0].rule });
    const text = `${t(`rule_${joining.value}`)} ${clues.map((each) => each.text).join("; ")}.`;
    add({ text, rule: JOININGS[joining.value](clues.map(({ rule }) => rule)) });
  };
  const buttons = [
    button(t("rule_add"), finish, { class: "primary" }),
    button(t("rule_more_statements"), more, { class: "quiet" }),
  ];
  return h(
    "div",
    { class: "box stack tight", role: "group", "aria-label": t("rule_new") },
    joining,
    rows,
    h("div", { class: "row tight" }, buttons),
  );
}

/**
 * Returns the clue, with words, for a rule that the server has suggested. Those have the simplest shapes.
 * @param {string} rule @returns {Required<Clue>}
 */
export function clueFor(rule) {
  const [, first, second] = /^abs\((\S+) - (\S+)\)/.exec(rule) ?? /^(\S+) \S+ (.+)$/.exec(rule) ?? [];
  const shape = Object.keys(OF_NUMBERS).find((each) => OF_NUMBERS[each](first, second, 0) === rule);
  return { rule, text: shape ? `${t(`rule_${shape}`, { first, second: second.replace(/["“”]/g, "") })}.` : rule };
}
