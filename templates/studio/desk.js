// An open game: the bar, the tabs, and what each of them shows.
/** @import {Position} from "#report/explorer.js" */
/** @import {Finding} from "#report/findings.js" */
/** @import {Game, Place, Rebuild} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { Deck } from "#studio/deck.js";
import { TAB } from "#studio/game.js";
import { Inspector } from "#studio/inspector.js";
import { GameMap } from "#studio/map.js";
import { addToGallery, attach } from "#studio/pictures.js";
import { Play } from "#studio/play.js";
import { QuestionsTab, hasQuestions } from "#studio/questions/lesson.js";
import { Settings } from "#studio/settings.js";
import { Share } from "#studio/share.js";
import { Source } from "#studio/source.js";
import { Translation } from "#studio/translation.js";
import { Unsaved } from "#studio/unsaved.js";
import { FindingList, verdictText } from "#studio/verdict.js";
import { showVersions } from "#studio/versions.js";

const WITH_CARD = ["cards", "map"];

const isTyping = () =>
  document.activeElement?.matches("textarea, input:not([type=checkbox], [type=range], [type=color])");

/** The screen of an open game, with its bar, its tabs and its verdict. */
export class Desk {
  /** @param {Game} game @param {Record<string, string[]>} choices for printing */
  constructor(game, choices) {
    this.game = game;
    this.panes = {
      cards: new Deck(game),
      questions: new QuestionsTab(game),
      map: new GameMap(game),
      game: new Settings(game),
      translate: new Translation(game),
      play: new Play(game),
      share: new Share(game, choices),
      text: new Source(game),
    };
    const on = {
      mark: (/** @type {Position | null} */ at) => this.mark(at),
      open: (/** @type {Finding} */ finding) => this.openFinding(finding),
      showField: (/** @type {Place} */ place) => this.showField(place),
    };
    this.findings = new FindingList(game, false, on);
    this.inspector = new Inspector(game, new FindingList(game, true, on), (card) => {
      this.panes.play.from = card;
      this.open("play");
    });
    /** @type {keyof Desk["panes"]} */ this.tab = "cards";
    this.tabs = Object.keys(this.panes).map((tab) =>
      button(t(`tab_${tab}`), () => this.open(/** @type {Desk["tab"]} */ (tab)), { class: "quiet", "data-tab": tab }),
    );
    this.title = h("h1", { dir: "auto" });
    this.pill = h("span", { id: "verdict", role: "status" });
    const stepper = (/** @type {string} */ way) =>
      button(icon(way), () => this.undoOrRedo(way), { class: "round", "aria-label": t(way), title: t(way) });
    const versions = button(icon("versions"), () => showVersions(game), {
      class: "round",
      "aria-label": t("versions"),
      title: t("versions"),
    });
    this.unsaved = new Unsaved(game);
    this.undo = stepper("undo");
    this.redo = stepper("redo");
    const home = h("a", { class: "button round", href: "#", "aria-label": t("home"), title: t("home") }, icon("home"));
    this.pane = h("div", { class: "pane" });
    const work = h(
      "div",
      { class: "work" },
      h("div", { class: "left" }, this.pane, this.findings.element),
      this.inspector.element,
    );
    show(
      "desk",
      h(
        "header",
        { class: "bar" },
        home,
        this.title,
        h("nav", {}, this.tabs),
        this.undo,
        this.redo,
        versions,
        this.pill,
      ),
      this.unsaved.element,
      work,
    );
    this.listen();
    game.changed = (how) => this.update(how);
    const kept = history.state?.game === game.key && history.state;
    const hasPuzzles = game.cards.some((name) =>
      ["from", "solutions", "hides"].some((key) => game.get(["cards", name, key])),
    );
    game.selected = kept ? kept.card : "";
    this.open(kept ? kept.tab : hasPuzzles ? "map" : "cards");
  }

  /** @param {Desk["tab"]} tab */
  open(tab) {
    this.game.flush();
    this.tab = tab;
    this.pane.replaceChildren(this.panes[tab].element);
    for (const each of this.tabs) each.ariaPressed = String(each.dataset.tab === tab);
    this.update("all");
  }

  /** @param {string} way */
  undoOrRedo(way) {
    if (document.activeElement?.matches("input, textarea")) /** @type {HTMLElement} */ (document.activeElement).blur();
    this.game.edit([{ do: way }]);
  }

  /** @param {Finding} finding */
  openFinding({ card, file, line }) {
    if (card) this.game.selected = card;
    else this.panes.text.goTo(file, line);
    this.open(!card ? "text" : WITH_CARD.includes(this.tab) ? this.tab : "cards");
  }

  /**
   * Opens the form that has a place, and puts the focus on its field, or on the nearest that there is.
   * @param {Place} place
   */
  showField(place) {
    const { game } = this;
    const isOnCard = place[0] === "cards" && place.length > 1;
    const keys = place.map((_, n) => place.slice(0, n + 1).join(".")).reverse();
    const fieldAt = (/** @type {string} */ key) =>
      document.querySelector(
        ["", ".", " "].map((next) => `[data-focus${next && "^"}="${CSS.escape(key + next)}"]`).join(),
      );
    if (isOnCard) game.selected = String(place[1]);
    for (const key of keys) game.unfolded.add(key);
    const tab = !isOnCard ? "game" : WITH_CARD.includes(this.tab) ? this.tab : "cards";
    this.open(tab);
    if (!fieldAt(keys[0])) {
      for (const key of [...keys, ""]) game.unfolded.add(`${key} more`);
      this.open(tab);
    }
    const field = keys.map(fieldAt).find(Boolean);
    if (!(field instanceof HTMLElement)) return;
    field.scrollIntoView({ block: "center" });
    field.focus();
    (field.closest(".field") ?? field).classList.add("pointed-at");
  }

  /** @param {Position | null} position */
  mark(position) {
    this.panes.map.mark(position);
    if (position && this.tab !== "map") this.open("map");
    else if (position) this.panes.map.update();
  }

  /** @param {Rebuild} how */
  update(how) {
    const { game } = this;
    const { data, undo, redo, review } = game.state;
    const fault = !data && review.findings[0];
    // A form that is being typed in stays, even while a file cannot be read.
    if (!data && this.tab !== "text" && !isTyping())
      return fault ? this.openFinding({ ...fault, card: "" }) : this.open("text");
    if (data && !game.cards.includes(game.selected) && game.selected !== (game.cards[0] ?? ""))
      [game.selected, how] = [game.cards[0] ?? "", "all"];
    if (how) history.replaceState({ game: game.key, tab: this.tab, card: game.selected }, "");
    document.title = this.title.textContent = String(game.get(["title"]) ?? "Lockwright");
    const text = verdictText(game);
    if (this.pill.textContent !== text) Object.assign(this.pill, { textContent: text, className: game.verdict });
    this.undo.disabled = !undo.includes(TAB) && !game.isBusy;
    this.redo.disabled = !redo.includes(TAB);
    this.unsaved.update();
    this.offerTabs(Boolean(data));
    this.findings.element.hidden = ["play", "share"].includes(this.tab);
    this.findings.update();
    if (!data && this.tab !== "text") return;
    this.panes[this.tab].update(how);
    if (WITH_CARD.includes(this.tab)) this.inspector.update(how);
    else this.inspector.element.hidden = true;
  }

  /**
   * Enables the tabs that can be used. While a file cannot be read, only its text can be opened.
   * @param {boolean} isReadable
   */
  offerTabs(isReadable) {
    for (const tab of this.tabs) {
      tab.disabled = !isReadable && tab.dataset.tab !== "text";
      tab.hidden = tab.dataset.tab === "questions" && !(isReadable && hasQuestions(this.game));
    }
  }

  listen() {
    const { game } = this;
    const { signal } = game.closed;
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if (key === "s") event.preventDefault(); // it is saved already
      if ((key !== "z" && key !== "y") || document.querySelector("dialog") || isTyping()) return;
      event.preventDefault();
      this.undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    const paste = (/** @type {ClipboardEvent} */ event) => {
      const files = [...(event.clipboardData?.files ?? [])];
      const text = event.clipboardData?.getData("text/plain");
      // A word processor puts a picture of the words beside them.
      if (
        !files.length ||
        !WITH_CARD.includes(this.tab) ||
        (text && document.activeElement?.matches("input, textarea"))
      )
        return;
      event.preventDefault();
      if (game.isAdventure) attach(game, ["cards", game.selected, "art"], new File([files[0]], `${game.selected}.png`));
      else addToGallery(game, files);
    };
    addEventListener("keydown", keydown, { signal });
    addEventListener("paste", paste, { signal });
    addEventListener("focusout", () => game.state.data || setTimeout(() => this.update("")), { signal });
  }
}
