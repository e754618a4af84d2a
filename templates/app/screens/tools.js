// The row of tools, and the questions that each of them asks.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Card} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { canSpeak, speak } from "#app/device/voice.js";
import { formDialog, confirmWithCheckbox, dialog, message } from "#app/page/dialogs.js";
import { button, h, icon, minutes } from "#app/page/dom.js";
import { plain } from "#app/page/prose.js";
import { endingsOf, label, startsOf } from "#app/rules/adventure.js";
import { PLAIN_WIN } from "#app/rules/facts.js";
import { Refusal } from "#app/refusal.js";
import { enterCode, work } from "#app/screens/machines.js";
import { openLog } from "#app/screens/log.js";
import { explain } from "#app/screens/shelf.js";
import { laidCard } from "#app/screens/escape_table.js";
import { wordsOfCard } from "#app/screens/reading_aloud.js";
import { areApart, discardsOf, isOwn } from "#app/screens/sight.js";
import { layOut } from "#app/screens/mat.js";
import { areBacksOfUse, showBacks } from "#app/screens/backs.js";
import { cardPad, cardTyped } from "#app/screens/card_number.js";
import { onceReached } from "#app/screens/too_early.js";

/**
 * @param {EscapeScreen} screen @param {string} title @param {string} prompt @param {(card: Card) => void} then
 * @param {Card[]} unnumbered cards that have nothing to type
 */
function askCard({ adventure }, title, prompt, then, unnumbered = []) {
  const pad = cardPad(prompt);
  pad.element.append(
    ...unnumbered.map((card) =>
      button(`${t("start_card")} ${label(card)}`, () => {
        box.close();
        then(card);
      }),
    ),
  );
  const box = formDialog(t(title), pad, (typed) => then(cardTyped(adventure, typed)));
}

/**
 * Asks for a card, and acts on it unless it is too early for that card.
 * @param {EscapeScreen} screen @param {string} title @param {string} prompt @param {(card: Card) => void} then
 * @param {Card[]} unnumbered
 */
function askHeldCard(screen, title, prompt, then, unnumbered = []) {
  askCard(screen, title, prompt, (card) => onceReached(screen, t(title), card.name, () => then(card)), unnumbered);
}

/**
 * Asks whether the last mistake is to be taken back.
 * @param {EscapeScreen} screen
 */
export function offerUndo(screen) {
  const { kind } = screen.session.moves[screen.slip];
  const { seconds } = screen.session.news[screen.slip];
  const what = h("p", {}, t(`undo_${kind}`, { time: minutes(seconds) }));
  message(
    t("undo"),
    [what],
    [
      [t("cancel"), () => {}],
      [t("undo"), () => screen.undo()],
    ],
  );
}

/** @param {EscapeScreen} screen */
function finish(screen) {
  const end = (target = "") =>
    confirmWithCheckbox(t("finish"), t("tick_finish"), t("finish"), () => screen.play({ kind: "finish", target }));
  const last = screen.adventure.cards.filter((card) => endingsOf(card).length);
  const isPlain = last.flatMap(endingsOf).every(({ about }) => about === PLAIN_WIN);
  if (isPlain && last.some(({ name }) => screen.session.hasReached(name))) return end();
  askCard(screen, "finish", "which_ending", (card) => {
    if (!endingsOf(card).length) throw new Refusal("no_ending");
    onceReached(screen, t("finish"), card.name, () => end(card.name));
  });
}

/**
 * Shows the team's notes. Teams that are apart have their own, which are put together once they meet.
 * @param {EscapeScreen} screen
 */
function takeNotes(screen) {
  const { saved, adventure } = screen;
  const team = areApart(screen) ? adventure.teams.findIndex(({ name }) => name === screen.team) : -1;
  if (team < 0 && saved.teamJottings) {
    saved.jottings = [saved.jottings, ...Object.values(saved.teamJottings)].filter(Boolean).join("\n\n");
    delete saved.teamJottings;
  }
  const input = () => {
    if (team < 0) saved.jottings = field.value;
    else saved.teamJottings = { ...saved.teamJottings, [team]: field.value };
    screen.save();
  };
  const text = saved.teamJottings?.[team] ?? saved.jottings;
  const field = h("textarea", { rows: 8, "aria-label": t("notes"), autofocus: true, input }, text);
  dialog(t("notes"), field, screen.shell.classroom && h("p", { class: "soft" }, t("notes_stay")));
}

/**
 * Shows the discarded cards. Under each lock stands the code that opened it.
 * @param {EscapeScreen} screen @param {number[]} discards
 */
function leafThrough(screen, discards) {
  const opened = screen.session.moves.filter(({ kind, result }) => kind === "code" && result === "right");
  const cards = discards.map((card) => {
    const codes = opened.filter(({ target }) => target === screen.adventure.cards[card].name);
    return h("div", {}, laidCard(screen, card, discards), codes.map(({ answer }) => answer).join(", "));
  });
  dialog(t("discard_pile"), h("div", { class: "pictures discards" }, cards)).classList.add("whole");
}

/**
 * Makes the row of buttons at the foot of the screen, such as Code and Hint.
 * @param {EscapeScreen} screen
 */
export function tools(screen) {
  const { session, adventure, isCompanion } = screen;
  const starts = startsOf(adventure)
    .map((start) => adventure.cards[start])
    .filter(({ number }) => number === null);
  const discards = discardsOf(screen);
  const onScreen = [t("table_rules"), ...(adventure.counters.length ? [t("table_counters")] : [])].join("\n");
  const take = (/** @type {Card} */ { name }) => {
    if (!isOwn(screen, session.index(name))) throw new Refusal("not_on_table");
    screen.play({ kind: "take", target: name });
  };
  const search = () =>
    askHeldCard(
      screen,
      "hidden",
      "which_card_hidden",
      ({ name }) => screen.search({ kind: "hidden", answer: name }),
      starts,
    );
  const read = (/** @type {Card} */ card) => {
    const story = startsOf(adventure).includes(session.index(card.name)) ? [plain(adventure.intro)] : [];
    speak([...story, ...wordsOfCard(card)], adventure.language);
  };
  /** @type {[string, boolean, () => void][]} */
  const offered = [
    ["take", !isCompanion, () => askCard(screen, "take", "which_card", take)],
    ["hint", true, () => askHeldCard(screen, "hint", "which_card_keypad", ({ name }) => screen.hint(name))],
    ["code", true, () => enterCode(screen)],
    ["machine", isCompanion, () => askHeldCard(screen, "machine", "which_card_keypad", (card) => work(screen, card))],
    ["hidden", true, isCompanion ? search : () => screen.search({ kind: "hidden" })],
    ["penalty", isCompanion, () => screen.play({ kind: "penalty" })],
    ["discard_pile", !isCompanion && discards.length > 0, () => leafThrough(screen, discards)],
    ["backs", !isCompanion && areBacksOfUse(screen), () => showBacks(screen)],
    ["lay_out", !isCompanion, () => layOut(screen)],
    ["notes", !isCompanion, () => takeNotes(screen)],
    ["speak", isCompanion && canSpeak(), () => askHeldCard(screen, "speak", "which_card_keypad", read, starts)],
    ["log", true, () => openLog(screen)],
    ["how_to", true, () => explain(isCompanion ? screen.edition.rules : onScreen)],
    ["finish", isCompanion && adventure.cards.some((card) => endingsOf(card).length), () => finish(screen)],
    [
      "stop",
      !screen.shell.classroom,
      () => confirmWithCheckbox(t("stop"), t("tick_stop"), t("stop"), () => screen.stop()),
    ],
    ["undo", screen.slip >= 0, () => offerUndo(screen)],
  ];
  const tool = (/** @type {string} */ name, /** @type {string} */ text, /** @type {() => void} */ action) =>
    button([icon(name), text], action, { class: `tool ${name}`, "data-focus": `tool ${text}` });
  const usual = offered.flatMap(([name, isOffered, action]) => (isOffered ? [tool(name, t(name), action)] : []));
  usual.splice(
    3,
    0,
    ...adventure.buttons.map((own) => tool("button", plain(own.title) || own.name, () => work(screen, own))),
  );
  return h("nav", { class: isCompanion ? "tools" : "tools slim" }, usual);
}
