// Earlier versions of the game: to look at, and to go back to.
/** @import {Game} from "#studio/game.js" */
import { settings, t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { inOwnWords } from "#studio/names.js";
import { ask, complain } from "#studio/server.js";

/**
 * Returns one heading of the account of a change, with its lines.
 * @param {Game} game @param {{title: string, lines: string[]}} section
 */
function shown(game, { title, lines }) {
  const items = lines.map((line) => h("li", {}, inOwnWords(game, line)));
  return h("section", {}, h("h3", {}, title), h("ul", {}, items));
}

/**
 * Shows the game's earlier versions, and what going back to each would change.
 * @param {Game} game
 */
export async function showVersions(game) {
  game.flush();
  await game.queue;
  /** @type {{time: number, reason: string}[] | undefined} */
  const versions = (await ask(game.url("versions")).catch(complain))?.versions;
  if (!versions) return;
  const detail = h(
    "div",
    { class: "stack grow" },
    h("p", { class: "soft" }, t(versions.length ? "versions_about" : "no_versions")),
  );
  let chosen = 0;
  const look = async (/** @type {number} */ time) => {
    choices.forEach((choice, n) => (choice.ariaPressed = String(versions[n].time === time)));
    detail.replaceChildren(h("p", { class: "soft" }, t("working")));
    chosen = time;
    const { is_same, sections } = await ask(game.url("versions", { time }));
    if (chosen !== time) return;
    if (is_same) return detail.replaceChildren(h("p", {}, t("version_same")));
    detail.replaceChildren(
      h("p", {}, t("version_differs")),
      h(
        "div",
        { class: "difference", tabindex: 0 },
        sections.map((/** @type {any} */ section) => shown(game, section)),
      ),
      button(
        t("go_back"),
        () => {
          box.close();
          return game.edit([{ do: "go_back", time }]);
        },
        { class: "primary" },
      ),
    );
  };
  const when = new Intl.DateTimeFormat(settings.language, { dateStyle: "medium", timeStyle: "short" });
  const choices = versions.map(({ time, reason }) =>
    button([h("b", {}, when.format(time)), t(`version_${reason}`)], () => look(time).catch(complain), {
      class: "option",
    }),
  );
  const box = dialog(
    t("versions"),
    h("div", { class: "versions" }, h("div", { class: "stack tight scrolls" }, choices), detail),
  );
  box.classList.add("wide");
}
