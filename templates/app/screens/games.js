// The app's side of the table of games (runtime/stored/games.py): the screens on which each kind is played.
import { ClueCompanion } from "#app/screens/clue_companion.js";
import { ClueTable } from "#app/screens/clue_table.js";
import { EscapeScreen } from "#app/screens/escape_screen.js";

/** @typedef {typeof EscapeScreen | typeof ClueCompanion | typeof ClueTable} ScreenClass */

/**
 * For each kind of game: its screen beside printed cards, its screen with no cards, and the studio's way to try it.
 * @type {Record<string, {CompanionScreen: ScreenClass, TableScreen: ScreenClass, trialMode: string}>}
 */
export const GAMES = {
  escape: { CompanionScreen: EscapeScreen, TableScreen: EscapeScreen, trialMode: "table" },
  deduction: { CompanionScreen: ClueCompanion, TableScreen: ClueTable, trialMode: "leader" },
};
