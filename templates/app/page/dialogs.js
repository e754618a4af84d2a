/** @import {Child} from "#app/page/dom.js" */
import { button, h, icon } from "#app/page/dom.js";
import { Refusal } from "#app/refusal.js";
import { t } from "#app/device/settings.js";

/**
 * Opens a modal dialog with a title and a button to close it, and returns it.
 * @param {string} title @param {(Child | Child[])[]} content
 */
export function dialog(title, ...content) {
  const box = h("dialog", { "aria-label": title, close: () => box.remove() });
  const shut = button(icon("close"), () => box.close(), { class: "round", "aria-label": t("close") });
  const time = h("span", { class: "ticking", "aria-hidden": true }, document.querySelector("main .time")?.textContent);
  box.append(h("header", {}, h("h2", { dir: "auto" }, title), time, shut), h("div", { class: "stack" }, ...content));
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * Shows a message with a row of choices, each of which also closes it.
 * @param {string} title @param {Child[]} content @param {[string, () => void][]} choices the last is the main one
 */
export function message(title, content, choices = [[t("ok"), () => {}]]) {
  const buttons = choices.map(([text, action], n) => {
    const main = n === choices.length - 1;
    return button(
      text,
      () => {
        box.close();
        action();
      },
      { class: main ? "primary" : "", autofocus: main },
    );
  });
  const box = dialog(title, content, h("div", { class: "row" }, buttons));
  return box;
}

/**
 * Asks before something that no stray tap may do, such as showing a solution. A box must be ticked first.
 * @param {string} title @param {string} statement @param {string} choice @param {() => void} action
 */
export function confirmWithCheckbox(title, statement, choice, action) {
  const tick = h("input", { type: "checkbox", autofocus: true, change: () => (go.disabled = !tick.checked) });
  const go = button(
    choice,
    () => {
      box.close();
      action();
    },
    { class: "primary", disabled: true },
  );
  const cancel = button(t("cancel"), () => box.close());
  const box = dialog(title, h("label", { class: "tick" }, tick, statement), h("div", { class: "row" }, cancel, go));
}

/**
 * Closes every open dialog, or those that match a selector such as ":not(.teacher)".
 * @param {string} which a selector to narrow them down
 */
export function closeDialogs(which = "") {
  for (const box of document.querySelectorAll(`dialog${which}`)) /** @type {HTMLDialogElement} */ (box).close();
}

/**
 * Shows controls with an OK button. The dialog stays open if `submit` throws a Refusal, which is shown, or returns
 * "stay open".
 * @param {string} title @param {{element: HTMLElement, value: () => string}} controls @param {(value: string) => unknown} submit
 */
export function formDialog(title, controls, submit) {
  /** @type {HTMLDialogElement} */ let box;
  const problem = h("p", { class: "problem", role: "alert" });
  const send = (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      problem.textContent = "";
      if (submit(controls.value()) !== "stay open") box.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = t(error.phrase, error.values);
    }
  };
  return (box = dialog(
    title,
    h("form", { class: "stack", submit: send }, controls.element, problem, h("button", { class: "primary" }, t("ok"))),
  ));
}
