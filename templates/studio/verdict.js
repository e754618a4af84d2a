// The verdict in the bar, and the findings: all of them in brief, and a card's own in full.
/** @import {Position} from "#report/explorer.js" */
/** @import {Finding} from "#report/findings.js" */
/** @import {Game, Place} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { findingView, withCode } from "#report/findings.js";
import { inOwnWords, placeName } from "#studio/names.js";
import { scriptButtons } from "#studio/source.js";

/**
 * Returns the few words in the bar that say whether the game is sound.
 * @param {Game} game
 */
export function verdictText({ verdict, state: { review }, isAdventure }) {
  const warnings = review.findings.length - (review.errors ?? 0);
  if (verdict === "errors") return t("verdict_errors", { count: review.errors ?? 0 });
  if (verdict !== "sound") return t(`verdict_${verdict}`);
  return (
    t(isAdventure ? "verdict_sound" : "verdict_playable") +
    (warnings > 0 ? ` · ${t("warnings", { count: warnings })}` : "")
  );
}

/**
 * Whether a finding is about how a file is written, which no form shows.
 * @param {Finding} finding
 */
const isAboutText = ({ rule, form }) =>
  ["syntax", "yaml-slip", "bad-lock", "merge-conflict"].includes(rule) || form === "misplaced";

/** A list of findings: all of them in brief, or those of the chosen card in full. */
export class FindingList {
  /** @param {Game} game @param {boolean} ofCard @param {{mark: (position: Position | null) => void, open: (finding: Finding) => void,
   *   showField: (place: Place) => void}} on */
  constructor(game, ofCard, on) {
    this.game = game;
    this.ofCard = ofCard;
    this.on = on;
    this.shown = "";
    this.element = h("section", {
      class: `findings stack tight ${ofCard ? "own" : "all"}`,
      "aria-label": t(ofCard ? "card_findings" : "findings"),
    });
  }

  update() {
    const { game, element } = this;
    const { findings, proved, verdict, summary } = game.state.review;
    // The last findings stay while new ones are sought, so that the page does not jump. They cannot be acted on.
    const isWaiting = verdict === "checking" && !proved;
    element.inert = isWaiting || game.isBusy;
    const own = findings.filter(({ card }) => !this.ofCard || card === game.selected);
    const key = JSON.stringify([own, !this.ofCard && summary, this.ofCard && game.selected]);
    if (isWaiting && (!this.ofCard || this.shown.endsWith(`${JSON.stringify(game.selected)}]`))) return;
    if (key === this.shown) return;
    if (this.ofCard && element.querySelector("details[open]")) this.on.mark(null);
    this.shown = key;
    element.replaceChildren(...own.map((finding) => (this.ofCard ? this.full(finding) : this.brief(finding))));
    if (!this.ofCard && summary) element.prepend(h("p", { class: "soft" }, inOwnWords(game, summary)));
  }

  /**
   * Returns one of a finding's texts in the studio's words. Faults of the source's text itself keep that text's words.
   * @param {Finding} finding @param {string} text
   */
  worded(finding, text) {
    return isAboutText(finding) || !this.game.state.data ? text : inOwnWords(this.game, text);
  }

  /** @param {Finding} finding */
  brief(finding) {
    const { game } = this;
    const isOnCard = finding.card && game.cards.includes(finding.card);
    const show = () => {
      if (isOnCard) return this.on.open(finding);
      const box = dialog(t("findings"), this.full(finding));
      box.addEventListener(
        "click",
        ({ target }) => target instanceof Element && target.closest(".repair, .to-text") && box.close(),
      );
    };
    return button(
      [
        isOnCard && h("b", {}, game.titleOf(finding.card ?? "")),
        finding.rule === "script-failed" && h("b", {}, t("script_fails")),
        h("span", {}, withCode(this.worded(finding, finding.message))),
      ],
      show,
      { class: `brief ${finding.severity}` },
    );
  }

  /**
   * Makes the button that leads to a finding's field or, for a fault of the text itself, to its line.
   * @param {Finding} finding
   */
  wayTo(finding) {
    const { game } = this;
    const hasField = finding.place.length > 0 && game.state.data && !isAboutText(finding);
    const text = hasField ? placeName(game, finding.place) : t("see_line", { line: finding.line });
    const go = () => (hasField ? this.on.showField(finding.place) : this.on.open({ ...finding, card: "" }));
    return button(text, go, { class: "quiet soft to-text" });
  }

  /** @param {Finding} finding */
  full(finding) {
    const { game } = this;
    const repairs = finding.repairs.map((advice, repair) => {
      const apply = () => {
        const position = game.state.review.findings.findIndex(
          (other) => JSON.stringify(other) === JSON.stringify(finding),
        );
        game.edit([{ do: "repair", revision: game.state.revision, finding: position, repair }]);
      };
      return button(`${t("repair")} ${this.worded(finding, advice)}`, apply, {
        class: `repair ${repair ? "" : "primary"}`,
      });
    });
    const hint = h("p", { class: "remedy" }, withCode(this.worded(finding, finding.hint)), " ", this.wayTo(finding));
    const script =
      finding.rule === "script-failed" && game.state.files.find((file) => finding.file.endsWith(`/${file}`));
    if (script) repairs.push(...scriptButtons(game, script));
    const reworded = {
      ...finding,
      message: this.worded(finding, finding.message),
      cause: this.worded(finding, finding.cause),
      ending: this.worded(finding, finding.ending),
      play: finding.play.map((beat) => ({ ...beat, text: this.worded(finding, beat.text) })),
    };
    return findingView(reworded, [...game.facts.values()], this.on.mark, repairs.length ? repairs : [hint]);
  }
}
