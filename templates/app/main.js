// The way in: which screen is open, and picking up where the page left off.
/** @import {Bundle, Pack} from "#app/rules/types.js" */
/** @import {GameScreen, Saved} from "#app/screens/screen.js" */
/** @import {Log} from "#app/device/classroom.js" */
import { GAMES } from "#app/screens/games.js";
import { Classroom } from "#app/device/classroom.js";
import { accompany, unlockSound } from "#app/device/device.js";
import { phrasebooks, recall, remember, settings, t } from "#app/device/settings.js";
import { renew } from "#app/device/updates.js";
import { canSpeak } from "#app/device/voice.js";
import { closeDialogs, message } from "#app/page/dialogs.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { shareFaces } from "#app/page/faces.js";
import { guardAgainstSecondTaps } from "#app/page/guard.js";
import { prose, shareTexts } from "#app/page/prose.js";
import { EscapeScreen, idOf } from "#app/screens/escape_screen.js";
import { withVoice } from "#app/screens/reading_aloud.js";
import { SAVE_FORMAT, saveKey } from "#app/screens/screen.js";
import { languagesOf, openSettings, sizeText } from "#app/screens/settings_dialog.js";
import { box, joining } from "#app/screens/shelf.js";

/** @type {Bundle} */ let bundle;
/** @type {GameScreen | null} */ let current = null;
/** @type {Classroom | null} */ let classroom = null;

/** @param {Pack} pack @param {Saved | null} saved @returns {GameScreen | null} null for a save that cannot be used */
function screenFor(pack, saved = recall(saveKey(pack))) {
  if (saved?.format !== SAVE_FORMAT || (saved.rules ?? pack.rules) !== pack.rules) return null;
  const { CompanionScreen, TableScreen } = GAMES[pack.kind];
  const Screen = saved.mode === "companion" ? CompanionScreen : TableScreen;
  const reopen = () => {
    const screen = screenFor(pack);
    if (screen?.saved.moves.length !== current?.saved.moves.length) closeDialogs(":not(.teacher)");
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
  // In a lesson a team has one game, whatever an older tab may still offer.
  enter((classroom && screenFor(pack)) || screenFor(pack, saved));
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
      ? joining(pack, classroom, () => current || showShelf())
      : box(
          pack,
          screenFor(pack),
          (mode) => begin(pack, mode),
          () => enter(screenFor(pack)),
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

let shownOrders = "";

/** @param {Log | null} log the host's, if it has moves that this phone lacks */
function obeyTeacher(log = null) {
  if (!classroom) return;
  const { seat } = classroom;
  document.getElementById("offline")?.replaceChildren(classroom.online ? "" : t("class_offline"));
  if (log) catchUp(bundle.packs[0], log);
  else if (!current && seat.name && screenFor(bundle.packs[0])) enter(screenFor(bundle.packs[0]));
  const orders = JSON.stringify([seat.orders.running, seat.orders.allowed, seat.pausedAt]);
  if (orders !== shownOrders && current && !current.overtaken()) {
    if (!seat.orders.running) closeDialogs(":not(.teacher)");
    current.sync();
    current.render();
  } else if (current instanceof EscapeScreen && !current.overtaken()) current.save();
  shownOrders = orders;
  // A message stays, through pauses and reloads, until the team has closed it.
  if (seat.read >= seat.orders.messages.length || document.querySelector(".teacher")) return;
  const box = withVoice(message(t("class_message"), [prose(seat.orders.messages[seat.read])]));
  box.classList.add("teacher");
  box.addEventListener("close", () => {
    classroom?.keep({ read: seat.read + 1 });
    obeyTeacher();
  });
}

/**
 * Makes this phone's game the host's moves, followed by those that have been made here since the report.
 * @param {Pack} pack @param {Log} log
 */
function catchUp(pack, { mode, moves, undone }) {
  /** @type {Saved | null} */ const own = recall(saveKey(pack));
  const saved = own ?? { format: SAVE_FORMAT, rules: pack.rules, mode, seed: 0, elapsed: 0, moves: [], notes: {} };
  const joined = (/** @type {Saved["moves"]} */ first, /** @type {Saved["moves"]} */ second) => [
    ...first,
    ...second.filter(({ id }) => !first.some((other) => other.id === id)),
  ];
  const gone = joined(undone, own?.undone ?? []);
  const all = joined(moves, saved.moves).filter(({ id }) => !gone.some((other) => other.id === id));
  // Another phone's penalty may have brought an event on.
  const unheard = all.filter((move) => own && move.kind === "event" && !own.moves.some(({ id }) => id === move.id));
  remember(saveKey(pack), {
    ...saved,
    unread: [...(own?.unread ?? []), ...unheard.map(idOf)],
    moves: all,
    undone: gone,
    elapsed: Math.max(saved.elapsed, all.at(-1)?.at ?? 0),
  });
  if (current) current.overtaken();
  else enter(screenFor(pack));
}

function chooseLanguage() {
  // The cards' language comes first, so that the interface matches them.
  const spoken = bundle.packs[0].editions.map(({ game }) => game.language);
  const preferred = navigator.languages
    .map((code) => spoken.find((own) => own.split("-")[0] === code.split("-")[0]))
    .find(Boolean);
  if (!languagesOf(bundle.packs).includes(settings.language)) settings.language = preferred ?? spoken[0];
}

/**
 * Starts the app with the data that is packed into its page.
 * @param {Bundle} given
 */
export function launch(given) {
  bundle = given;
  const { packs, lesson, trial } = bundle;
  Object.assign(phrasebooks, bundle.phrases);
  shareFaces(bundle.shared);
  shareTexts(bundle.texts, Object.assign({}, ...packs.map((pack) => pack.pictures)));
  chooseLanguage();
  sizeText();
  guardAgainstSecondTaps();
  if (lesson || trial) packs[0].occasion = `:${lesson || "trial"}`;
  const removed = () => {
    remember(saveKey(packs[0]), null);
    remember(`${saveKey(packs[0])} team`, null);
    current = classroom = null;
  };
  if (lesson) classroom = new Classroom(lesson, packs[0].rules, { told: obeyTeacher, removed });
  const pack = classroom ? classroom.seat.name && packs[0] : packs.find((each) => saveKey(each) === recall("current"));
  if (trial) begin(packs[0], GAMES[packs[0].kind].trialMode, trial);
  else enter(pack ? screenFor(pack) : null);
  if (bundle.site && current) renew(inProgress());
  obeyTeacher();
  classroom?.report();
  const hasRecordings = packs.some((each) => Object.keys(each.sounds).length > 0);
  const wake = () => current && !current.overtaken() && current.sync();
  setInterval(wake, 250);
  // A browser may learn of its voices only after the page has been drawn.
  if (!canSpeak())
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => current?.render(), { once: true });
  addEventListener("popstate", goBack);
  addEventListener("click", () => {
    unlockSound(hasRecordings);
    current?.accompany();
  });
  document.addEventListener("visibilitychange", () => {
    wake();
    current?.accompany();
  });
}
