// One finding: its cause, its remedy, and its play to step through.
/** @import {CardFacts, Position} from "#report/explorer.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";

/**
 * @typedef {{step: string, text: string, turned: string[], gone: string[]}} Beat
 * @typedef {{rule: string, severity: string, message: string, hint: string, cause: string, file: string, line: number,
 *   ending: string, source: string[], lost: string, play: Beat[], repairs: string[], form: string, card?: string,
 *   place: (string | number)[]}} Finding
 */

/**
 * Returns a message in which what stood between backticks is set as code.
 * @param {string} text
 */
export const withCode = (text) => text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? h("code", {}, part) : part));

/** @param {Finding} finding @param {CardFacts[]} cards @param {(position: Position | null) => void} mark */
function stepper({ play, ending, lost }, cards, mark) {
  let at = 0;
  const text = h("p", { "aria-live": "polite" });
  const table = h("div", { class: "row" });
  const go = (/** @type {number} */ to) => {
    at = Math.max(0, Math.min(play.length - 1, to));
    holder.dataset.play = String(at);
    const soFar = play.slice(0, at + 1);
    const beat = play[at];
    const isLast = at === play.length - 1;
    const turned = soFar.flatMap((each) => each.turned);
    const gone = soFar.flatMap((each) => each.gone);
    const held = cards.filter(
      ({ name }) => beat.gone.includes(name) || (turned.includes(name) && !gone.includes(name)),
    );
    const stateOf = (/** @type {string} */ name) =>
      beat.gone.includes(name) ? "discarded" : beat.turned.includes(name) ? "new" : "";
    table.replaceChildren(
      ...held.map(({ name, label, title }) => h("span", { class: `held ${stateOf(name)}` }, `${label} ${title}`)),
    );
    const told = `${t("step_of", { step: at, steps: play.length - 1 })} ${beat.text}. ${isLast ? ending : ""}`;
    text.replaceChildren(...withCode(told));
    mark({
      steps: soFar.map(({ step }) => step),
      turned,
      gone,
      now: [beat.step, ...beat.turned],
      lost: isLast ? lost : "",
    });
  };
  const buttons = [
    button(t("step_back"), () => go(at - 1)),
    button(t("step_next"), () => go(at + 1)),
    button(t("step_last"), () => go(Infinity)),
  ];
  const toggle = () => (holder.open ? go(Number(holder.dataset.play)) : mark(null));
  const holder = h(
    "details",
    { "data-play": "", toggle },
    h("summary", {}, t("step_through")),
    h("div", { class: "stack" }, h("div", { class: "row" }, buttons), text, table),
  );
  return holder;
}

/**
 * Makes the view of one finding, with its source line and its play to step through.
 * @param {Finding} finding @param {CardFacts[]} cards @param {(position: Position | null) => void} mark
 * @param {Node[]} remedies in place of the hint and the line of the source
 */
export function findingView(finding, cards, mark, remedies = []) {
  const { severity, message, cause, hint, source, play } = finding;
  const place = h("p", { class: "place" }, `${finding.rule}: ${finding.file}, ${t("line", { line: finding.line })}`);
  const quoted = source.join("").trim() && h("pre", {}, source[0], h("mark", {}, source[1]), source[2]);
  return h(
    "article",
    { class: `finding stack ${severity}` },
    h("h3", {}, h("span", { class: "unseen" }, `${severity}: `), withCode(message)),
    cause && h("p", { class: "cause" }, h("b", {}, `${t("cause")} `), withCode(cause)),
    remedies.length
      ? remedies
      : [h("p", { class: "remedy" }, h("b", {}, `${t("remedy")} `), withCode(hint)), place, quoted],
    play.length > 0 && stepper(finding, cards, mark),
  );
}
