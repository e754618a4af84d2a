// The way in: the address says which game is open.
/** @import {Format} from "#studio/game.js" */
import { phrasebooks, recall, settings } from "#app/device/settings.js";
import { showComposer } from "#studio/compose.js";
import { Desk } from "#studio/desk.js";
import { Game } from "#studio/game.js";
import { showHome } from "#studio/home.js";
import { addToGallery } from "#studio/pictures.js";
import { ask, complain } from "#studio/server.js";

/**
 * Starts the studio with the data that is packed into its page.
 * @param {{phrases: object, format: Format, choices: Record<string, string[]>}} given
 */
export function launch({ phrases, format, choices }) {
  Object.assign(phrasebooks, phrases);
  const spoken = navigator.languages.map((code) => code.split("-")[0]).find((code) => code in phrasebooks);
  document.documentElement.lang = settings.language = recall("studio language") ?? spoken ?? "en";
  /** @type {Game | null} */ let game = null;
  /** @type {File[]} dropped on the first page, for the game that is about to open */ let dropped = [];
  const enter = (/** @type {string} */ key, /** @type {File[]} */ pictures = []) => {
    dropped = pictures;
    location.hash = key;
  };
  const route = async () => {
    const key = location.hash.slice(1);
    // The open game goes on working until the next screen is there.
    const left = game;
    try {
      if (!key || key === "questions") {
        await (key ? showComposer(enter) : showHome(enter));
        return left?.close();
      }
      const state = await ask(`games/${encodeURIComponent(key)}/state`);
      if (key !== location.hash.slice(1)) return;
      game?.close();
      new Desk((game = new Game(key, format, state)), choices);
      game.follow();
      await addToGallery(game, dropped.splice(0));
    } catch (error) {
      complain(error);
      if (left && !left.closed.signal.aborted) history.replaceState(null, "", `#${left.key}`);
      else if (key) location.hash = "";
    }
  };
  addEventListener("hashchange", route);
  // A double click does a thing once, and a picture that misses its mark does not replace the page.
  addEventListener(
    "click",
    (event) =>
      event.detail > 1 &&
      event.target instanceof Element &&
      event.target.closest("button:not(.round, .round-key, .finding *), .small") &&
      event.stopPropagation(),
    true,
  );
  for (const name of ["dragover", "drop"])
    addEventListener(
      name,
      (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
  route();
}
