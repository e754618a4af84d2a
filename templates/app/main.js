// The way in: which screen is open, and picking up where the page left off.
/** @import {Bundle, Pack} from "#app/rules/types.js" */
/** @import {GameScreen, Saved} from "#app/screens/screen.js" */
import { Classroom } from "#app/device/classroom.js";
import { accompany, unlockSound } from "#app/device/device.js";
import { phrasebooks, recall, remember, settings, t } from "#app/device/settings.js";
import { renew } from "#app/device/updates.js";
import { closeDialogs, message } from "#app/page/dialogs.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { shareFaces } from "#app/page/faces.js";
import { guardAgainstSecondTaps } from "#app/page/guard.js";
import { prose, shareTexts } from "#app/page/prose.js";
import { ClueCompanion } from "#app/screens/clue_companion.js";
import { ClueTable } from "#app/screens/clue_table.js";
import { EscapeScreen } from "#app/screens/escape_screen.js";
import { logOf } from "#app/screens/log.js";
import { SAVE_FORMAT, saveKey } from "#app/screens/screen.js";
import { languagesOf, openSettings } from "#app/screens/settings_dialog.js";
import { box, joining } from "#app/screens/shelf.js";

/** @type {Bundle} */ let bundle;
/** @type {GameScreen | null} */ let current = null;
/** @type {Classroom | null} */ let classroom = null;

/** @param {Pack} pack @param {Saved | null} saved @returns {GameScreen | null} null for a save that cannot be used */
function screenFor(pack, saved = recall(saveKey(pack))) {
  if (saved?.format !== SAVE_FORMAT || (saved.rules ?? pack.rules) !== pack.rules) return null;
  const Screen = pack.kind === "escape" ? EscapeScreen : saved.mode === "companion" ? ClueCompanion : ClueTable;
  const reopen = () => {
    const screen = screenFor(pack);
    if (screen?.saved.moves.length !== current?.saved.moves.length) closeDialogs();
    enter(screen);
  };
  try {
    const again = () => begin(pack, saved.mode);
    return new Screen(pack, saved, { home, settings: changeSettings, reopen, again, classroom });
  } catch {
    return null;
  }
}

/** @param {Pack} pack @param {string} mode @param {Saved["moves"]} moves */
function begin(pack, mode, moves = []) {
  const seed = Number(new URLSearchParams(location.search).get("seed") ?? Math.floor(Math.random() * 1e6));
  const saved = { format: SAVE_FORMAT, rules: pack.rules, mode, seed, elapsed: 0, moves, notes: {}, late: false };
  enter(screenFor(pack, saved));
  obeyTeacher();
}

function home() {
  current?.run(false);
  enter(null);
}

/** @param {GameScreen | null} screen */
function enter(screen) {
  current = screen;
  remember("current", screen && saveKey(screen.pack));
  document.documentElement.lang = settings.language;
  for (const [name, value] of Object.entries((screen?.pack ?? bundle.packs[0]).skin))
    document.documentElement.style.setProperty(`--${name}`, value);
  if (!screen) return showShelf();
  // So that Back leads to the shelf, and not out of the app.
  if (!history.state?.playing) history.pushState({ playing: true }, "");
  screen.render();
  screen.sync();
}

function showShelf() {
  accompany(false);
  const gear = button(icon("settings"), changeSettings, { class: "round", "aria-label": t("settings") });
  const boxes = bundle.packs.map((pack) =>
    classroom && !classroom.seat.name
      ? joining(pack, classroom, showShelf)
      : box(
          pack,
          screenFor(pack),
          (mode) => begin(pack, mode),
          () => (enter(screenFor(pack)), obeyTeacher()),
        ),
  );
  const heading = h("h1", { class: boxes.length > 1 ? "" : "unseen" }, t("choose_game"));
  const shelf = h("div", { class: "shelf" }, boxes);
  show("home", h("header", { class: "bar" }, h("span"), heading, gear), shelf);
  if (!bundle.site) return;
  renew(inProgress()).then((take) => {
    if (take) shelf.after(button(t("update_ready"), () => take().then(() => location.reload()), { class: "quiet" }));
  });
}

function inProgress() {
  const screens = bundle.packs.map((pack) => screenFor(pack));
  return screens.flatMap((screen) => (screen?.clock.started && !screen.over ? [screen.pack.rules] : []));
}

function changeSettings() {
  openSettings(bundle.packs, current?.may("timer") ?? !classroom, (change) => {
    // The time so far counts under the old settings.
    current?.sync();
    current?.render();
    change();
    enter(current && screenFor(current.pack));
  });
}

function goBack() {
  if (!current) return;
  const top = [...document.querySelectorAll("dialog")].at(-1);
  if (!top && !classroom) return home();
  top?.close();
  history.pushState({ playing: true }, "");
}

function obeyTeacher() {
  if (!classroom) return;
  const { orders, read } = classroom.seat;
  document.getElementById("offline")?.replaceChildren(classroom.online ? "" : t("class_offline"));
  if (current) {
    // A team that may pause keeps its own pause, until the teacher starts everyone again.
    const isNews = current.saved.notes["teacher runs"] !== Number(orders.running);
    current.saved.notes["teacher runs"] = Number(orders.running);
    if (!orders.running && isNews) closeDialogs();
    current.run(isNews || !current.may("pause") ? orders.running : current.clock.running);
  }
  for (const text of orders.messages.slice(read)) message(t("class_message"), [prose(text)]);
  classroom.keep({ read: orders.messages.length });
}

function chooseLanguage() {
  // The cards' language comes first, so that the interface matches them.
  const spoken = bundle.packs[0].editions.map(({ game }) => game.language);
  const preferred = navigator.languages
    .map((code) => spoken.find((own) => own.split("-")[0] === code.split("-")[0]))
    .find(Boolean);
  if (!languagesOf(bundle.packs).includes(settings.language)) settings.language = preferred ?? spoken[0];
}

/** @param {Bundle} given */
export function launch(given) {
  bundle = given;
  const { packs, lesson, trial } = bundle;
  Object.assign(phrasebooks, bundle.phrases);
  shareFaces(bundle.shared);
  shareTexts(bundle.texts, Object.assign({}, ...packs.map((pack) => pack.pictures)));
  chooseLanguage();
  guardAgainstSecondTaps();
  if (lesson || trial) packs[0].occasion = `:${lesson || "trial"}`;
  if (lesson) classroom = new Classroom(lesson);
  const pack = classroom ? classroom.seat.name && packs[0] : packs.find((each) => saveKey(each) === recall("current"));
  if (trial) begin(packs[0], packs[0].kind === "escape" ? "table" : "leader", trial);
  else enter(pack ? screenFor(pack) : null);
  if (bundle.site && current) renew(inProgress());
  obeyTeacher();
  classroom?.report(() => (current instanceof EscapeScreen ? logOf(current) : undefined), obeyTeacher);
  const hasRecordings = packs.some((each) => Object.keys(each.sounds).length > 0);
  const wake = () => current && !current.overtaken() && current.sync();
  setInterval(wake, 250);
  addEventListener("popstate", goBack);
  addEventListener("click", () => (unlockSound(hasRecordings), current?.accompany()));
  document.addEventListener("visibilitychange", () => (wake(), current?.accompany()));
}
