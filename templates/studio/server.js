// Asking the studio's server (studio/routes.py), and telling the user when it refuses.
import { settings, t } from "#app/device/settings.js";
import { closeDialogs, message } from "#app/page/dialogs.js";
import { h } from "#app/page/dom.js";

/** Its message is for the user. */
export class Problem extends Error {}

/** The studio's server cannot be reached. */
export class NoServer extends Problem {}

/**
 * Sends a request to the server, and returns its reply. Throws a Problem if it refuses.
 * @param {string} path @param {object | Blob} [body] @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function ask(path, body, signal) {
  const sent = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const answer = await fetch(path, { ...sent, signal, headers: { "Accept-Language": settings.language } })
    .then((response) => response.json())
    .catch(() => Promise.reject(new NoServer(t("no_server"))));
  if (answer.problem) throw new Problem(answer.problem);
  return answer;
}

/**
 * Shows why a request was refused, with any text that would be lost. Any other error is thrown again.
 * @param {unknown} error @param {string} unsaved text that the user would otherwise lose
 */
export function complain(error, unsaved = "") {
  if (!(error instanceof Problem)) throw error;
  const kept =
    unsaved && h("label", { class: "stack" }, t("not_saved"), h("textarea", { readonly: true, rows: 4 }, unsaved));
  if (!unsaved && document.querySelector(".complaint")) return;
  const box = message(t("not_done"), [h("p", { class: "prose complaint" }, error.message), kept]);
  box.classList.toggle("no-server", error instanceof NoServer && !unsaved);
}

/** Closes the message that says that the studio has stopped, unless it holds text that would be lost. */
export function withdrawComplaint() {
  closeDialogs(".no-server");
}
