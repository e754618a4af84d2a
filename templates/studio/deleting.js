// Before a thing goes, the designer is told what depends on it.
/** @import {Game, Place} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { message } from "#app/page/dialogs.js";
import { h } from "#app/page/dom.js";
import { bearingsOf, follow } from "#studio/following.js";
import { placeName } from "#studio/names.js";
import { ask, complain } from "#studio/server.js";

/**
 * Removes a card or another part, after showing what depends on it.
 * @param {Game} game @param {Place} place @param {string} title
 */
export async function remove(game, place, title) {
  game.flush();
  await game.queue;
  /** @type {{place: Place, is_condition: boolean}[] | undefined} */
  const dependents = (await ask(game.url("dependents", { of: JSON.stringify({ place }) })).catch(complain))?.dependents;
  if (!dependents) return;
  const bearings = bearingsOf(place, game.data);
  const go = async () => {
    const now = follow(place, bearings, game.data); // it may have moved while the question stood
    if (now && (await game.edit([{ do: "remove", place: now }])) !== null)
      document.getElementById("announcer")?.replaceChildren(h("p", { class: "toast" }, t("deleted", { card: title })));
  };
  if (!dependents.length) return go();
  const list = (/** @type {boolean} */ ofConditions) => {
    const own = dependents.filter((each) => each.is_condition === ofConditions);
    const items = own.map((each) => h("li", {}, placeName(game, each.place)));
    return own.length
      ? [h("p", {}, t(ofConditions ? "depends_condition" : "depends_mention")), h("ul", {}, items)]
      : [];
  };
  message(
    t("sure_delete", { what: title }),
    [...list(true), ...list(false)],
    [
      [t("remove"), go],
      [t("cancel"), () => {}],
    ],
  );
}

/**
 * Asks whether the whole game is to be deleted, and then deletes it.
 * @param {Game} game
 */
export function removeGame(game) {
  const go = () => ask(game.url("delete"), {}).then(() => (location.hash = ""), complain);
  const title = t("sure_delete", { what: String(game.get(["title"]) ?? "") });
  message(
    title,
    [h("p", {}, t("delete_game_about"))],
    [
      [t("remove"), go],
      [t("cancel"), () => {}],
    ],
  );
}
