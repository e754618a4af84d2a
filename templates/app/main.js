// The way in: the choice of game, the settings, and picking up where the page left off.
/** @import {Bundle, Pack} from "#app/rules/types.js" */
/** @import {GameScreen, Saved} from "#app/screens/screen.js" */
import { ClueCompanion } from "#app/screens/clue_companion.js";
import { ClueTable } from "#app/screens/clue_table.js";
import { askToNotify } from "#app/device/device.js";
import { closeDialogs, dialog, message } from "#app/page/dialogs.js";
import { button, h, icon, minutes, prose, show } from "#app/page/dom.js";
import { EscapeScreen } from "#app/screens/escape_screen.js";
import { shareFaces } from "#app/page/faces.js";
import { SAVE_FORMAT, editionOf, saveKey } from "#app/screens/screen.js";
import { phrasebooks, recall, remember, settings, t } from "#app/device/settings.js";

/** @type {Pack[]} */ let packs = [];
/** @type {GameScreen | null} */ let current = null;

/** @param {Pack} pack @param {Saved | null} saved @returns {GameScreen | null} null for a save that cannot be used */
function screenFor(pack, saved) {
  if (saved?.format !== SAVE_FORMAT || (saved.rules ?? pack.rules) !== pack.rules) return null;
  const Screen = pack.kind === "escape" ? EscapeScreen : saved.mode === "companion" ? ClueCompanion : ClueTable;
  try {
    return new Screen(pack, saved, { home: () => enter(null), settings: openSettings });
  } catch {
    return null;
  }
}

/** @param {GameScreen | null} screen */
function enter(screen) {
  current = screen;
  remember("current", screen && saveKey(screen.pack));
  document.documentElement.lang = settings.language;
  if (screen) {
    screen.render();
    screen.sync();
  } else {
    const bar = h(
      "header",
      { class: "bar" },
      h("h1", {}, t("choose_game")),
      button(icon("settings"), openSettings, { class: "round", "aria-label": t("settings") }),
    );
    show(bar, h("div", { class: "shelf" }, packs.map(box)));
  }
}

/** @param {Pack} pack */
function box(pack) {
  const { game, rules } = editionOf(pack);
  const waiting = screenFor(pack, recall(saveKey(pack)));
  const begin = (/** @type {string} */ mode) => () => {
    const seed = Number(new URLSearchParams(location.search).get("seed") ?? Math.floor(Math.random() * 1e6));
    const start = () =>
      enter(screenFor(pack, { format: SAVE_FORMAT, rules: pack.rules, mode, seed, elapsed: 0, moves: [], notes: {} }));
    if (waiting?.clock.started)
      message(
        t("new_game"),
        [h("p", {}, t("sure_new_game"))],
        [
          [t("cancel"), () => {}],
          [t("new_game"), start],
        ],
      );
    else start();
  };
  const tagged = !("start" in game) && game.cards.some((card) => card.tags.length);
  const modes =
    "start" in game
      ? { companion: "mode_companion", table: "mode_table" }
      : { companion: "mode_companion", leader: "mode_leader", ...(tagged && { table: "mode_model" }) };
  const facts = [
    "start" in game && minutes(game.seconds),
    game.difficulty && t("difficulty", { level: game.difficulty }),
    game.players && t("players", { players: game.players }),
    game.age && t("age", { age: game.age }),
    game.author,
  ];
  return h(
    "article",
    { class: "stack" },
    pack.cover ? h("img", { src: pack.cover, alt: "" }) : h("span", { class: "emblem" }, icon("key")),
    h("h2", { dir: "auto" }, game.title),
    h("p", { class: "facts" }, facts.filter(Boolean).join(" · ")),
    waiting?.clock.started && button(t("continue"), () => enter(waiting), { class: "primary" }),
    Object.entries(modes).map(([mode, text], n) =>
      button(t(text), begin(mode), { class: n || waiting?.clock.started ? "" : "primary" }),
    ),
    button(t("how_to_play"), () => dialog(t("how_to_play"), rules.split("\n").map(prose)), { class: "quiet" }),
  );
}

function languages() {
  return [
    ...new Set([
      ...Object.keys(phrasebooks),
      ...packs.flatMap(({ editions }) => editions.map(({ game }) => game.language)),
    ]),
  ];
}

function openSettings() {
  const apply = () => {
    remember("settings", settings);
    current?.sync();
    enter(current && screenFor(current.pack, recall(saveKey(current.pack))));
  };
  const switches = /** @type {const} */ (["music", "timer", "notifications", "help"]).map((name) => {
    const change = () => {
      settings[name] = !settings[name];
      if (name === "notifications") askToNotify();
      apply();
    };
    return h(
      "label",
      { class: "setting" },
      t(`setting_${name}`),
      h("input", { type: "checkbox", checked: settings[name], change }),
    );
  });
  const options = languages().map((code) =>
    h(
      "option",
      { value: code, selected: code === settings.language },
      new Intl.DisplayNames([code.split("-")[0]], { type: "language" }).of(code.split("-")[0]),
      code.slice(code.split("-")[0].length),
    ),
  );
  const speak = () => {
    settings.language = choice.value;
    closeDialogs();
    apply();
    openSettings();
  };
  const choice = h("select", { change: speak }, options);
  dialog(t("settings"), switches, h("label", { class: "setting" }, t("setting_language"), choice));
}

/** @param {Bundle} bundle */
export function launch(bundle) {
  packs = bundle.packs;
  Object.assign(phrasebooks, bundle.phrases);
  shareFaces(bundle.shared);
  // The cards' language comes first, so that the interface matches them.
  const spoken = packs[0].editions.map(({ game }) => game.language);
  const preferred = navigator.languages
    .map((code) => spoken.find((own) => own.split("-")[0] === code.split("-")[0]))
    .find(Boolean);
  if (!languages().includes(settings.language)) settings.language = preferred ?? spoken[0];
  const pack = packs.find((each) => saveKey(each) === recall("current"));
  enter(pack ? screenFor(pack, recall(saveKey(pack))) : null);
  setInterval(() => current?.sync(), 250);
  document.addEventListener("visibilitychange", () => (current?.sync(), current?.accompany()));
}
