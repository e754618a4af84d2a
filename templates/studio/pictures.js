// Files that the user chooses, drops or pastes.
/** @import {Game, Place} from "#studio/game.js" */
import { h } from "#app/page/dom.js";

const PICTURE = /\.(png|jpe?g|webp|svg|gif|bmp|hei[cf]|tiff?|avif)$/i;

/**
 * Lets the user choose files from her computer.
 * @param {Record<string, unknown>} attributes @param {(files: File[]) => void} then
 */
export function chooseFiles(attributes, then) {
  const input = h("input", {
    type: "file",
    ...attributes,
    change: () => input.files?.length && then([...input.files]),
  });
  input.click();
}

/**
 * Uploads a file, and writes its path at a place in the source.
 * @param {Game} game @param {Place} place @param {File} file
 */
export const attach = (game, place, file) => game.edit([{ do: "attach", place, name: file.name }], { file });

/**
 * Uploads pictures into a clue deck's gallery, as one step to undo.
 * @param {Game} game @param {File[]} files
 */
export async function addToGallery(game, files) {
  const group = crypto.randomUUID();
  const pictures = files.filter(({ name }) => files.length === 1 || (PICTURE.test(name) && !name.startsWith(".")));
  for (const file of pictures.sort((a, b) => a.name.localeCompare(b.name)))
    await game.edit([{ do: "picture", name: file.name }], { file, group });
}

/** @type {WeakMap<File, string>} where each dropped file lay */
export const paths = new WeakMap();

/** @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((got, failed) => /** @type {FileSystemFileEntry} */ (entry).file(got, failed));
    paths.set(file, entry.fullPath.slice(1));
    return [file];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {File[]} */ const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */ const entries = await new Promise((got, failed) =>
      reader.readEntries(got, failed),
    );
    if (!entries.length) return files;
    for (const each of entries) files.push(...(await filesIn(each)));
  }
}

/**
 * Lets files, or a folder, be dropped on an element.
 * @param {HTMLElement} element @param {(files: File[], folder: string, target: Element) => void} then `folder` is its name, if one was dropped
 */
export function takesDrops(element, then) {
  element.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && element.classList.add("dropping"),
  );
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", async ({ dataTransfer, target }) => {
    element.classList.remove("dropping");
    const entries = [...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const folder = entries.find((entry) => entry.isDirectory);
    const files = folder ? (await Promise.all(entries.map(filesIn))).flat() : [...(dataTransfer?.files ?? [])];
    if (files.length) then(files, folder?.name ?? "", /** @type {Element} */ (target));
  });
}
