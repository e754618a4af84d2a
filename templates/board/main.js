// The teacher's board: every team at a glance, and the orders for all of them.
/** @import {Adventure, Block, Puzzle} from "#app/rules/types.js" */
/** @import {Log} from "#board/standing.js" */
import { MOST_MESSAGE_CHARACTERS } from "#app/limits.js";
import { phrasebooks, settings, t } from "#app/device/settings.js";
import { closeDialogs, confirmWithCheckbox, dialog, message } from "#app/page/dialogs.js";
import { button, h, icon, keepingFocus, minutes, show } from "#app/page/dom.js";
import { guardAgainstSecondTaps } from "#app/page/guard.js";
import { plain, prose, shareTexts } from "#app/page/prose.js";
import { label } from "#app/rules/adventure.js";
import { standing } from "#board/standing.js";

/**
 * @typedef {{number: number, name: string, messages: string[], log: Log | null, silent: number | null, code: string,
 *   behind: number}} Team
 * @typedef {{running: boolean, allowed: string[], teams: Team[], folder: string, clock: number, earlier: string[],
 *   is_outdated: boolean}} Class
 * @typedef {ReturnType<typeof standing>} Standing
 */

const SILENT = 8; // seconds, after which a team counts as out of reach
const controls = h("div", { class: "row" });
const teams = h("section", { class: "sheet" });
const questions = h("section", { class: "sheet" });
const outdated = h("p", { class: "sheet", role: "status", hidden: true });
const trouble = h("p", { class: "problem", role: "alert" });
/** @type {Adventure} */ let game;
/** @type {string[]} */ let addresses = [];
/** @type {HTMLElement[]} */ let rows = [];
let shownOrders = "";
let shownTeams = "";
let asked = 0;

/** @param {object} [order] @returns {Promise<boolean>} whether the host answered */
async function refresh(order) {
  const turn = ++asked;
  try {
    const response = await fetch("class", order && { method: "POST", body: JSON.stringify(order) });
    if (response.status === 403) {
      if (turn === asked) trouble.textContent = t("board_old_link");
      return false;
    }
    if (response.status === 409) {
      message(t("board_new"), [h("p", {}, t("board_has_errors"))]);
      return false;
    }
    const state = await response.json();
    if (state.board !== location.pathname) history.replaceState(null, "", state.board); // each lesson has its own link
    trouble.textContent = "";
    if (turn === asked) keepingFocus(() => draw(state));
    return true;
  } catch {
    trouble.textContent = t("board_no_host");
    return false;
  }
}

/** @param {string} name */
function titleOf(name) {
  const card = game.cards.find((each) => each.name === name);
  if (card) return `${label(card)} ${plain(card.title)}`;
  return plain(game.buttons.find((each) => each.name === name)?.title ?? "") || name;
}

/** @param {Team | null} team all if none @param {Standing | null} state */
function write(team, state) {
  const send = async (/** @type {string} */ text) =>
    (await refresh({ message: text, team: team?.number ?? null })) && closeDialogs();
  const hintsOf = (/** @type {Puzzle} */ { name, hints }) => [
    hints.length > 0 && h("h3", {}, titleOf(name)),
    ...hints.map((hint, tier) => {
      const isKnown = tier < (state?.read.get(name) ?? 0) || team?.messages.includes(hint);
      return button([isKnown && icon("green"), prose(hint)], () => send(hint), { class: "hint" });
    }),
  ];
  const field = h("textarea", {
    rows: 3,
    maxlength: MOST_MESSAGE_CHARACTERS,
    "aria-label": t("board_message"),
    autofocus: true,
  });
  const remove = () =>
    confirmWithCheckbox(t("board_remove"), t("board_sure_remove"), t("board_remove"), () => {
      closeDialogs();
      refresh({ remove: team?.number });
    });
  dialog(
    team?.name ?? t("board_tell_all"),
    field,
    button(t("board_send"), () => field.value.trim() && send(field.value), { class: "primary" }),
    state?.open.flatMap(hintsOf) ?? [],
    Boolean(state?.ahead.length) &&
      h(
        "details",
        {},
        h("summary", {}, t("board_ahead")),
        h("div", { class: "stack" }, state?.ahead.flatMap(hintsOf) ?? []),
      ),
    team && h("p", { class: "soft" }, t("board_code", { code: team.code })),
    team && button(t("board_remove"), remove, { class: "quiet bad" }),
  );
}

/** @param {Team} team @param {number} clock */
function standingOf({ log, behind }, clock) {
  try {
    return log && standing(game, log, Math.max(0, clock - behind));
  } catch {
    return null; // not a log that the app has written
  }
}

/** @param {Team} team @param {Standing | null} state */
function cellsOf(team, state) {
  const away = (team.silent ?? Infinity) > SILENT && h("div", { class: "bad" }, t("board_away"));
  const ahead = state?.wentAhead && h("div", { class: "soft" }, t("skipped_ahead"));
  const name = h("th", { dir: "auto" }, team.name, away, ahead);
  if (!state) return [name, h("td", { colspan: 5, class: "soft" }, t("board_joined"))];
  const { left, success, wrong, open, ending } = state;
  const result =
    ending && [t(`board_${ending}`), "★".repeat(state.stars ?? 0), state.declared ? t("board_declared") : ""].join(" ");
  const cells = [
    (left < 0 ? "+" : "") + minutes(left),
    success ? `${minutes(success.at ?? 0)} ${titleOf(success.target ?? "") || t("finish")}` : "–",
    result
      ? h("strong", { class: ending === "won" ? "good" : "bad" }, result)
      : [
          h("strong", {}, minutes(state.stuck)),
          ` ${open
            .slice(0, 3)
            .map(({ name }) => titleOf(name))
            .join(", ")}`,
        ],
    String(state.hints),
    wrong.length
      ? `${wrong.length} (${wrong
          .slice(-3)
          .map(({ answer }) => answer)
          .join(", ")})`
      : "0",
  ];
  return [name, ...cells.map((cell) => h("td", {}, cell))];
}

/** @param {Class} state */
function drawOrders({ running, allowed }) {
  const liberties = ["pause", "undo", "timer", "ahead"].map((liberty) => {
    const others = allowed.filter((other) => other !== liberty);
    const change = () => refresh({ allowed: allowed.includes(liberty) ? others : [...others, liberty] });
    const box = h("input", { type: "checkbox", checked: allowed.includes(liberty), change, "data-focus": liberty });
    return h("label", { class: "tick" }, box, t(`board_may_${liberty}`));
  });
  const run = [icon(running ? "pause" : "play"), t(running ? "board_pause" : "board_start")];
  controls.replaceChildren(
    button(run, () => refresh({ running: !running }), { class: "primary", "data-focus": "run" }),
    button(t("board_tell_all"), () => write(null, null)),
    h("span", { class: "grow" }),
    h("span", { class: "soft" }, t("board_teams_may")),
    ...liberties,
  );
}

/** @param {string} folder such as 2026-03-05-091500-ab12cd34 */
function linkToLesson(folder) {
  const when = `${folder.slice(0, 10)} ${folder.slice(11, 13)}:${folder.slice(13, 15)}`;
  return h("a", { class: "button", href: `logs.html?lesson=${encodeURIComponent(folder)}`, target: "_blank" }, when);
}

/**
 * Draws the table of questions. Those that most teams got wrong come first.
 * @param {Team[]} all @param {(Standing | null)[]} standings
 */
function drawQuestions(all, standings) {
  const rows = [...new Set(standings.flatMap((each) => [...(each?.missed ?? [])]))]
    .map((text) => ({ text, names: all.filter((_, n) => standings[n]?.missed.has(text)).map(({ name }) => name) }))
    .sort((a, b) => b.names.length - a.names.length)
    .map(({ text, names }) =>
      h("tr", {}, h("td", {}, prose(text)), h("td", {}, t("board_missed_by", { teams: names.join(", ") }))),
    );
  questions.hidden = !rows.length;
  questions.replaceChildren(h("h2", {}, t("board_missed")), h("table", {}, rows));
}

/** @param {Class} state */
function draw(state) {
  const orders = JSON.stringify([state.running, state.allowed]);
  if (orders !== shownOrders) drawOrders(state);
  shownOrders = orders;
  outdated.hidden = !state.is_outdated;
  const standings = state.teams.map((team) => standingOf(team, state.clock));
  drawQuestions(state.teams, standings);
  const longest = Math.max(1, ...standings.map((each) => each?.stuck ?? 0));
  const columns = [
    "board_team",
    "board_left",
    "board_success",
    "board_stuck",
    "stat_hints",
    "board_wrong",
    "board_message",
  ];
  const isSameClass = String(state.teams.map(({ number }) => number)) + state.folder === shownTeams;
  if (!isSameClass) rows = state.teams.map(() => h("tr", {}, h("td", {}, h("button", {}, t("board_help")))));
  // A row's button stays, or a press that lasts through an update would be lost.
  state.teams.forEach((team, n) => {
    for (const cell of [...rows[n].children].slice(0, -1)) cell.remove();
    rows[n].prepend(...cellsOf(team, standings[n]));
    rows[n].className = standings[n]?.stuck === longest ? "longest" : "";
    Object.assign(rows[n].querySelector("button") ?? {}, { onclick: () => write(team, standings[n]) });
  });
  if (isSameClass) return;
  shownTeams = String(state.teams.map(({ number }) => number)) + state.folder;
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      columns.map((column) => h("th", {}, t(column))),
    ),
  );
  teams.replaceChildren(
    rows.length ? h("table", {}, head, h("tbody", {}, rows)) : h("p", {}, t("board_nobody", { address: addresses[0] })),
    h("p", { class: "soft" }, t("board_folder", { folder: state.folder })),
    h(
      "details",
      { hidden: !state.earlier.length },
      h("summary", {}, t("board_earlier")),
      h("div", { class: "row" }, state.earlier.map(linkToLesson)),
    ),
  );
}

/**
 * Starts the board, which asks the host for news every second.
 * @param {{games: Adventure[], texts: [string, Block[]][], pictures: Record<string, string>, phrases: object, addresses: string[]}} given
 */
export function launch(given) {
  Object.assign(phrasebooks, given.phrases);
  shareTexts(given.texts, given.pictures);
  guardAgainstSecondTaps();
  document.documentElement.lang = settings.language = navigator.language;
  game = given.games.find(({ language }) => navigator.language.startsWith(language)) ?? given.games[0];
  addresses = given.addresses;
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    h("a", { class: "button", href, target: "_blank" }, text);
  const projectors = addresses.map((address) =>
    link(`/projector?address=${encodeURIComponent(address)}`, `${t("board_projector")} ${new URL(address).host}`),
  );
  // The page holds the game, which a new lesson may have in a later version.
  const begin = async () => (await refresh({ new_lesson: true })) && location.reload();
  const renew = () => confirmWithCheckbox(t("board_new"), t("board_sure_new"), t("board_new"), begin);
  outdated.textContent = t("board_outdated");
  show(
    "board",
    h("header", { class: "row" }, h("h1", { class: "grow", dir: "auto" }, game.title), projectors),
    controls,
    trouble,
    outdated,
    teams,
    questions,
    h(
      "div",
      { class: "row" },
      link("logs.html", t("board_report")),
      link("logs.csv", "CSV"),
      button(t("board_new"), renew),
    ),
    h("details", {}, h("summary", {}, t("board_cannot_join")), t("board_wifi")),
  );
  const poll = () => refresh().then(() => setTimeout(poll, 1000));
  poll();
}
