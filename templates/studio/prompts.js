// Small questions: a name, a new card, and how two cards are linked.
/** @import {Child} from "#app/page/dom.js" */
/** @import {Edit, Game} from "#studio/game.js" */
/** @import {Option} from "#studio/names.js" */
import { settings, t } from "#app/device/settings.js";
import { formDialog, dialog, message } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { cardOptions, choiceName, keyName, select } from "#studio/names.js";

/**
 * Makes a control with its label.
 * @param {string} label @param {Child} control
 */
export const labelled = (label, control) =>
  h("label", { class: "field" }, h("span", { class: "label" }, label), control);

/**
 * Asks for a name or a title.
 * @param {string} title @param {string} value @param {(name: string) => void} then
 */
export function askName(title, value, then, label = t("name")) {
  const field = h("input", { value, required: true, autofocus: true, autocomplete: "off" });
  formDialog(title, { element: labelled(label, field), value: () => field.value.trim() }, then);
  field.select();
}

/**
 * Asks before an edit is made. The forms are then made anew, so that a list shows no choice that was called off.
 * @param {Game} game @param {string} title @param {string} question @param {[string, () => void]} choice
 */
export function confirmEdit(game, title, question, choice) {
  const box = message(title, [h("p", {}, question)], [choice, [t("cancel"), () => {}]]);
  box.addEventListener("close", () => game.changed("own"));
}

/**
 * Asks for a new name, and renames something everywhere.
 * @param {Game} game @param {string} space @param {string} old
 */
export function rename(game, space, old) {
  askName(t("rename"), old, (words) => game.edit([{ do: "rename", space, old, new: words.replace(/\s+/g, "-") }]));
}

/**
 * Asks for a new label for a button of a designer's own machine.
 * @param {Game} game @param {import("#studio/game.js").Place} buttons @param {string} old
 */
export function relabel(game, buttons, old) {
  askName(t("rename"), old, (label) => {
    game.unfolded.add([...buttons, label].join("."));
    game.edit([{ do: "relabel", place: [...buttons, old], label }]);
  });
}

/**
 * Asks for a new name for an unknown or for a machine's part, and changes it in every rule.
 * @param {Game} game @param {import("#studio/game.js").Place} place of the puzzle or the machine @param {string} old
 */
export function renameInRules(game, place, old) {
  askName(t("rename"), old, (name) => game.edit([{ do: "rename_in_rules", place, old, new: name }]), t("rule_name"));
}

/**
 * Asks for a card's new title, which players see, and its new name, which the source and the findings use.
 * @param {Game} game @param {string} old
 */
export function renameCard(game, old) {
  const follow = () =>
    (name.value =
      title.value
        .toLowerCase()
        .replace(/['’]/g, "")
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? old);
  const before = game.get(["cards", old, "title"]) ?? "";
  const title = h("input", { value: before, autofocus: true, autocomplete: "off", input: follow });
  const name = h("input", { value: old, required: true, autocomplete: "off" });
  const element = h("div", { class: "stack" }, labelled(keyName("title"), title), labelled(t("source_name"), name));
  formDialog(t("rename"), { element, value: () => name.value.trim().replace(/\s+/g, "-") }, async (wanted) => {
    const group = crypto.randomUUID();
    const now = await game.edit([{ do: "rename", space: "thing", old, new: wanted }], { group });
    if (!now) return;
    game.select(now);
    if (title.value !== before)
      game.edit([{ do: "set", place: ["cards", now, "title"], value: title.value }], { group });
  });
  title.select();
}

/**
 * Returns the place in which the designer is working.
 * @param {Game} game
 */
function currentPlace(game) {
  const isPlace = (/** @type {string} */ name) => game.get(["cards", name, "type"]) === "place";
  const holds = (/** @type {string} */ name) =>
    ["shows", "hides"].some((key) => game.get(["cards", name, key, game.selected]));
  return (
    (isPlace(game.selected) ? game.selected : game.cards.find(holds)) ??
    game.cards.findLast(isPlace) ??
    game.cards[0] ??
    ""
  );
}

/** @param {Game} game @param {string} title @param {string} type @param {(name: string) => Edit[]} links */
async function addLinked(game, title, type, links) {
  const group = crypto.randomUUID();
  const value = { ...(type !== "other" && { type }), title };
  const name = await game.edit([{ do: "add", place: ["cards"], words: title, value, near: game.selected }], { group });
  if (name) await game.edit(links(name), { group });
  return name;
}

/** @param {Game} game @param {string} chosen */
function typeChoice(game, chosen) {
  const types = game.shape.keys.cards.item?.keys.type.choices ?? [];
  return select(
    types.map((type) => [type, choiceName(type)]),
    chosen,
    () => {},
  );
}

/**
 * Asks which kind of puzzle to add, and adds its lock and its cards.
 * @param {Game} game
 */
export function addPuzzle(game) {
  const kinds = game.shape.keys.cards.item?.keys.solutions.item?.keys.puzzle.keys.kind.choices ?? [];
  const add = async (/** @type {string} */ kind) => {
    box.close();
    const place = currentPlace(game);
    const host = game.get(["cards", place, "wins"]) ? game.cards[0] : place;
    game.select((await game.edit([{ do: "puzzle", kind, host }])) ?? game.selected);
  };
  const option = (/** @type {string} */ kind) =>
    button([h("img", { src: `kinds/${settings.language}/${kind}.svg`, alt: "" }), choiceName(kind)], () => add(kind));
  const box = dialog(t("add_puzzle"), h("div", { class: "kinds" }, kinds.map(option)));
  box.classList.add("wide");
}

/**
 * Asks for a new card's title and, in an adventure, for how players get it. Then it adds the card.
 * @param {Game} game
 */
export function addCard(game) {
  if (!game.isAdventure)
    return askName(
      t("add_card"),
      "",
      async (title) => game.select((await addLinked(game, title, "other", () => [])) ?? game.selected),
      keyName("title"),
    );
  const title = h("input", { required: true, autofocus: true, autocomplete: "off" });
  const type = typeChoice(game, "other");
  const ways = ["shows", "hides", "sum", "reveals", "later"].map(
    (way) => /** @type {Option} */ ([way, t(`found_${way}`)]),
  );
  const how = select(ways, "shows", (way) => {
    where.hidden = way === "later" || way === "sum";
    sum.hidden = way !== "sum";
  });
  const sides = ["red", "blue"].map((colour) =>
    select(
      cardOptions(game),
      game.cards.findLast((name) => game.get(["cards", name, "type"]) === colour) ?? game.cards[0],
      () => {},
    ),
  );
  const sum = h(
    "div",
    { class: "stack", hidden: true },
    labelled(choiceName("red"), sides[0]),
    labelled(choiceName("blue"), sides[1]),
  );
  const host = select(cardOptions(game), currentPlace(game), () => {});
  const where = labelled(t("which_host"), host);
  const element = h(
    "div",
    { class: "stack" },
    labelled(keyName("title"), title),
    labelled(keyName("type"), type),
    labelled(t("how_found"), how),
    where,
    sum,
  );
  formDialog(t("add_card"), { element, value: () => title.value }, async (words) => {
    const name = await addLinked(game, words, type.value, (added) =>
      how.value === "later"
        ? []
        : how.value === "sum"
          ? adding(game, [sides[1].value, sides[0].value], added, type.value !== "penalty")
          : linking(game, how.value, host.value, added),
    );
    if (name) game.select(name);
  });
}

/** @param {Game} game @param {string} how @param {string} from @param {string} to @returns {Edit[]} */
function linking(game, how, from, to) {
  if (how !== "reveals" && how !== "needs") return [{ do: "set", place: ["cards", from, how, to], value: {} }];
  const [puzzle, other] = how === "needs" ? [to, from] : [from, to];
  const solutions = game.keysAt(["cards", puzzle, "solutions"]);
  // A riddle gives just one card, so another card is another solution.
  const isRiddle = !["code", "machine"].includes(game.get(["cards", puzzle, "type"]));
  const isFull = how === "reveals" && isRiddle && game.get(["cards", puzzle, "solutions", 0, "reveals"]);
  const place = ["cards", puzzle, "solutions", isFull ? solutions.length : 0, how];
  return [{ do: "set", place, value: [...new Set([...(game.get(place) ?? []), other])] }];
}

/**
 * Asks which card's number is to lie at a point of a card's picture, and puts it there.
 * @param {Game} game @param {string} host @param {string[] | null} at
 */
export function addNumber(game, host, at) {
  const title = h("input", { autofocus: true, autocomplete: "off", required: true });
  const type = typeChoice(game, "other");
  const fresh = h("div", { class: "stack" }, labelled(keyName("title"), title), labelled(keyName("type"), type));
  const options = cardOptions(game).filter(([name]) => name !== host);
  const card = select([["", t("new_card")], ...options], "", (name) => (fresh.hidden = title.disabled = name !== ""));
  const hidden = h("input", { type: "checkbox" });
  const element = h(
    "div",
    { class: "stack" },
    labelled(t("whose_number"), card),
    fresh,
    h("label", { class: "tick" }, hidden, t("is_hidden")),
  );
  formDialog(t("add_number"), { element, value: () => card.value }, (chosen) => {
    const [key, other] = hidden.checked ? ["hides", "shows"] : ["shows", "hides"];
    const edits = (/** @type {string} */ name) => [
      { do: "set", place: ["cards", host, other, name], value: null },
      {
        do: "set",
        place: ["cards", host, key, name],
        value: { ...game.get(["cards", host, key, name]), ...(at && { at }) },
      },
    ];
    if (chosen) game.edit(edits(chosen));
    else addLinked(game, title.value, type.value, edits);
  });
}

/**
 * Returns the edits that make one of two cards red and the other blue, unless they have a type already.
 * @param {Game} game @param {string[]} pair
 */
function colouring(game, pair) {
  const types = pair.map((name) => game.get(["cards", name, "type"]));
  const colours = types[0] === "red" || types[1] === "blue" ? ["red", "blue"] : ["blue", "red"];
  return pair.flatMap((name, n) =>
    types[n] && types[n] !== "other" ? [] : [{ do: "set", place: ["cards", name, "type"], value: colours[n] }],
  );
}

/** @param {Game} game @param {string[]} pair @param {string} result @param {boolean} usesUp @returns {Edit[]} */
function adding(game, pair, result, usesUp) {
  const place = ["cards", result, "from"];
  return [
    ...colouring(game, pair),
    { do: "set", place, value: [...(game.get(place) ?? []), pair.join(" + ")] },
    ...(usesUp ? pair.flatMap((part) => linking(game, "discards", result, part)) : []),
  ];
}

/** @param {Game} game @param {string[]} pair */
function combine(game, pair) {
  const title = h("input", { autofocus: true, autocomplete: "off", required: true });
  const fresh = labelled(keyName("title"), title);
  const card = select(
    [["", t("new_card")], ...cardOptions(game).filter(([name]) => !pair.includes(name))],
    "",
    (name) => {
      fresh.hidden = title.disabled = name !== "";
      spent.checked = game.get(["cards", name, "type"]) !== "penalty"; // after a mistake, players still need both
    },
  );
  const spent = h("input", { type: "checkbox", checked: true });
  const element = h(
    "div",
    { class: "stack" },
    labelled(t("sum_gives"), card),
    fresh,
    h("label", { class: "tick" }, spent, t("discard_both")),
  );
  formDialog(
    pair.map((name) => game.titleOf(name)).join(" + "),
    { element, value: () => card.value },
    async (chosen) => {
      const edits = (/** @type {string} */ name) => adding(game, pair, name, spent.checked);
      if (chosen) await game.edit(edits(chosen));
      const name = chosen || (await addLinked(game, title.value, "other", edits));
      if (name) game.select(name);
    },
  );
}

/**
 * Asks how two cards are to be linked, after one has been dragged onto the other. With no other, it asks for that too.
 * @param {Game} game @param {string} first
 */
export function link(game, first, second = "") {
  const choices = h("div", { class: "stack tight choices" });
  const offer = (/** @type {string} */ other) => {
    const way = (/** @type {string} */ how, /** @type {string} */ from, /** @type {string} */ to) =>
      button(t(`link_${how}`, { first: game.titleOf(from), second: game.titleOf(to) }), () => {
        box.close();
        if (how === "sum") combine(game, [from, to]);
        else game.edit(linking(game, how, from, to));
      });
    const ways = (/** @type {string} */ from, /** @type {string} */ to) =>
      ["shows", "hides", "needs", "reveals", "discards"].map((how) => way(how, from, to));
    choices.replaceChildren(
      way("sum", first, other),
      ...ways(first, other),
      h("details", {}, h("summary", {}, t("other_way")), h("div", { class: "stack tight" }, ways(other, first))),
    );
  };
  const options = cardOptions(game).filter(([name]) => name !== first);
  if (!options.length) return addCard(game);
  const box = dialog(
    t("link_cards"),
    labelled(t("link_with", { card: game.titleOf(first) }), select(options, second || options[0][0], offer)),
    choices,
  );
  offer(second || options[0][0]);
}
