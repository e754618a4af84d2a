// The first page: recent games, starters, samples, and a spreadsheet to import.
import { phrasebooks, remember, settings, t } from "#app/device/settings.js";
import { message } from "#app/page/dialogs.js";
import { button, h, icon, show } from "#app/page/dom.js";
import { keyName, select } from "#studio/names.js";
import { chooseFiles, paths, takesDrops } from "#studio/pictures.js";
import { askName } from "#studio/prompts.js";
import { ask, complain } from "#studio/server.js";

/**
 * @typedef {{title: string, cover: string, path?: string, name?: string}} Box
 * @typedef {{folder: string, recent: Box[], deleted: Box[], samples: Box[], starters: string[]}} Shelf
 */

/**
 * Shows the home page, with the user's games, the starters and the samples.
 * @param {(key: string, pictures?: File[]) => void} enter
 */
export async function showHome(enter) {
  /** @type {Shelf} */ const { folder, recent, deleted, samples, starters } = await ask("shelf");
  const arrive = (
    /** @type {{game: string, doubts: string[]}} */ { game, doubts },
    /** @type {File[]} */ pictures = [],
  ) => {
    enter(game, pictures);
    if (doubts.length)
      message(
        t("import_doubts"),
        doubts.slice(0, 12).map((doubt) => h("p", {}, doubt)),
      );
  };
  const open = (/** @type {object} */ asked, /** @type {File[]} */ pictures = []) =>
    ask("open", asked).then((opened) => arrive(opened, pictures), complain);
  const begin = (/** @type {string} */ starter, /** @type {string} */ title, /** @type {File[]} */ pictures = []) =>
    open({ starter, title, language: settings.language, room: t("first_room") }, pictures);
  const bringSheet = async (/** @type {File} */ file) =>
    arrive(await ask(`import?${new URLSearchParams({ name: file.name })}`, file));
  const bringFolder = async (/** @type {string} */ name, /** @type {File[]} */ files) => {
    const sizes = Object.fromEntries(files.map((file) => [paths.get(file) ?? file.name, file.size]));
    const whole = new Blob([JSON.stringify(sizes), "\n", ...files]);
    arrive(await ask(`import?${new URLSearchParams({ name, folder: "" })}`, whole));
  };
  const option = (/** @type {string} */ name, /** @type {() => void} */ action) =>
    button([h("b", {}, t(name)), h("span", { class: "soft" }, t(`${name}_about`))], action, { class: "option" });
  const box = (/** @type {Box} */ { title, cover, path, name }) =>
    button(
      [
        cover ? h("img", { src: cover, alt: "" }) : h("span", { class: "no-cover" }, icon("key")),
        h("b", { dir: "auto" }, title),
      ],
      () => open(path ? { path } : { sample: name }),
      { class: "game", title: path },
    );
  const section = (/** @type {string} */ title, /** @type {string} */ note, /** @type {HTMLElement[]} */ items) =>
    items.length > 0 &&
    h(
      "section",
      { class: "stack tight", "aria-label": t(title) },
      h("div", { class: "row" }, h("h2", {}, t(title)), h("small", { class: "soft" }, note)),
      h("div", { class: "shelf" }, items),
    );
  const speak = (/** @type {string} */ language) => {
    remember("studio language", (document.documentElement.lang = settings.language = language));
    showHome(enter);
  };
  const ownNames = Object.keys(phrasebooks).map(
    (code) =>
      /** @type {[string, string]} */ ([code, new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code]),
  );
  document.title = "Lockwright";
  show(
    "home",
    h(
      "header",
      { class: "row" },
      h("h1", {}, icon("key"), "Lockwright"),
      h("p", { class: "soft grow" }, t("motto")),
      select(ownNames, settings.language, speak, { "aria-label": t("setting_language"), "data-focus": "language" }),
    ),
    section("your_games", "", recent.map(box)),
    section("new_game", t("kept_in", { folder }), [
      option("compose", () => (location.hash = "questions")),
      ...starters.map((starter) =>
        option(`starter_${starter}`, () =>
          askName(t(`starter_${starter}`), "", (title) => begin(starter, title), keyName("title")),
        ),
      ),
      option("import", () =>
        chooseFiles({ accept: ".csv,.tsv,.xlsx,.xls,.ods" }, ([file]) => bringSheet(file).catch(complain)),
      ),
      option("open_file", () =>
        chooseFiles({ accept: ".lockwright,.zip" }, ([file]) => bringSheet(file).catch(complain)),
      ),
      option("open_folder", () => askName(t("open_folder"), "", (path) => open({ path }), t("folder_path"))),
    ]),
    section("samples", t("samples_about"), samples.map(box)),
    section(
      "deleted_games",
      "",
      deleted.map(({ title, path }) => button(t("bring_back", { title }), () => open({ bring_back: path }))),
    ),
  );
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  takesDrops(main, (files, name) => {
    if (files.some((file) => /\.ya?ml$/i.test(file.name)))
      bringFolder(name || files[0].name.split(".")[0], files).catch(complain);
    else if (name || files[0].type.startsWith("image/")) begin("pictures", name, files);
    else bringSheet(files[0]).catch(complain);
  });
}
