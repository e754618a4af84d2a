// Building the page. Users' text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an HTML element. An attribute that is a function becomes the listener for the event of its name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, unknown>} attributes functions become listeners @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, /** @type {EventListener} */ (value));
    else if (name.startsWith("aria-") || (value !== false && value !== undefined))
      element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * Makes a button that does not submit a form.
 * @param {Child | Child[]} content @param {() => void} click @param {Record<string, unknown>} attributes
 */
export const button = (content, click, attributes = {}) =>
  h("button", { type: "button", click, ...attributes }, content);

/**
 * Returns a time as minutes and seconds, such as 3:05, without its sign.
 * @param {number} seconds
 */
export function minutes(seconds) {
  const whole = Math.floor(Math.abs(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @type {Record<string, string>} */
const ICONS = {
  play: "M7 4l13 8-13 8Z",
  pause: "M8 5v14M16 5v14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6Z",
  code: "M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  machine: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM12 2v4M12 18v4M2 12h4M18 12h4M5 5l3 3M16 16l3 3M19 5l-3 3M8 16l-3 3",
  penalty: "M6 3h12M6 21h12M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18",
  hidden: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM15 15l6 6",
  log: "M5 3h14v18H5ZM9 8h6M9 12h6M9 16h3",
  take: "M7 3h10v18H7ZM12 9v6M9 12h6",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h4",
  plus: "M12 5v14M5 12h14",
  finish: "M5 21V4h14l-3 4.5 3 4.5H5",
  button: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  home: "M4 11l8-7 8 7v9H4Z",
  close: "M6 6l12 12M18 6 6 18",
  stop: "M6 6h12v12H6Z",
  notes: "M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4",
  pen: "M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4",
  rub_out: "M3 16 14 5l6 6-9 9H7ZM8 11l6 6M12 20h9",
  speak: "M4 9h4l5-4v14l-5-4H4ZM17 9c2 2 2 4 0 6",
  how_to: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19v1",
  discard_pile: "M8 3h12v15H8ZM4 7v14h12M11 8l6 6M17 8l-6 6",
  backs: "M3 6h10v15H3ZM9 6V3h12v15h-8M8 11v5",
  lay_out: "M2 5h10v14H2ZM12 5h10v14H12Z",
  versions: "M4 12a8 8 0 1 0 3-6M6 2v5h5M12 8v5l3 2",
  zoom_in: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM15 15l6 6M7 10h6M10 7v6",
  zoom_out: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM15 15l6 6M7 10h6",
  turn_round: "M20 12a8 8 0 1 1-3-6M18 2v5h-5",
  flip: "M8 3h8v11H8ZM5 12c-6 6 4 8 11 7M13 16l3 3-3 3M19 12c3 2 3 4 1 5",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  key: "M7 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM11 12h10v4M17 12v3",
  green: "M4 13l5 5L20 6",
  yellow: "M3 13c3-6 6-5 9-1s6 5 9-1",
  red: "M6 6l12 12M18 6 6 18",
};

/**
 * Makes one of the app's icons, which screen readers pass over.
 * @param {string} name
 */
export function icon(name) {
  const holder = h("span", { class: "icon", "aria-hidden": true });
  holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>`;
  return holder;
}

/**
 * Rebuilds a part of the page, and keeps the keyboard's place in it.
 * @param {() => void} rebuild
 */
export function keepingFocus(rebuild) {
  const focused = document.activeElement?.getAttribute("data-focus");
  rebuild();
  const again = focused && document.querySelector(`[data-focus="${CSS.escape(focused)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Replaces the screen. Another kind of screen opens at its top.
 * @param {string} kind @param {(Child | Child[])[]} children
 */
export function show(kind, ...children) {
  const old = document.querySelector("main");
  const top = old?.className === kind ? scrollY : 0;
  keepingFocus(() => old?.replaceWith(h("main", { class: kind }, ...children)));
  scrollTo(0, top);
}

/**
 * Saves a file among the user's downloads.
 * @param {string} name @param {Blob} file
 */
export function download(name, file) {
  h("a", { href: URL.createObjectURL(file), download: name }).click();
}

/**
 * Has screen readers say a text.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}
