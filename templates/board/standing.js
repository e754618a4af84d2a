// Where a team stands, worked out by playing its log through the app's own rules.
/** @import {Adventure, Move, Puzzle} from "#app/rules/types.js" */
import { isRiddle, requires } from "#app/rules/adventure.js";
import { Companion } from "#app/rules/companion.js";
import { Session } from "#app/rules/session.js";
import { certainlyTurned, possiblyTurned } from "#app/rules/unseen.js";

/** @typedef {{mode: string, elapsed: number, ending: string, stars: number | null, moves: Move[]}} Log */

/**
 * Returns the puzzles that the team can be working on.
 * @param {Adventure} game @param {Session} session @returns {Puzzle[]}
 */
function openPuzzles(game, session) {
  const { state, rules } = session;
  const turned = session instanceof Companion && possiblyTurned(game, state);
  const isOpen = (/** @type {number} */ index) => {
    const step = game.steps[index];
    if (step.kind === "wait" || step.reveals.some((card) => game.cards[card].type === "penalty")) return false;
    if (!turned) return rules.possible(state, index);
    const isSeenByApp = step.kind === "solve" && !isRiddle(step);
    const isReady = requires(step, "turned").every((card) => turned.has(card));
    return isSeenByApp && isReady && !state.has("done", index) && state.satisfies(step.enforced);
  };
  const open = [...game.steps.keys()].filter(isOpen);
  const involved = open.flatMap((index) =>
    game.steps[index].names.slice(0, game.steps[index].kind === "combine" ? 2 : 1),
  );
  const hosts = open.flatMap((index) => (game.steps[index].kind === "find" ? [game.steps[index].card] : []));
  const isAtWork = (/** @type {Puzzle} */ { name }) =>
    hosts.includes(session.index(name)) ||
    (involved.includes(name) && (turned || session.index(name) < 0 || state.onTable(session.index(name))));
  return [...game.cards, ...game.buttons].filter(isAtWork);
}

/**
 * Returns the cards of the sums, riddles and hidden numbers that the team's last solution has made possible.
 * @param {Adventure} game @param {Session} session beside printed cards @returns {Puzzle[]}
 */
function newlyPossible(game, session) {
  const last = session.moves.findLastIndex(({ result, kind }) => result === "right" && kind !== "event");
  const before =
    last < 0
      ? new Set()
      : possiblyTurned(game, new Companion(game).replay(session.moves.slice(0, last), 0, true).state);
  const now = possiblyTurned(game, session.state);
  const isNew = (/** @type {number} */ card) =>
    now.has(card) && !before.has(card) && game.cards[card].type !== "penalty";
  const steps = game.steps.filter((step) => (step.kind !== "solve" || isRiddle(step)) && step.reveals.some(isNew));
  return steps
    .flatMap((step) => requires(step, "turned").filter((card) => now.has(card)))
    .map((card) => game.cards[card]);
}

/**
 * Returns how a team is doing, as the board shows it, by playing its log again.
 * @param {Adventure} game @param {Log} log @param {number} clock the team's, by the host, since its phone may be asleep
 */
export function standing(game, { mode, moves, elapsed: reported, ending, stars }, clock) {
  const elapsed = ending ? reported : Math.floor(clock);
  const session = new (mode === "companion" ? Companion : Session)(game).replay(moves, elapsed, true);
  const success = moves.findLastIndex(({ result, kind }) => result === "right" && kind !== "event");
  const isUnsolved = (/** @type {Puzzle} */ { solutions }) =>
    !solutions.length || solutions.some((step) => !session.state.has("done", step));
  const timely = moves.filter(({ result }) => result !== "early"); // a code that came too early shows no progress
  const since = moves.slice(success + 1).filter((move) => timely.includes(move));
  const open = ending ? [] : openPuzzles(game, session);
  // What it has tried, or asked about, since its last success comes first.
  const tried = (/** @type {Puzzle} */ { name }) => since.findLastIndex(({ target }) => target === name);
  const asked = game.cards.filter((card) => tried(card) >= 0 && !open.includes(card) && !ending && isUnsolved(card));
  // Beside printed cards the app cannot see a sum, so it knows of only some cards that the team has them.
  const certain = session instanceof Companion && certainlyTurned(game, session.state);
  const isReached = (/** @type {Puzzle} */ { name }) =>
    !certain ||
    session.index(name) < 0 ||
    certain.has(session.index(name)) ||
    timely.some(({ target }) => target === name);
  const reached = [...open, ...asked].filter(isReached).sort((a, b) => tried(b) - tried(a));
  const ahead = open.filter((puzzle) => !isReached(puzzle));
  // With nothing that it has for certain, the team is at what its last success has opened, or at the locks after that.
  const likely = ending || reached.length || !certain ? [] : [...ahead, ...newlyPossible(game, session)];
  return {
    ending,
    stars,
    declared: moves.some(({ kind, match }) => kind === "finish" && !match),
    wentAhead: moves.some(({ kind }) => kind === "ahead"),
    left: session.timer.left,
    success: /** @type {Move | undefined} */ (moves[success]),
    stuck: ending ? 0 : Math.max(0, elapsed - (moves[success]?.at ?? 0)),
    open: [...new Set([...reached, ...likely])],
    ahead: ahead.filter((puzzle) => !likely.includes(puzzle)),
    read: session.hints,
    missed: new Set(session.moves.flatMap((move) => move.missed ?? [])),
    hints: moves.filter(({ result }) => result === "hint" || result === "help").length,
    wrong: moves.filter(({ result, answer }) => answer && ["wrong", "reply", "almost"].includes(result ?? "")),
  };
}
