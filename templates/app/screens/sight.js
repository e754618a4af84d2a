// What a team has in sight, and what it is called.
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Card, Value} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { button } from "#app/page/dom.js";
import { plain } from "#app/page/prose.js";
import { label } from "#app/rules/adventure.js";
import { MEET } from "#app/rules/facts.js";

/**
 * Returns a card's number, title and type, for screen readers.
 * @param {Card} card
 */
export const caption = (card) => `${label(card)} ${plain(card.title)}, ${t(`type_${card.type}`)}`;

/**
 * Whether the game has teams that have not met yet.
 * @param {EscapeScreen} screen
 */
export const areApart = ({ adventure, session }) => adventure.teams.length > 0 && !session.state.has("joined", MEET);

/**
 * Whether the team whose turn it is on this screen may see a card. Teams that are apart know nothing of each other's
 * cards.
 * @param {EscapeScreen} screen @param {number} card
 */
export const isOwn = (screen, card) =>
  screen.isCompanion || !areApart(screen) || ["", screen.team].includes(screen.adventure.cards[card]?.team ?? "");

/**
 * Returns the newest first.
 * @param {EscapeScreen} screen
 */
export function discardsOf(screen) {
  const { state } = screen.session;
  return [...state.facts.discarded].filter((card) => state.has("turned", card) && isOwn(screen, card)).reverse();
}

/**
 * Returns the cards on the open table. Places come first, then the newest.
 * @param {EscapeScreen} screen
 */
export function inSight(screen) {
  const { cards } = screen.adventure;
  const rank = (/** @type {number} */ index) => Number(cards[index].type !== "place");
  const table = screen.session.state.table.reverse().sort((a, b) => rank(a) - rank(b));
  return table.filter((card) => isOwn(screen, card));
}

/**
 * Makes the button for a red or blue number that the team holds.
 * @param {EscapeScreen} screen @param {Value} value @param {() => void} click @param {Record<string, unknown>} more
 */
export function chip(screen, value, click, more = {}) {
  const card = screen.adventure.cards[screen.session.index(value.name)];
  const text = card ? `${value.number} ${plain(card.title)}`.trim() : `+${value.number}`;
  const attributes = { class: `chip ${value.colour}`, "aria-label": `${text}, ${t(value.colour)}`, ...more };
  return button(`${value.colour === "red" ? "▲" : "●"} ${text}`, click, attributes);
}
