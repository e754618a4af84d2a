// The report's moving parts: the graphs, the findings and the card faces.
/** @import {Shared} from "#app/rules/types.js" */
/** @import {CardFacts} from "#report/explorer.js" */
/** @import {Finding} from "#report/findings.js" */
import { phrasebooks, settings } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { aspectOf, face, shareFaces } from "#app/page/faces.js";
import { Explorer, allWords, matches } from "#report/explorer.js";
import { findingView } from "#report/findings.js";

/**
 * @typedef {{faces?: Record<string, string>, shared?: Shared, cards: CardFacts[], findings: Finding[],
 *   graphs: Record<string, string>, phrases: object}} Data
 */

/**
 * Keeps the reader's place through a reload, such as `serve` makes after each save.
 * @param {Explorer} explorer @param {(view: string) => void} change
 */
function keepPlace(explorer, change) {
  const key = `lockwright:report:${location.pathname}`;
  const folds = [...document.querySelectorAll("details")];
  const nameOf = (/** @type {Element} */ fold) => fold.id || fold.parentElement?.querySelector("h3")?.textContent;
  history.scrollRestoration = "manual";
  addEventListener("pagehide", () => {
    const box = explorer.moved && explorer.svg?.getAttribute("viewBox");
    const open = folds.filter((fold) => fold.open).map((fold) => [nameOf(fold), fold.dataset.play]);
    sessionStorage.setItem(
      key,
      JSON.stringify({ top: scrollY, sought: explorer.field.value, view: explorer.view, box, open }),
    );
  });
  const kept = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (!kept) return;
  explorer.field.value = kept.sought;
  change(kept.view);
  explorer.search(false);
  const [x, y, width, height] = kept.box ? kept.box.split(" ").map(Number) : [];
  if (kept.box) explorer.look({ x, y, width, height });
  const open = new Map(kept.open);
  for (const fold of folds) {
    fold.open = open.has(nameOf(fold));
    if (open.get(nameOf(fold))) fold.dataset.play = open.get(nameOf(fold));
  }
  scrollTo(0, kept.top);
}

/**
 * Starts the report with the data that is packed into its page.
 * @param {Data} data
 */
export function launch({ faces = {}, shared, cards, findings, graphs, phrases }) {
  Object.assign(phrasebooks, phrases);
  settings.language = "en";
  if (shared) shareFaces(shared);
  const views = graphs.puzzles ? ["puzzles", "cards"] : ["cards"];
  const change = (/** @type {string} */ view) => explorer.show(views, view, graphs[view] ?? "", cards);
  const enlarge = (/** @type {string} */ name) => {
    const card = cards.filter((each) => each.name === name)[0];
    const large =
      faces[name] && h("div", { class: "enlarged", style: `--aspect:${aspectOf(faces[name])}` }, face(faces[name]));
    const locate = () => {
      box.close();
      if (!explorer.nodes.some((node) => node.dataset.card === name)) change("cards");
      explorer.element.scrollIntoView();
      explorer.choose(name, true);
    };
    const box = dialog(
      `${card.label} ${card.title}`,
      large,
      h("div", { class: "row" }, button("Show in the graph", locate)),
    );
  };
  const figures = cards.map(({ name, label, title, rate, weakness }) =>
    h(
      "figure",
      {},
      faces[name] && button(face(faces[name]), () => enlarge(name), { "aria-label": `Enlarge ${label} ${title}` }),
      h(
        "figcaption",
        {},
        `${label} ${title}`,
        rate && h("span", {}, rate),
        weakness && h("b", { class: "bad" }, `Hard: ${weakness}`),
      ),
    ),
  );
  const sought = (/** @type {string} */ text) =>
    figures.forEach((figure, n) => figure.classList.toggle("faded", !matches(text, allWords(cards[n]))));
  const explorer = new Explorer({ choose: enlarge, change, sought });
  document.getElementById("graph")?.append(explorer.element);
  document.getElementById("faces")?.append(...figures);
  document
    .getElementById("findings")
    ?.append(...findings.map((each) => findingView(each, cards, (position) => explorer.mark(position))));
  change(views[0]);
  try {
    keepPlace(explorer, change);
  } catch {
    // Storage is refused. The report is whole without it.
  }
}
