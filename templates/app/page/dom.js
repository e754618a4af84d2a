// Building the page. Users' text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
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

/** @param {Child | Child[]} content @param {() => void} click @param {Record<string, unknown>} attributes */
export const button = (content, click, attributes = {}) =>
  h("button", { type: "button", click, ...attributes }, content);

/** A designer's text, with its emphasis. @param {string} text */
export function prose(text) {
  const marked = text.replace(/\\\*|(?<=\p{Nd})\*(?=\p{Nd})/gu, "\0");
  const parts = marked
    .split(/\*\*([^\s*](?:[^*]*[^\s*])?)\*\*|\*([^\s*](?:[^*]*[^\s*])?)\*/)
    .map((part) => part?.replaceAll("\0", "*"));
  return h(
    "p",
    { class: "prose", dir: "auto" },
    parts.map((part, n) => part && (n % 3 ? h(n % 3 === 1 ? "strong" : "em", {}, part) : part)),
  );
}

/** @param {string} text */
export const plain = (text) => prose(text).textContent ?? "";

/** @param {number} seconds */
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
  finish: "M5 21V4h14l-3 4.5 3 4.5H5",
  button: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  home: "M4 11l8-7 8 7v9H4Z",
  close: "M6 6l12 12M18 6 6 18",
  key: "M7 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM11 12h10v4M17 12v3",
  green: "M4 13l5 5L20 6",
  yellow: "M3 13c3-6 6-5 9-1s6 5 9-1",
  red: "M6 6l12 12M18 6 6 18",
};

/** @param {string} name */
export function icon(name) {
  const holder = h("span", { class: "icon", "aria-hidden": true });
  holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>`;
  return holder;
}

/** Replace the screen, and keep the keyboard's place on it. @param {(Child | Child[])[]} children */
export function show(...children) {
  const focused = document.activeElement?.getAttribute("data-focus");
  document.querySelector("main")?.replaceWith(h("main", {}, ...children));
  const again = [...document.querySelectorAll("[data-focus]")].find(
    (element) => element.getAttribute("data-focus") === focused,
  );
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** For screen readers. @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}
