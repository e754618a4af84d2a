// Earlier versions of the game: to look at, and to go back to.
/** @import {Game} from "#studio/game.js" */
import { settings, t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { ask, complain } from "#studio/server.js";

/** @param {string} line of a diff */
function shown(line) {
  if (/^(---|@@)/.test(line)) return h("hr");
  if (line.startsWith("+++")) return h("b", {}, line.split("/").at(-1));
  return h(line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span", {}, line.slice(1));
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
  const look = async (/** @type {number} */ time) => {
    choices.forEach((choice, n) => (choice.ariaPressed = String(versions[n].time === time)));
    const { lines } = await ask(game.url("versions", { time }));
    if (!lines.length) return detail.replaceChildren(h("p", {}, t("version_same")));
    detail.replaceChildren(
      h("p", {}, t("version_differs")),
      h("div", { class: "difference", tabindex: 0 }, lines.map(shown)),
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
