// Choosing a picture from the library (studio/library.py).
/** @import {Game, Place} from "#studio/game.js" */
import { t } from "#app/device/settings.js";
import { dialog } from "#app/page/dialogs.js";
import { button, h } from "#app/page/dom.js";
import { ask, complain } from "#studio/server.js";

/**
 * Lets the user choose a card's picture from the library. Its name becomes the words for a screen reader.
 * @param {Game} game @param {Place} card
 */
export function findPicture(game, card) {
  const choose = async (/** @type {string} */ code, /** @type {string} */ name) => {
    box.close();
    const file = new File([await (await fetch(`library/${code}.svg`)).blob()], `${name}.svg`);
    const edits = [
      { do: "attach", place: [...card, "art"], name: file.name },
      { do: "set", place: [...card, "alt"], value: name },
    ];
    await game.edit(edits, { file });
  };
  const search = async () => {
    const words = field.value;
    /** @type {{found: {code: string, name: string}[]}} */
    const { found } = await ask(`library?${new URLSearchParams({ words })}`);
    const pictures = found.map(({ code, name }) =>
      button(h("img", { src: `library/${code}.svg`, alt: name }), () => choose(code, name), { title: name }),
    );
    if (words === field.value) shelf.replaceChildren(...(found.length ? pictures : [t("library_none")]));
  };
  const input = () => search().catch(complain);
  const field = h("input", { type: "search", "aria-label": t("library"), autofocus: true, input });
  const shelf = h("div", { class: "library" });
  const box = dialog(t("library"), field, shelf, h("small", { class: "soft" }, "OpenMoji, CC BY-SA 4.0"));
  input();
}
