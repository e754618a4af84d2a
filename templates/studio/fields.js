// The controls for single values and plain lists.
/** @import {Game, Place, Shape} from "#studio/game.js" */
/** @import {Option} from "#studio/names.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon } from "#app/page/dom.js";
import { dropPuzzle } from "#studio/answer_tools.js";
import { cardOptions, choiceName, keyName, languageOptions, namesFor, select } from "#studio/names.js";
import { attach, chooseFiles } from "#studio/pictures.js";
import { confirmEdit } from "#studio/prompts.js";

/** @typedef {(game: Game, shape: Shape, place: Place, label: string) => HTMLElement} Control */

/** @type {Record<string, RegExp>} */
const FILES = {
  sound: /\.(mp3|ogg|wav|flac|m4a)$/i,
  font: /\.(ttf|otf|ttc)$/i,
  template: /\.typ$/i,
  image: /\.(png|jpe?g|webp|svg|gif|bmp|hei[cf])$/i,
};

/**
 * Returns the last key of a place, leaving out positions in lists.
 * @param {Place} place
 */
export const keyOf = (place) => String(place.findLast((step) => typeof step === "string"));

/**
 * Returns the attributes that name a field, for screen readers and for keeping the focus.
 * @param {Place} place @param {string} label
 */
export const known = (place, label, part = "") => ({ "aria-label": label, "data-focus": place.join(".") + part });

/** @param {Game} game @param {Place} place */
const textAt = (game, place) => String(game.get(place) ?? "");

/** @param {Game} game @param {Place} place @returns {string[]} */
const listAt = (game, place) => [game.get(place) ?? []].flat();

/**
 * Makes the button that takes an item out.
 * @param {string} label @param {() => void} action
 */
export const cross = (label, action) =>
  button(icon("close"), action, {
    class: "round small",
    "aria-label": t("take_out", { what: label }),
    title: t("take_out", { what: label }),
  });

/**
 * Makes a field for a short or a long text.
 * @param {string} value @param {boolean} isLong @param {(text: string) => void} input @param {Record<string, unknown>} attributes
 */
export function textField(value, isLong, input, attributes) {
  const isTall = isLong || value.includes("\n");
  const rows = Math.min(8, Math.max(2, value.split("\n").length, Math.ceil(value.length / 38)));
  const field = isTall
    ? h("textarea", { rows, dir: "auto", ...attributes })
    : h("input", { dir: "auto", autocomplete: "off", ...attributes });
  field.value = value;
  field.addEventListener("input", () => input(field.value));
  return field;
}

/** @type {Control} */
function text(game, shape, place, label) {
  if (keyOf(place) === "language")
    return select(languageOptions(), textAt(game, place) || "en", (code) => game.set(place, code), known(place, label));
  const isNumber = shape.kind === "number";
  const isDescription = keyOf(place).endsWith("alt");
  const isPictureTitle = !game.isAdventure && place.length === 3 && place[2] === "title";
  const typed = (/** @type {string} */ value) =>
    game.type(place, value.trim() ? (isNumber ? value.replace(",", ".") : value) : null);
  const field = textField(textAt(game, place), shape.is_long || isDescription, typed, {
    ...known(place, label),
    placeholder: isPictureTitle ? game.facts.get(String(place[1]))?.title : shape.usual,
    class: isNumber ? "short" : "",
  });
  if (keyOf(place) !== "text" || !game.isAdventure) return field;
  const insert = (/** @type {string} */ name) => {
    field.setRangeText(`{${name}}`, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    numbers.value = "";
    field.focus();
    typed(field.value);
  };
  const numbers = select([["", t("insert_number")], ...cardOptions(game)], "", insert, {
    class: "quiet soft",
    "aria-label": t("insert_number"),
  });
  const note = h("small");
  const advise = () => {
    const hasTypedNumber = /\b(cards?|cartes?|karten?|cartas?)\s+\d/i.test(field.value);
    Object.assign(note, {
      className: hasTypedNumber ? "bad" : "soft",
      textContent: t(hasTypedNumber ? "typed_number" : "markup"),
    });
  };
  field.addEventListener("input", advise);
  advise();
  return h("div", { class: "stack tight" }, field, note, numbers);
}

/**
 * Makes a box to tick.
 * @type {Control}
 */
export function flag(game, _shape, place, label) {
  const box = h("input", {
    type: "checkbox",
    checked: /^(true|yes|on)$/i.test(textAt(game, place)),
    "data-focus": place.join("."),
  });
  box.addEventListener("change", () => game.set(place, box.checked || null));
  return h("label", { class: "tick" }, box, label);
}

/**
 * Gives a machine another kind of controls. Each kind refuses the others' keys, so it asks before any of those go.
 * @param {Game} game @param {Place} place of the controls @param {string | null} kind
 */
function exchangeControls(game, place, kind) {
  const exchange = () => void game.set(place, kind && { kind, ...game.format.widgets[kind].first });
  const { kind: old = "", ...keys } = game.get(place) ?? {};
  const asText = (/** @type {object} */ data) =>
    JSON.stringify(data, (_, value) => (typeof value === "object" ? value : String(value)));
  if (asText(keys) === asText(game.format.widgets[String(old).toLowerCase()]?.first ?? {})) return exchange();
  const lost = Object.keys(keys).map((key) => keyName(key, "Widget"));
  confirmEdit(game, t("sure_controls"), t("controls_go", { keys: lost.join("; ") }), [t("controls_replace"), exchange]);
}

/** @type {Control} */
function choice(game, shape, place, label) {
  const options = shape.choices.map((each) => /** @type {Option} */ ([each, choiceName(each)]));
  const choose = (/** @type {string} */ value) => {
    const kept = value && value !== shape.usual ? value : null;
    if (place.at(-2) === "widget" && place.at(-1) === "kind") exchangeControls(game, place.slice(0, -1), kept);
    else if (place.at(-2) === "puzzle" && place.at(-1) === "kind" && !kept) dropPuzzle(game, place.slice(0, -2));
    else game.set(place, kept);
  };
  return select(
    shape.usual ? options : [["", "–"], ...options],
    textAt(game, place) || shape.usual,
    choose,
    known(place, label),
  );
}

/** @type {Control} */
const name = (game, shape, place, label) =>
  select(
    [["", "–"], ...namesFor(game, shape.names, place)],
    textAt(game, place),
    (value) => game.set(place, value || null),
    known(place, label),
  );

/** @type {Control} */
function pair(game, shape, place, label) {
  const sides = textAt(game, place)
    .split("+")
    .map((side) => side.trim());
  const [first, second] = [0, 1].map((n) => {
    const choose = (/** @type {string} */ value) => {
      sides[n] = value;
      sides[0] && sides[1] && game.set(place, sides.join(" + "));
    };
    return select(
      [["", "–"], ...namesFor(game, shape.names, place)],
      sides[n] ?? "",
      choose,
      known(place, `${label} ${n + 1}`, `.${n}`),
    );
  });
  return h("div", { class: "line" }, first, "+", second);
}

/** @type {Control} */
function file(game, { media }, place, label) {
  const folders = [
    ...new Set(game.state.media.flatMap((path) => (path.includes("/") ? [path.replace(/\/[^/]*$/, "")] : []))),
  ];
  const paths =
    media === "folder"
      ? folders
      : media === "source"
        ? game.state.files.slice(1)
        : game.state.media.filter((path) => FILES[media].test(path));
  const options = paths.map((path) => /** @type {Option} */ ([path, path]));
  const chosen = select(
    [["", "–"], ...options],
    textAt(game, place),
    (path) => game.set(place, path || null),
    known(place, label),
  );
  const upload = () => chooseFiles({}, ([first]) => attach(game, place, first));
  const canUpload = media in FILES;
  return h(
    "div",
    { class: "line" },
    chosen,
    canUpload && button(t("choose_file"), upload, known(place, `${label}: ${t("choose_file")}`, " file")),
  );
}

/** @type {Control} */
function colour(game, _shape, place, label) {
  const written = textAt(game, place);
  const well = h("input", {
    type: "color",
    ...known(place, label),
    value: /^#[0-9a-f]{6}$/i.test(written) ? written : "#808080",
  });
  well.addEventListener("change", () => game.set(place, well.value));
  return h(
    "div",
    { class: "line" },
    well,
    h("span", { class: "soft grow" }, written || t("automatic")),
    written && cross(label, () => game.set(place, null)),
  );
}

/**
 * Makes the fields for a point, beside its picture if that is a machine's.
 * @type {Control}
 */
function point(game, _shape, place, label) {
  const at = listAt(game, place);
  const fields = ["across", "down"].map((axis, n) => {
    const typed = (/** @type {string} */ value) => {
      at[n] = value.replace(",", ".");
      game.type(place, at[0] || at[1] ? [at[0] || "0.5", at[1] || "0.5"] : null);
    };
    return textField(at[n] ?? "", false, typed, {
      ...known(place, `${label}: ${t(axis)}`, `.${n}`),
      placeholder: t(axis),
      class: "short",
    });
  });
  const art = place[2] === "widget" && game.get([...place.slice(0, 3), "art"]);
  const click = (/** @type {MouseEvent} */ { offsetX, offsetY }) =>
    game.set(
      place,
      [offsetX / picture.width, offsetY / picture.height].map((share) => share.toFixed(2)),
    );
  const picture = h("img", { src: art ? game.url("picture", { path: art }) : undefined, alt: "", click });
  const dot = at.length === 2 && h("i", { style: `left:${100 * Number(at[0])}%;top:${100 * Number(at[1])}%` });
  return h(
    "div",
    { class: "stack tight" },
    art && h("div", { class: "pointable" }, picture, dot),
    h("div", { class: "line" }, fields),
  );
}

/**
 * Returns chosen names, and a list to add from.
 * @type {Control}
 */
export function names(game, shape, place, label) {
  const chosen = listAt(game, place);
  const options = namesFor(game, shape.item?.names ?? "", place);
  const chips = chosen.map((each, n) => {
    const text = options.find(([value]) => value === each)?.[1] ?? String(each);
    return h(
      "span",
      { class: "chip" },
      text,
      cross(text, () => game.set([...place, n], null)),
    );
  });
  const others = options.filter(([value]) => !chosen.includes(value));
  const more = select([["", t("add_one")], ...others], "", (value) => game.set(place, [...chosen, value]), {
    ...known(place, label),
    class: "quiet soft",
  });
  return h("div", { class: "row tight" }, chips, more);
}

/** Texts, a field each. There is always an empty one at the end. @type {Control} */
export function texts(game, shape, place, label) {
  const values = listAt(game, place).map(String);
  if (shape.commas && !values.some((value) => value.includes(","))) {
    const typed = (/** @type {string} */ text) =>
      game.type(
        place,
        text
          .split(",")
          .map((part) => part.trim())
          .filter(Boolean),
      );
    return textField(values.join(", "), false, typed, { ...known(place, label), placeholder: t("commas") });
  }
  const holder = h("div", { class: "stack tight" });
  const add = (/** @type {number} */ n) => {
    const typed = (/** @type {string} */ text) => {
      values[n] = text;
      if (n === holder.children.length - 1) add(n + 1);
      game.type(
        place,
        values.filter((value) => value?.trim()),
      );
    };
    const attributes = {
      ...known(place, n ? `${label} ${n + 1}` : label, `.${n}`),
      placeholder: n ? t("another") : "",
    };
    holder.append(textField(values[n] ?? "", Boolean(shape.item?.is_long), typed, attributes));
  };
  for (let n = 0; n <= values.length; n++) add(n);
  return holder;
}

/** @type {Record<string, Control>} */
export const SINGLE = { text, prose: text, number: text, sum: text, flag, choice, name, pair, file, colour, point };
