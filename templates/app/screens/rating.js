/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { t } from "#app/device/settings.js";
import { confirmWithCheckbox, dialog, message } from "#app/page/dialogs.js";
import { button, h, minutes } from "#app/page/dom.js";
import { plain, prose } from "#app/page/prose.js";
import { openLog, saveLog } from "#app/screens/log.js";
import { voiceButton } from "#app/screens/reading_aloud.js";
import { offerUndo } from "#app/screens/tools.js";

/**
 * Makes the screen that ends a game, with its ending, its stars and its times.
 * @param {EscapeScreen} screen
 */
export function rating(screen) {
  const { session, adventure, stars, shell } = screen;
  const { timer, reached, ending } = session;
  const solution = () =>
    dialog(
      t("solution"),
      screen.edition.solution.flatMap(({ title, items }) => [h("h3", {}, title), ...items.map(prose)]),
    );
  const row = "★".repeat(stars) + "☆".repeat(5 - stars);
  const causes = /** @type {const} */ (["penalty", "code", "machine"]);
  const figures = [
    ["stat_time", minutes(timer.played)],
    ["stat_allowed", minutes(timer.par)],
    ["stat_hints", String(session.hintsTaken)],
    ...causes.map((cause) => [`stat_${cause}`, `${minutes(timer.lost[cause])} (${timer.mistakes[cause]})`]),
    ...(timer.lost.story ? [["stat_story", (timer.lost.story < 0 ? "−" : "") + minutes(timer.lost.story)]] : []),
  ];
  const claimed = session.news.filter(({ result }) => result === "ahead").map(({ values }) => values.card);
  const score = `${adventure.title}: ${row} ${minutes(timer.played)}, ${t("stat_hints")}: ${session.hintsTaken}`;
  const boast = claimed.length ? `${score} (${t("skipped_ahead")})` : score;
  return h(
    "section",
    { class: "stack result" },
    h("h2", { tabindex: -1 }, t(ending ? `you_${ending}` : "stopped")),
    reached?.art && h("img", { class: "scene", src: screen.pack.pictures[reached.art], alt: reached.alt }),
    reached?.title && h("div", { class: "ending" }, prose(reached.title)),
    reached?.text && prose(reached.text),
    reached?.text && voiceButton(() => [reached.title, reached.text].map(plain), adventure.language),
    ending && h("p", { class: "stars", role: "img", "aria-label": t("stars", { stars }) }, row),
    claimed.length > 0 && h("p", { class: "notice" }, t("result_ahead", { cards: claimed.join(", ") })),
    h(
      "dl",
      {},
      figures.flatMap(([name, value]) => [h("dt", {}, t(name)), h("dd", {}, value)]),
    ),
    h(
      "div",
      { class: "row" },
      !shell.classroom && button(t("play_again"), shell.again, { class: "primary" }),
      ending === "won" && button(t("share"), () => share(boast)),
      button(t("log"), () => openLog(screen)),
      button(t("save_log"), () => saveLog(screen)),
      screen.edition.solution.length > 0 &&
        button(t("solution"), () => confirmWithCheckbox(t("solution"), t("tick_solution"), t("show_it"), solution)),
      screen.slip >= 0 && button(t("undo"), () => offerUndo(screen)),
    ),
  );
}

/** @param {string} text */
async function share(text) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    message(t("copied"), [prose(text)]);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) message(t("share"), [prose(text)]);
  }
}
