/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
import { message } from "#app/page/dialogs.js";
import { button, h, minutes, prose } from "#app/page/dom.js";
import { settings, t } from "#app/device/settings.js";

/** @param {EscapeScreen} screen */
export function rating(screen) {
  const { session, adventure } = screen;
  const [stars, { timer, reached }] = [session.stars(settings.timer), session];
  const row = "★".repeat(stars) + "☆".repeat(5 - stars);
  const causes = /** @type {const} */ (["penalty", "code", "machine"]);
  const figures = [
    ["stat_time", `${minutes(timer.played)} / ${minutes(timer.par)}`],
    ["stat_hints", String(session.hintsTaken)],
    ...causes.map((cause) => [`stat_${cause}`, `${minutes(timer.lost[cause])} (${timer.mistakes[cause]})`]),
    ...(timer.lost.story ? [["stat_story", (timer.lost.story < 0 ? "−" : "") + minutes(timer.lost.story)]] : []),
  ];
  const boast = `${adventure.title}: ${row} ${minutes(timer.played)}, ${t("stat_hints")}: ${session.hintsTaken}`;
  return h(
    "section",
    { class: "stack result" },
    h("h2", { tabindex: -1 }, t(session.ending === "won" ? "you_won" : "you_lost")),
    reached?.art && h("img", { class: "scene", src: screen.pack.pictures[reached.art], alt: "" }),
    reached?.title && h("div", { class: "ending" }, prose(reached.title)),
    reached?.text && prose(reached.text),
    h("p", { class: "stars", role: "img", "aria-label": t("stars", { stars }) }, row),
    h(
      "dl",
      {},
      figures.flatMap(([name, value]) => [h("dt", {}, t(name)), h("dd", {}, value)]),
    ),
    h(
      "div",
      { class: "row" },
      button(t("share"), () => share(boast), { class: "primary" }),
      button(t("save_log"), () => saveLog(screen, stars)),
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

/** The same file as a game saved in the terminal (docs/pack.md). @param {EscapeScreen} screen @param {number} stars */
function saveLog({ pack, adventure, saved, session: { timer, ending, reached, moves } }, stars) {
  const head = {
    file: "lockwright-game",
    format: 1,
    game: pack.kind,
    title: adventure.title,
    fingerprint: pack.fingerprint,
    rules: pack.rules,
  };
  const log = JSON.stringify(
    { ...head, mode: saved.mode, elapsed: timer.elapsed, ending, reached: reached?.name ?? "", stars, moves },
    null,
    1,
  );
  const href = URL.createObjectURL(new Blob([log], { type: "application/json" }));
  h("a", {
    href,
    download: `${pack.slug}-log-${new Date().toISOString().slice(0, 16).replace(/\D/g, "")}.json`,
  }).click();
}
