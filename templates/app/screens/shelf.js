// The choice of a game and of a way to play it, and joining a class.
/** @import {Classroom} from "#app/device/classroom.js" */
/** @import {Pack} from "#app/rules/types.js" */
/** @import {GameScreen} from "#app/screens/screen.js" */
import { MOST_NAME_CHARACTERS } from "#app/limits.js";
import { recall, remember, t } from "#app/device/settings.js";
import { dialog, message } from "#app/page/dialogs.js";
import { button, h, icon, minutes } from "#app/page/dom.js";
import { prose } from "#app/page/prose.js";
import { withVoice } from "#app/screens/reading_aloud.js";
import { editionOf } from "#app/screens/screen.js";

/**
 * Makes a game's cover picture, or an emblem if it has none.
 * @param {Pack} pack
 */
export function cover(pack) {
  const alt = editionOf(pack).game.cover_alt;
  return pack.cover ? h("img", { class: "cover", src: pack.cover, alt }) : h("span", { class: "emblem" }, icon("key"));
}

/**
 * Shows the rules of a game.
 * @param {string} rules one paragraph to a line
 */
export const explain = (rules) => withVoice(dialog(t("how_to_play"), rules.split("\n").map(prose)));

/**
 * Asks in which way an adventure is to be played, and shows the rules for that.
 * @param {string} onPaper the rules for printed cards
 */
const explainEitherWay = (onPaper) =>
  message(
    t("how_to_play"),
    [],
    [
      [t("mode_table"), () => explain(t("table_rules"))],
      [t("mode_companion"), () => explain(onPaper)],
    ],
  );

/**
 * Makes a game's box on the shelf, with the buttons that begin or resume it.
 * @param {Pack} pack @param {GameScreen | null} last @param {(mode: string) => void} begin @param {() => void} resume
 */
export function box(pack, last, begin, resume) {
  const { game, rules } = editionOf(pack);
  const unfinished = last?.clock.started && !last.over;
  const choose = (/** @type {string} */ mode) => () => {
    if (!unfinished) return begin(mode);
    message(
      t("new_game"),
      [h("p", {}, t("sure_new_game"))],
      [
        [t("new_game"), () => begin(mode)],
        [t("cancel"), () => {}],
      ],
    );
  };
  const tagged = !("start" in game) && game.cards.some((card) => card.tags.length);
  const withModels = tagged && { table: "mode_model", travelers: "mode_travelers" };
  const modes = {
    companion: "mode_companion",
    ...("start" in game ? { table: "mode_table" } : { leader: "mode_leader", ...withModels }),
  };
  const facts = [
    "start" in game && minutes(game.seconds),
    game.difficulty && t("difficulty", { level: game.difficulty }),
    game.players && t("players", { players: game.players }),
    game.age && t("age", { age: game.age }),
    game.author,
  ];
  return h(
    "article",
    {},
    cover(pack),
    h(
      "div",
      { class: "stack" },
      h("h2", { dir: "auto" }, game.title),
      h("p", { class: "facts" }, facts.filter(Boolean).join(" · ")),
      unfinished && button(t("continue"), resume, { class: "primary" }),
      last?.over && button(t("play_again"), () => begin(last.saved.mode), { class: "primary" }),
      Object.entries(modes).map(([mode, text], n) =>
        button(t(text), choose(mode), { class: n || unfinished || last?.over ? "" : "primary" }),
      ),
      last?.over && button(t("see_result"), resume, { class: "quiet" }),
      button(t("how_to_play"), () => ("start" in game ? explainEitherWay(rules) : explain(rules)), { class: "quiet" }),
    ),
  );
}

/**
 * Makes the form with which a team joins a lesson.
 * @param {Pack} pack @param {Classroom} classroom @param {() => void} joined
 */
export function joining(pack, classroom, joined) {
  const name = h("input", {
    class: "display words",
    maxlength: MOST_NAME_CHARACTERS,
    required: true,
    autocomplete: "off",
    dir: "auto",
  });
  name.value = recall("team name") ?? "";
  remember("team name", null);
  const code = h("input", { class: "display", maxlength: 4, inputmode: "numeric", autocomplete: "off" });
  const another = h("label", { class: "stack", hidden: true }, t("class_code"), code);
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const phrase = await classroom.join(name.value, code.value.trim());
    another.hidden &&= phrase !== "class_taken";
    if (phrase) problem.textContent = t(phrase);
    else joined();
  };
  const title = h("h2", { dir: "auto" }, editionOf(pack).game.title);
  const field = h("label", { class: "stack" }, t("class_name"), name);
  const go = h("button", { class: "primary" }, t("class_join"));
  return h("article", {}, cover(pack), h("form", { class: "stack", submit }, title, field, problem, another, go));
}
