// A card's printed face, on which its picture is cropped and its numbers are placed, sized and turned.
/** @import {Game} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h, keepingFocus } from "#app/page/dom.js";
import { flag } from "#studio/fields.js";
import { findPicture } from "#studio/library.js";
import { cardName } from "#studio/names.js";
import { attach, chooseFiles, takesDrops } from "#studio/pictures.js";
import { pieceHandle, piecesOn } from "#studio/piece_handles.js";
import { addNumber, labelled } from "#studio/prompts.js";
import { ask } from "#studio/server.js";

/**
 * Lengths are millimetres on the card (printing/layout/contract.py).
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 * @typedef {{name: string, hidden: boolean, free: boolean, at: number[], points: number, angle: number,
 *   centre: number[], cut: string | null}} Spot
 * @typedef {{size: number[], picture: Box | null, window: Box | null, spots: Spot[]}} Plan
 */

/** @param {number} share */
const fraction = (share) => String(Number(Math.min(1, Math.max(0, share)).toFixed(2)));

/**
 * Follows a pointer until it is let go. `move` is told how far the pointer has gone. A press that hardly moves stays a
 * click.
 * @param {PointerEvent} start @param {(dx: number, dy: number) => void} move @param {(moved: boolean) => void} end
 */
function track(start, move, end) {
  const ended = new AbortController();
  let moved = false;
  const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const dx = clientX - start.clientX;
    const dy = clientY - start.clientY;
    if ((moved ||= Math.hypot(dx, dy) > 4)) move(dx, dy);
  };
  addEventListener("pointermove", follow, { signal: ended.signal });
  for (const name of ["pointerup", "pointercancel"])
    addEventListener(
      name,
      () => {
        ended.abort();
        end(moved);
      },
      { signal: ended.signal },
    );
}

/** The chosen card's face, on which its picture and its numbers can be dragged. */
export class FaceEditor {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.name = this.shown = this.spot = "";
    this.isDragging = this.needsTools = this.needsHandles = false;
    const uncrop = () =>
      game.edit(["zoom", "focus"].map((key) => ({ do: "set", place: ["cards", this.name, key], value: null })));
    this.uncrop = button(t("uncrop"), uncrop);
    /** @type {Plan | null} */ this.plan = null;
    this.image = h("img", {
      draggable: "false",
      pointerdown: (/** @type {PointerEvent} */ event) => this.press(event),
    });
    this.handles = h("div");
    this.tools = h("div", { class: "stack tight" });
    this.stage = h("div", { class: "easel" }, this.image, this.handles);
    this.waiting = h("small", { class: "bad" }, t("face_waits"));
    this.element = h("div", { class: "stack tight editor" }, this.stage, this.waiting, this.tools);
    takesDrops(this.stage, ([file]) => attach(game, ["cards", this.name, "art"], file));
  }

  /** @param {boolean} isRebuilt */
  async update(isRebuilt) {
    const { game } = this;
    if (this.name !== game.selected) [this.name, this.spot, this.plan] = [game.selected, "", null];
    const url = game.faceUrl(this.name);
    this.waiting.hidden = game.verdict !== "errors" || Boolean(game.state.review.front);
    this.stage.classList.toggle("outdated", !this.waiting.hidden);
    this.stage.classList.toggle("blank", !url);
    this.image.alt = game.titleOf(this.name);
    this.uncrop.hidden = !["zoom", "focus"].some((key) => game.get(["cards", this.name, key]));
    this.needsTools ||= isRebuilt;
    if (url !== this.shown || !this.plan) {
      this.shown = url;
      this.stage.ariaBusy = "true";
      if (url) this.image.src = url;
      else this.image.removeAttribute("src");
      const plan = url ? await ask(game.faceUrl(this.name, "front", "json")).catch(() => null) : null;
      if (url !== this.shown) return;
      this.needsTools ||=
        Boolean(plan && !this.plan) || (this.spot !== "" && !this.tools.contains(document.activeElement));
      this.plan = plan;
      this.stage.ariaBusy = "false";
      this.needsHandles = true;
    }
    if (this.isDragging) return;
    if (this.needsHandles) this.drawHandles();
    if (this.needsTools) this.drawTools();
    this.needsHandles = this.needsTools = false;
  }

  /** Millimetres to a pixel. */
  get scale() {
    return (this.plan?.size[0] ?? 1) / this.image.clientWidth;
  }

  /** @param {Spot} spot */
  placeOf({ hidden, name }) {
    const place = ["cards", this.name, hidden ? "hides" : "shows"];
    return [...place, this.game.keysAt(place).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name];
  }

  /** @param {PointerEvent} start @param {(dx: number, dy: number) => void} move @param {() => void} click */
  drag(start, move, click = () => {}) {
    if (start.button) return;
    this.game.flush(() => this.game.stroke++);
    this.isDragging = true;
    track(start, move, (moved) => {
      this.isDragging = false;
      if (moved)
        this.game.queue
          .then(() => {
            this.game.flush();
            return this.game.queue;
          })
          .then(() => this.game.changed("own"));
      else click();
    });
  }

  /**
   * Acts on a press on the picture: a drag moves the crop, and a click puts a number there.
   * @param {PointerEvent} start
   */
  press(start) {
    const { picture, window } = this.plan ?? {};
    const x = start.offsetX * this.scale;
    const y = start.offsetY * this.scale;
    const shares = (/** @type {Box} */ box, /** @type {number[]} */ ...at) => [
      (at[0] - box.left) / box.width,
      (at[1] - box.top) / box.height,
    ];
    // The digits of a tag stand beside the point that it marks.
    const reach = (/** @type {Spot} */ spot) => Math.hypot(spot.centre[0] - x, spot.centre[1] - y) - 0.45 * spot.points;
    const number = this.plan?.spots.findIndex((spot) => reach(spot) < 0) ?? -1;
    const ring = /** @type {HTMLElement | null | undefined} */ (this.handles.children[number]?.querySelector(".ring"));
    if (ring) {
      start.preventDefault();
      ring.focus();
      ring.dispatchEvent(new PointerEvent("pointerdown", start));
      return;
    }
    const isCropped = picture && window && picture.width * picture.height > window.width * window.height + 1;
    const move = (/** @type {number} */ dx, /** @type {number} */ dy) => {
      if (!isCropped || !this.game.get(["cards", this.name, "art"])) return;
      const middle = shares(
        picture,
        window.left + window.width / 2 - dx * this.scale,
        window.top + window.height / 2 - dy * this.scale,
      );
      this.game.type(["cards", this.name, "focus"], middle.map(fraction));
    };
    const at = picture && shares(picture, x, y);
    const isOnPicture = at && at.every((share) => share >= 0 && share <= 1);
    this.drag(
      start,
      move,
      () => isOnPicture && this.game.isAdventure && addNumber(this.game, this.name, at.map(fraction)),
    );
  }

  drawHandles() {
    const { plan } = this;
    const picture = plan?.picture;
    const numbers = picture
      ? plan.spots.map((spot) => (spot.cut ? h("div") : this.handle(spot, picture, plan.size)))
      : [];
    const pieces = picture
      ? piecesOn(this.game, this.name).map((place) => pieceHandle(this, place, picture, plan.size))
      : [];
    keepingFocus(() => this.handles.replaceChildren(...numbers, ...pieces));
  }

  /** @param {Spot} spot @param {Box} picture @param {number[]} size */
  handle(spot, picture, size) {
    const { game } = this;
    const place = this.placeOf(spot);
    const put = (/** @type {number[]} */ at) => {
      spot.at = at.map((share) => Number(fraction(share)));
      holder.style.left = `${(100 * (picture.left + spot.at[0] * picture.width)) / size[0]}%`;
      holder.style.top = `${(100 * (picture.top + spot.at[1] * picture.height)) / size[1]}%`;
    };
    const moveTo = (/** @type {number[]} */ at) => {
      // Numbers that were placed automatically would make way for this one.
      for (const other of this.plan?.spots.filter(({ free }) => free) ?? []) {
        game.type([...this.placeOf(other), "at"], other.at.map(fraction));
        if (other.angle) game.type([...this.placeOf(other), "angle"], other.angle);
        other.free = false;
      }
      put(at);
      game.type([...place, "at"], spot.at);
    };
    const pointerdown = (/** @type {PointerEvent} */ start) => {
      const [x, y] = spot.at;
      this.drag(start, (dx, dy) =>
        moveTo([x + (dx * this.scale) / picture.width, y + (dy * this.scale) / picture.height]),
      );
    };
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step) return;
      event.preventDefault();
      moveTo(spot.at.map((share, axis) => share + step[axis] / 100));
    };
    const focus = () => {
      if (this.spot === spot.name) return;
      this.spot = spot.name;
      for (const other of this.handles.children)
        other.classList.toggle("chosen", other === holder || other.matches(".piece"));
      this.drawTools();
    };
    const label = t(spot.hidden ? "hidden_spot" : "shown_spot", { card: cardName(game, spot.name) });
    const ring = button("", () => ring.focus(), {
      class: "ring",
      "aria-label": label,
      title: label,
      "data-focus": `spot ${spot.name}`,
      pointerdown,
      keydown,
      focus,
    });
    // The grip stands above the number. Pulled away it makes it larger, and swung round it turns it.
    const pull = (/** @type {PointerEvent} */ start) => {
      const { x, y, width, height } = ring.getBoundingClientRect();
      const across = start.clientX - x - width / 2;
      const down = start.clientY - y - height / 2;
      this.drag(start, (dx, dy) => {
        const angle = Math.round((Math.atan2(across + dx, -down - dy) * 180) / Math.PI / 5) * 5;
        const points = Math.round((spot.points * Math.hypot(across + dx, down + dy)) / Math.hypot(across, down));
        holder.style.rotate = `${angle}deg`;
        game.type([...place, "angle"], angle || null);
        game.type([...place, "size"], Math.min(40, Math.max(4, points)));
      });
    };
    const grip = h("i", { class: "grip", title: t("grip"), pointerdown: pull });
    const holder = h(
      "div",
      { class: `handle ${this.spot === spot.name ? "chosen" : ""}`, style: `rotate:${spot.angle}deg` },
      ring,
      grip,
    );
    put(spot.at);
    return holder;
  }

  /** @param {string} label @param {(string | number)[]} place @param {number} value @param {number[]} range least, most, step, and the value that needs no writing */
  slider(label, place, value, [min, max, step, usual]) {
    const input = () => this.game.type(place, Number(range.value) === usual ? null : range.value);
    const range = h("input", { type: "range", min, max, step, value, input, "data-focus": `slider ${label}` });
    return labelled(label, range);
  }

  drawTools() {
    const { game, name } = this;
    const spot = this.plan?.spots.find((each) => each.name === this.spot);
    const card = ["cards", name];
    const hasArt = game.get([...card, "art"]) || game.state.gallery[name];
    const canCrop = hasArt && (game.get([...card, "layout"]) ?? (game.isAdventure ? "" : "clue")) !== "clue";
    const enlarge = () => {
      const sides = [game.faceUrl(name), game.faceUrl(name, "back")].filter(Boolean);
      dialog(
        game.titleOf(name),
        h(
          "div",
          { class: "large" },
          sides.map((src) => h("img", { src, alt: game.titleOf(name) })),
        ),
      ).classList.add("wide");
    };
    const actions = h(
      "div",
      { class: "row tight" },
      !hasArt &&
        button(t("add_picture"), () =>
          chooseFiles({ accept: "image/*,.heic" }, ([file]) => attach(game, [...card, "art"], file)),
        ),
      button(t("library"), () => findPicture(game, card), { "data-focus": "library" }),
      game.isAdventure && button(t("add_number"), () => addNumber(game, name, null), { "data-focus": "add number" }),
      this.plan && button(t("enlarge"), enlarge, { "data-focus": "enlarge" }),
      this.uncrop,
    );
    const sliders = spot
      ? [
          this.slider(t("key_size"), [...this.placeOf(spot), "size"], spot.points, [4, 40, 1, NaN]),
          this.slider(t("key_angle"), [...this.placeOf(spot), "angle"], spot.angle, [-180, 180, 5, 0]),
          flag(game, game.shape, [...this.placeOf(spot), "mirrored"], t("key_mirrored")),
        ]
      : [];
    if (canCrop)
      sliders.push(this.slider(t("key_zoom"), [...card, "zoom"], game.get([...card, "zoom"]) ?? 1, [1, 4, 0.1, 1]));
    const help = h(
      "small",
      { class: "soft" },
      t(!hasArt ? "drop_picture" : game.isAdventure ? "picture_help" : "drop_picture"),
    );
    keepingFocus(() => this.tools.replaceChildren(...sliders, actions, help));
  }
}
