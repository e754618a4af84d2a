// The record of a game: on screen, and as a file.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Move} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { MOST_NAME_CHARACTERS } from "#app/limits.js";
import { dialog, formDialog } from "#app/page/dialogs.js";
import { button, download, h, minutes } from "#app/page/dom.js";
import { plain, prose } from "#app/page/prose.js";
import { label } from "#app/rules/adventure.js";
import { legendOf } from "#app/rules/legend.js";
import { withVoice } from "#app/screens/reading_aloud.js";
import { areApart, isOwn } from "#app/screens/sight.js";
import { describe } from "#app/screens/telling.js";
import { WIDGETS } from "#app/widgets/table.js";

/** @type {Record<string, string>} */
const HEADINGS = { sum: "combine", step: "take", event: "meanwhile", found: "hidden", met: "hidden" };

/**
 * Returns the heading under which the log shows this kind of move.
 * @param {string} kind of a move
 */
export const headingOf = (kind) => t(HEADINGS[kind] ?? kind);

/**
 * Returns what the team entered.
 * @param {EscapeScreen} screen @param {Move} move
 */
function typed({ adventure }, { kind, target, answer = "" }) {
  if (kind === "code" || kind === "sum") return answer;
  if (kind !== "machine") return "";
  const card = adventure.cards.find(({ name }) => name === target);
  const { widget, title, name } = card ?? adventure.buttons.filter((own) => own.name === target)[0];
  const words = (widget && WIDGETS[widget.kind].spoken?.(widget, answer)) ?? answer;
  return `${card ? label(card) : plain(title) || name}: ${words}`;
}

/**
 * Shows the moves so far, the latest first.
 * @param {EscapeScreen} screen
 */
export function openLog(screen) {
  const { moves, news } = screen.session;
  const entries = moves.flatMap((move, n) => {
    if (["none", "moved"].includes(news[n].result) || (move.kind === "hint" && news[n].result === "again")) return [];
    const isOfOtherTeam = move.table && screen.adventure.teams[move.table - 1]?.name !== screen.team;
    if (isOfOtherTeam && areApart(screen)) return [];
    const cards = [screen.session.index(move.target), ...news[n].turned];
    const host = screen.adventure.modifiers.find(({ name }) => name === move.target)?.card ?? -1;
    if (move.kind !== "event" && ![host, ...cards.slice(0, 2)].every((card) => isOwn(screen, card))) return [];
    const head = h("h3", {}, h("time", {}, minutes(move.at ?? 0)), `${headingOf(move.kind)} ${typed(screen, move)}`);
    return [h("div", { class: "entry stack" }, head, describe(screen, news[n]))];
  });
  const messages = screen.shell.classroom?.seat.orders.messages ?? [];
  entries.push(...messages.map((text) => h("div", { class: "entry" }, h("h3", {}, t("class_message")), prose(text))));
  const box = dialog(
    t("log"),
    entries.length ? entries.reverse() : t("log_empty"),
    button(t("save_log"), () => saveLog(screen)),
  );
  withVoice(box, screen.adventure.language);
}

/**
 * Returns the game as a log, which is the same file as a game saved in the terminal (docs/pack.md).
 * @param {EscapeScreen} screen
 */
export function logOf({ pack, adventure, saved, shell, stars, session: { timer, ending, reached, moves } }) {
  const game = { game: pack.kind, title: adventure.title, fingerprint: pack.fingerprint, rules: pack.rules };
  const result = { ending, reached: reached?.name ?? "", stars: ending ? stars : null };
  const lesson = shell.classroom && { lesson: shell.classroom.id, team: shell.classroom.seat.name };
  const times = { elapsed: timer.elapsed, lost_seconds: timer.allLost - timer.lost.story };
  const play = { mode: saved.mode, gave_up: Boolean(saved.stopped), moves, undone: saved.undone ?? [] };
  return { file: "lockwright-game", format: 1, ...game, ...lesson, ...times, ...result, ...play };
}

/**
 * Downloads the game's log. Outside a hosted lesson it asks for the team's name, so that a teacher can tell logs apart.
 * @param {EscapeScreen} screen
 */
export function saveLog(screen) {
  const save = (/** @type {string} */ team) => {
    const time = new Date().toISOString().slice(0, 16).replace(/\D/g, "");
    const name = [screen.pack.slug, "log", team.replace(/[^\p{L}\p{N}]+/gu, "-"), time].filter(Boolean).join("-");
    const log = { ...logOf(screen), team, ...legendOf(screen.adventure, screen.session.moves, plain) };
    download(`${name}.json`, new Blob([JSON.stringify(log, null, 1)], { type: "application/json" }));
  };
  if (screen.shell.classroom) return save(screen.shell.classroom.seat.name);
  const field = h("input", { class: "display words", maxlength: MOST_NAME_CHARACTERS, autofocus: true, dir: "auto" });
  field.value = screen.saved.name ?? "";
  const controls = { element: h("label", { class: "stack" }, t("class_name"), field), value: () => field.value.trim() };
  formDialog(t("save_log"), controls, (team) => {
    screen.saved.name = team;
    screen.save();
    save(team);
  });
}
