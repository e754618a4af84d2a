// What a move brought, in words.
/** @import {News} from "#app/rules/news.js" */
/** @import {EscapeScreen} from "#app/screens/escape_screen.js" */
/** @import {Card, Modifier} from "#app/rules/types.js" */
import { t } from "#app/device/settings.js";
import { h, minutes } from "#app/page/dom.js";
import { plain, prose } from "#app/page/prose.js";
import { label } from "#app/rules/adventure.js";
import { MEET } from "#app/rules/facts.js";

/**
 * Returns a modifier in words, with the card that it lasts for.
 * @param {Modifier} modifier @param {Card[]} cards
 */
export function modifierName({ colour, value, card }, cards) {
  const modifier = t(`modifier_${colour}`, { value });
  return card === null ? modifier : t("modifier_while", { modifier, card: label(cards[card]) });
}

/**
 * Returns the paragraphs that tell the team what a move has brought.
 * @param {EscapeScreen} screen @param {News} news
 */
export function describe({ adventure: { cards }, isCompanion }, news) {
  const { phrase, values, says, turned, discarded, painted, joined, gained, seconds, clock, result } = news;
  const labels = (/** @type {number[]} */ indices) => indices.map((card) => label(cards[card])).join(", ");
  const order = (/** @type {string} */ text, colour = "") => h("p", { class: `order ${colour}` }, text);
  const time = t(seconds < 0 ? "time_lost" : "time_gained", { time: minutes(seconds) });
  return [
    ...news.notes.map(prose),
    phrase && h("p", { class: `verdict ${result}` }, t(phrase, { ...values, about: plain(String(values.about)) })),
    says && prose(says),
    turned.length > 0 && order(t(isCompanion ? "take_card" : "turned", { cards: labels(turned) })),
    ...gained.map((each) => order(t("gained", { modifier: modifierName(each, cards) }), each.colour)),
    ...painted.map((card) => order(t(`painted_${cards[card].paint}`, { card: labels([card]) }), cards[card].paint)),
    ...news.counted.map((each) =>
      order(t(each.paid && each.earned ? "counter_traded" : each.paid ? "counter_paid" : "counter_earned", each)),
    ),
    joined.length > 0 && order(t(joined.includes(MEET) ? "teams_meet" : "teams_talk")),
    // On screen nobody has to do it by hand.
    discarded.length > 0 && h("p", {}, t(isCompanion ? "discard" : "discarded", { cards: labels(discarded) })),
    ...(news.pending ?? []).map(({ about, after }) =>
      h("p", {}, t("discard_if", { card: labels([about]), cards: labels(after) })),
    ),
    clock !== null && h("p", { class: "verdict" }, t("clock_set", { time: minutes(clock) })),
    seconds !== 0 && h("p", { class: seconds < 0 ? "verdict wrong" : "verdict right" }, time),
  ];
}

/**
 * Makes the row that shows how many of each counter the team has.
 * @param {EscapeScreen} screen
 */
export function purse({ adventure, session }) {
  const counters = adventure.counters.map(({ title }, counter) =>
    h("span", { class: "counter" }, t("counter", { title, left: session.rules.balance(session.state, counter) })),
  );
  return counters.length > 0 && h("p", { class: "row purse", dir: "auto" }, counters);
}
