// Dragging a puzzle's piece into place on its card's art.
/** @import {Game, Place} from "#studio/game.js" */
/** @import {Box, FaceEditor} from "#studio/face_editor.js" */
import { t } from "#app/device/settings.js";
import { button, h } from "#app/page/dom.js";
import { solutionsOf } from "#studio/names.js";

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Number(Math.min(most, Math.max(least, value)).toFixed(2));

/**
 * Returns the place in the source of each piece that is drawn on this card's art.
 * @param {Game} game @param {string} card @returns {Place[]}
 */
export function piecesOn(game, card) {
  const places = solutionsOf(game).map((solution) => [...solution, "puzzle", "places"]);
  return places.filter((place) => game.keysAt(place).includes(card)).map((place) => [...place, card]);
}

/**
 * Makes the ring by which a piece is moved, with the grip by which it is sized and turned.
 * @param {FaceEditor} editor @param {Place} place @param {Box} picture @param {number[]} size of the card
 */
export function pieceHandle(editor, place, picture, size) {
  const { game } = editor;
  const written = (/** @type {string} */ key, /** @type {any} */ usual) => game.get([...place, key]) ?? usual;
  const middle = () => /** @type {unknown[]} */ (written("at", [0.5, 0.5])).map(Number);
  const put = () => {
    holder.style.left = `${(100 * (picture.left + middle()[0] * picture.width)) / size[0]}%`;
    holder.style.top = `${(100 * (picture.top + middle()[1] * picture.height)) / size[1]}%`;
    holder.style.rotate = `${written("angle", 0)}deg`;
  };
  const moveTo = (/** @type {number[]} */ at) => {
    game.type(
      [...place, "at"],
      at.map((share) => within(share, 0, 1)),
    );
    put();
  };
  const pointerdown = (/** @type {PointerEvent} */ start) => {
    const [x, y] = middle();
    editor.drag(start, (dx, dy) =>
      moveTo([x + (dx * editor.scale) / picture.width, y + (dy * editor.scale) / picture.height]),
    );
  };
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(middle().map((share, axis) => share + step[axis] / 100));
  };
  const pull = (/** @type {PointerEvent} */ start) => {
    const { x, y, width, height } = ring.getBoundingClientRect();
    const across = start.clientX - x - width / 2;
    const down = start.clientY - y - height / 2;
    const before = Number(written("size", 0.7));
    editor.drag(start, (dx, dy) => {
      game.type([...place, "angle"], Math.round((Math.atan2(across + dx, -down - dy) * 180) / Math.PI) || null);
      game.type(
        [...place, "size"],
        within((before * Math.hypot(across + dx, down + dy)) / Math.hypot(across, down), 0.05, 2),
      );
      put();
    });
  };
  const attributes = {
    class: "ring",
    "aria-label": t("piece_handle"),
    title: t("piece_handle"),
    "data-focus": `${place.join(".")} ring`,
  };
  const ring = button("", () => ring.focus(), { ...attributes, pointerdown, keydown });
  const holder = h(
    "div",
    { class: "handle piece chosen" },
    ring,
    h("i", { class: "grip", title: t("grip"), pointerdown: pull }),
  );
  put();
  return holder;
}
