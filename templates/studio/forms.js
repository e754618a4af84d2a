// A form for any part of a source, made from its shape. A new key of the format turns up under "More" by itself.
/** @import {Game, Place, Shape} from "#studio/game.js" */
/** @import {Control} from "#studio/fields.js" */
/** @import {Option} from "#studio/names.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";
import { answerOnWidget, widgetOf } from "#studio/answers.js";
import { answerTools } from "#studio/answer_tools.js";
import { remove } from "#studio/deleting.js";
import { SINGLE, cross, keyOf, known, names, texts } from "#studio/fields.js";
import { choiceName, keyName, namesFor, select, thingName } from "#studio/names.js";
import { askName, relabel, rename, renameInRules } from "#studio/prompts.js";

/** @param {Game} game @param {Place} place within a card or a button */
const typeOf = (game, [kind, name]) =>
  kind === "buttons" ? "machine" : String(game.get([kind, name, "type"])).toLowerCase();

/** @param {Game} game @param {Shape} shape @param {Place} place */
function usualKeys(game, shape, place) {
  const type = typeOf(game, place);
  const takesAnswer = type === "code" || type === "machine";
  const doesMove = game.format.widgets[game.get([...place.slice(0, 2), "widget", "kind"])]?.moves;
  const within = game.get([...place.slice(0, 2), "widget", "kind"]) === "number" ? "within" : "";
  /** @type {Record<string, string>} */
  const depending = {
    Card: `title type text art ${game.get([...place, "art"]) ? "alt layout" : ""} ${type === "machine" ? "widget" : ""} ${takesAnswer ? "solutions replies hints" : ""} shows hides from discards ${takesAnswer ? "" : "hints wins"}`,
    Definition: `kind ${{ words: "words", quiz: "questions" }[String(game.get([...place, "kind"]))] ?? ""}`,
    Piece: game.keysAt(place).join(" "),
    Solution: takesAnswer
      ? `${doesMove ? "" : "answer"} ${within} needs ${game.get(["counters"]) ? "costs earns" : ""} reveals says wins`
      : "reveals needs equals",
    Widget: game.format.widgets[game.get([...place, "kind"])]?.keys.join(" ") ?? "kind",
    Spot: place.at(-2) === "hides" ? "hint" : "style",
  };
  const usual = depending[shape.model] ?? shape.in_view.join(" ");
  return usual ? usual.split(" ").filter(Boolean) : Object.keys(shape.keys);
}

/**
 * Makes a section that folds. Its content is made when it is first opened, and it stays open through rebuilds.
 * @param {Game} game @param {string} key @param {(Node | string | false)[]} summary @param {() => Node} content
 */
function fold(game, key, summary, content) {
  const holder = h("details", { open: game.unfolded.has(key) }, h("summary", { "data-focus": `fold ${key}` }, summary));
  const fill = () => holder.children.length === 1 && holder.append(content());
  holder.addEventListener("toggle", () => {
    if (holder.open) {
      game.unfolded.add(key);
      fill();
    } else game.unfolded.delete(key);
  });
  if (holder.open) fill();
  return holder;
}

/**
 * Makes the form for one part of the source, with its less usual keys under "More".
 * @param {Game} game @param {Shape} shape @param {Place} place @param {string[]} without @returns {HTMLElement}
 */
export function form(game, shape, place, without = []) {
  const usual = usualKeys(game, shape, place);
  // A field that has just been filled in under "More" must not jump away.
  const stays = game.unfolded.has(`${place.join(".")} more`) && game.inView.get(place.join("."));
  const inUse = (stays || game.keysAt(place)).filter(
    (key) => !usual.includes(key) && !["Spot", "Definition"].includes(shape.model),
  );
  game.inView.set(place.join("."), inUse);
  const first = [...usual, ...inUse].filter((key) => key in shape.keys && !without.includes(key));
  const ofItsKind = shape.kinds[String(game.get([...place, "kind"])).toLowerCase()] ?? Object.keys(shape.keys);
  const rest = Object.keys(shape.keys).filter(
    (key) => !first.includes(key) && !without.includes(key) && (ofItsKind.includes(key) || game.get([...place, key])),
  );
  const rows = (/** @type {string[]} */ keys) => keys.map((key) => row(game, shape, place, key));
  const more = () => h("div", { class: "stack form" }, rows(rest));
  return h(
    "div",
    { class: "stack form" },
    rows(first),
    rest.length > 0 &&
      fold(
        game,
        `${place.join(".")} more`,
        [t(`more_${place.length === 2 && place[0] === "cards" ? "card" : "keys"}`)],
        more,
      ),
  );
}

/** @param {Game} game @param {Shape} part @param {Place} holder @param {string} key */
function row(game, part, holder, key) {
  const shape = part.keys[key];
  const place = [...holder, key];
  const label = keyName(key, part.model);
  const element = control(game, shape, place, label);
  if (shape.kind === "flag") return element;
  const isGroup = shape.kind === "part" || shape.item?.kind === "part";
  const heading = h("span", { class: "label", title: shape.about, "aria-hidden": true }, label);
  return h(
    "div",
    { class: `field ${shape.kind}`, ...(isGroup && { role: "group", "aria-label": label }) },
    heading,
    element,
    part.model === "Solution" && key === "answer" && answerTools(game, holder, element),
  );
}

/** @type {Control} */
function control(game, shape, place, label) {
  const value = game.get(place);
  const isWhole =
    value === undefined ||
    value === null ||
    (typeof value === "object") === ["part", "map", "list", "point"].includes(shape.kind);
  if (!isWhole)
    return h(
      "p",
      { class: "line bad" },
      t("malformed"),
      cross(label, () => game.set(place, null)),
    );
  const widget = place.at(-1) === "answer" && widgetOf(game, place);
  if (widget) return answerOnWidget(game, widget, place, label);
  if (shape.kind === "part") return form(game, shape, place);
  if (shape.kind === "map") return mapping(game, shape, place, label);
  if (shape.kind !== "list" || !shape.item) return (SINGLE[shape.kind] ?? SINGLE.text)(game, shape, place, label);
  if (shape.item.kind === "name") return names(game, shape, place, label);
  return (["text", "prose", "number"].includes(shape.item.kind) ? texts : list)(game, shape, place, label);
}

/**
 * Makes the fields for a list. A blank item is only on the page until something is put in it.
 * @type {Control}
 */
function list(game, shape, place, label) {
  const item = /** @type {Shape} */ (shape.item);
  const count = game.keysAt(place).length;
  const entry = (/** @type {number} */ n) => {
    const name = item.kind === "part" ? `${keyName(item.model)} ${n + 1}` : label;
    const takeOut = () => {
      if (game.get([...place, n]) !== undefined) return remove(game, [...place, n], name);
      element.remove();
      more.hidden = false;
    };
    const element =
      item.kind === "part"
        ? h(
            "div",
            { class: "box", role: "group", "aria-label": name },
            cross(name, takeOut),
            control(game, item, [...place, n], name),
          )
        : h("div", { class: "line" }, control(game, item, [...place, n], name), cross(name, takeOut));
    return element;
  };
  const isOfLock = keyOf(place) === "solutions" && ["code", "machine"].includes(typeOf(game, place));
  const isExpected = count === 0 && (isOfLock || item.model === "Unknowns");
  const entries = h(
    "div",
    { class: "stack tight" },
    Array.from({ length: count + Number(isExpected) }, (_, n) => entry(n)),
  );
  const add = async () => {
    game.flush();
    await game.queue;
    if (entries.children.length === game.keysAt(place).length) entries.append(entry(entries.children.length));
    /** @type {HTMLElement | null | undefined} */ (
      entries.lastElementChild?.querySelector("input, select, textarea")
    )?.focus();
  };
  const more = button([icon("plus"), t("add")], add, {
    ...known(place, `${t("add")}: ${label}`, " add"),
    class: "quiet soft",
  });
  return h("div", { class: "stack tight" }, entries, more);
}

/**
 * Returns the keys from which those of a mapping are chosen, or null if they are typed.
 * @param {Game} game @param {Shape} shape @param {Place} place @returns {Option[] | null}
 */
function keysOnOffer(game, shape, place) {
  if (place[2] === "widget" && ["set", "show"].includes(keyOf(place)))
    return game.keysAt([...place.slice(0, 3), "state"]).map((part) => [part, part]);
  if (shape.defines) return null;
  if (shape.choices.length) return shape.choices.map((each) => [each, choiceName(each)]);
  return shape.names ? namesFor(game, shape.names, place) : null;
}

/**
 * Makes the button that renames an entry of a mapping, if it can be renamed.
 * @param {Game} game @param {Shape} shape @param {Place} place @param {string} name
 */
function renamer(game, shape, place, name) {
  const attributes = { class: "quiet soft" };
  if (shape.defines) return button(t("rename"), () => rename(game, shape.names, name), attributes);
  if (keyOf(place) === "state")
    return button(t("rename"), () => renameInRules(game, place.slice(0, -1), name), attributes);
  return shape.item?.model === "Press" && button(t("rename"), () => relabel(game, place, name), attributes);
}

/**
 * Makes the fields for a mapping.
 * @type {Control}
 */
function mapping(game, shape, place, label) {
  const item = /** @type {Shape} */ (shape.item);
  const present = game.keysAt(place);
  const options = keysOnOffer(game, shape, place);
  const entries = present.map((name) => {
    const own = [...place, name];
    const offered = options?.find(([each]) => each.toLowerCase() === name.toLowerCase());
    const text = offered?.[1] ?? (options || shape.defines ? name : thingName(name));
    const takeOut = cross(text, () => remove(game, own, text));
    const renaming = renamer(game, shape, place, name);
    if (item.kind !== "part")
      return h("div", { class: "line" }, h("span", {}, text), control(game, item, own, text), renaming, takeOut);
    return h(
      "div",
      { class: "entry", role: "group", "aria-label": text },
      takeOut,
      fold(game, own.join("."), [text], () => h("div", { class: "stack tight" }, form(game, item, own), renaming)),
    );
  });
  const add = (/** @type {string} */ words) => addEntry(game, shape, place, words);
  const others = options?.filter(([name]) => !present.includes(name));
  const more = others
    ? select([["", t("add_one")], ...others], "", add, { ...known(place, label), class: "quiet soft" })
    : button([icon("plus"), t("add")], () => askName(label, "", add), {
        ...known(place, `${t("add")}: ${label}`, " add"),
        class: "quiet soft",
      });
  return h("div", { class: "stack tight" }, entries, more);
}

/**
 * Adds an entry to a mapping. One that there is already is left as it is.
 * @param {Game} game @param {Shape} shape @param {Place} place @param {string} words
 */
async function addEntry(game, shape, place, words) {
  const key = keyOf(place);
  const present = game.keysAt(place);
  if (!shape.defines) {
    const name = present.find((each) => each.toLowerCase() === words.toLowerCase());
    if (["Press", "Shown"].includes(shape.item?.model ?? "")) game.unfolded.add([...place, name ?? words].join("."));
    // A part that a button sets keeps its value, until another is typed.
    return name ? game.changed("own") : void game.set([...place, words], key === "set" ? words : shape.first);
  }
  const hasTitle = shape.item?.keys.title && words !== words.toLowerCase().replace(/\s/g, "-");
  const first = hasTitle ? { ...Object(shape.first), title: words } : shape.first;
  const name = await game.edit([
    { do: "add", place, words, value: key === "starts" ? game.cards[present.length % game.cards.length] : first },
    ...(key === "starts" ? [{ do: "set", place: ["start"], value: null }] : []),
  ]);
  game.unfolded.add([...place, name].join("."));
  game.changed("own");
}

/**
 * Makes a part of the page anew, and keeps the user's place in it.
 * @param {HTMLElement} holder @param {Node} content
 */
export function rebuild(holder, content) {
  const old = document.activeElement;
  const top = holder.scrollTop;
  const key = holder.contains(old) && old?.getAttribute("data-focus");
  holder.replaceChildren(content);
  holder.scrollTop = top;
  const again = key && holder.querySelector(`[data-focus="${CSS.escape(key)}"]`);
  if (!(again instanceof HTMLElement)) return;
  const isText = (/** @type {unknown} */ field) =>
    field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type === "text");
  if (isText(old) && isText(again)) {
    const [from, to] = /** @type {HTMLInputElement[]} */ ([old, again]);
    // Saving tidies spaces and commas, but the next word is still to come after them.
    const bare = (/** @type {string} */ text) => text.replace(/[\s,.]/g, "");
    if (bare(from.value) === bare(to.value)) to.value = from.value;
    to.setSelectionRange(from.selectionStart, from.selectionEnd);
  }
  again.focus({ preventScroll: true });
}
