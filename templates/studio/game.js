// The open game as this page knows it. Every edit goes to the server at once, in order, and comes back as news.
/** @import {CardFacts} from "#report/explorer.js" */
/** @import {Finding} from "#report/findings.js" */
import { Problem, ask, complain } from "#studio/server.js";

/**
 * @typedef {(string | number)[]} Place such as ["cards", "door", "solutions", 0]
 * @typedef {{kind: string, about: string, usual: string, keys: Record<string, Shape>, item: Shape | null, names: string,
 *   choices: string[], commas: boolean, mentions: boolean, model: string}} Shape see editing/shapes.py
 * @typedef {{verdict: string, summary: string, findings: Finding[], errors?: number, proved: boolean, cards?: CardFacts[],
 *   front?: Record<string, string>, back?: Record<string, string>}} Review
 * @typedef {{tick: number, revision: number, epoch: number, author: string, version: string, undo: boolean, redo: boolean,
 *   data: any, game: string, folder: string, files: string[], media: string[], languages: string[],
 *   gallery: Record<string, string>, review: Review}} State
 * @typedef {{do: string} & Record<string, unknown>} Edit
 * @typedef {"" | "own" | "all"} Rebuild whether forms must be made anew; with "own", what is being typed stays
 */

const AUTHOR = crypto.randomUUID();
const PAUSE = 30; // milliseconds after a key, before it is sent

export class Game {
  /** @param {string} key @param {Record<string, Shape>} shapes @param {State} state */
  constructor(key, shapes, state) {
    this.key = key;
    this.shapes = shapes;
    this.state = state;
    this.selected = "";
    this.online = true;
    /** @type {(rebuild: Rebuild) => void} */ this.changed = () => {};
    /** @type {Map<string, CardFacts>} as last known */ this.facts = new Map();
    /** @type {Record<"front" | "back", Record<string, string>>} as last drawn */ this.faces = { front: {}, back: {} };
    /** @type {Set<string>} */ this.unfolded = new Set();
    /** @type {Map<string, string[]>} the further keys that each form last showed outside "More" */ this.inView =
      new Map();
    /** @type {Map<string, Edit>} typed, and not yet sent */ this.drafts = new Map();
    /** @type {Promise<unknown>} */ this.queue = Promise.resolve();
    this.sending = this.foreign = this.stroke = this.timer = 0;
    this.closed = new AbortController();
    this.take(state);
    addEventListener("focusin", () => this.flush(() => this.stroke++), { signal: this.closed.signal });
    addEventListener("beforeunload", (event) => this.isBusy && event.preventDefault(), { signal: this.closed.signal });
  }

  /** @param {string} path @param {Record<string, string | number>} query */
  url(path, query = {}) {
    return `games/${this.key}/${path}?${new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)]))}`;
  }

  get shape() {
    return this.shapes[this.isAdventure ? "escape" : "deduction"];
  }

  get isAdventure() {
    return this.state.game !== "deduction";
  }

  get isBusy() {
    return this.sending + this.drafts.size > 0;
  }

  /** Never a verdict on anything but what the page shows. */
  get verdict() {
    return !this.online ? "offline" : this.isBusy ? "checking" : this.state.review.verdict;
  }

  /** @returns {string[]} */
  get cards() {
    const written = this.keysAt(["cards"]);
    const known = new Set(written.map((name) => name.toLowerCase()));
    const pictures = Object.keys(this.state.gallery).filter((name) => !known.has(name.toLowerCase()));
    // A picture must not move to the front when it gets its first tag.
    return this.get(["gallery"]) ? [...written, ...pictures].sort() : written;
  }

  /** @param {Place} place @returns {any} */
  get(place) {
    return place.reduce(
      (value, step) => (value && typeof value === "object" && Object.hasOwn(value, step) ? value[step] : undefined),
      this.state.data,
    );
  }

  /** @param {Place} place */
  keysAt(place) {
    const value = this.get(place);
    return value && typeof value === "object" ? Object.keys(value) : [];
  }

  /** @param {string} name */
  titleOf(name) {
    const title = this.get(["cards", name, "title"]);
    return typeof title === "string" ? title.replace(/\*/g, "") : name;
  }

  /** @param {string} name @param {"front" | "back"} side */
  faceUrl(name, side = "front", form = "svg") {
    return Object.hasOwn(this.faces[side], name) ? `games/${this.key}/face/${this.faces[side][name]}.${form}` : "";
  }

  /** @param {State} news */
  take(news) {
    const before = this.state;
    if (news.tick < before.tick) return;
    this.state = { ...before, ...news };
    const { cards, front, back } = news.review;
    if (cards) this.facts = new Map(cards.map((card) => [card.name, card]));
    this.faces = { front: { ...this.faces.front, ...front }, back: back ?? this.faces.back };
    const isForeign = news.version !== before.version && news.author !== AUTHOR;
    if (isForeign) this.foreign++;
    const hasOtherFiles = String(this.state.media) !== String(before.media);
    this.changed(isForeign ? "all" : news.epoch !== before.epoch || hasOtherFiles ? "own" : "");
  }

  async follow() {
    while (!this.closed.signal.aborted) {
      try {
        const news = await ask(
          this.url("state", { tick: this.online ? this.state.tick : -1, revision: this.state.revision }),
          undefined,
          this.closed.signal,
        );
        this.online = true;
        this.take(news);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (this.closed.signal.aborted) return;
        this.online = false;
        this.changed("");
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  close() {
    this.flush();
    this.changed = () => {};
    this.closed.abort();
  }

  /** For typing and dragging: the forms stay as they are, and the whole stroke is one step to undo. @param {string} key @param {Edit} edit */
  draft(key, edit) {
    const wasBusy = this.isBusy;
    this.drafts.set(key, { ...edit, foreign: this.drafts.get(key)?.foreign ?? this.foreign });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.queue.then(() => this.flush()), PAUSE);
    if (!wasBusy) this.changed("");
  }

  /** @param {Place} place @param {unknown} value */
  type(place, value) {
    this.draft(JSON.stringify(place), { do: "set", place, value });
  }

  /** @param {() => void} [then] */
  flush(then) {
    const edits = [...this.drafts.values()];
    this.drafts.clear();
    const seen = Math.min(...edits.map(({ foreign }) => Number(foreign)));
    if (edits.length) this.send(edits, { typed: true, group: `${AUTHOR} ${this.stroke}` }, seen);
    then?.();
  }

  /** @param {Edit[]} edits @param {{group?: string, file?: Blob}} how @returns {Promise<string | null>} the name of what was added; null if refused */
  edit(edits, how = {}) {
    this.flush(() => this.stroke++);
    return this.send(edits, how, this.foreign);
  }

  /** @param {Place} place @param {unknown} value */
  set(place, value) {
    return this.edit([{ do: "set", place, value }]);
  }

  /** @param {Edit[]} edits @param {{typed?: boolean, group?: string, file?: Blob}} how @param {number} seen other people's changes, when it was made */
  send(edits, { file, ...how }, seen) {
    this.sending++;
    this.changed("");
    const sent = this.queue.then(async () => {
      const request = {
        ...how,
        edits,
        author: AUTHOR,
        card: this.selected,
        version: seen === this.foreign ? this.state.version : "",
      };
      try {
        const { name, state } = await (file
          ? ask(this.url("upload", { request: JSON.stringify(request) }), file)
          : ask(this.url("edit"), request));
        this.sending--;
        this.take(state);
        return /** @type {string} */ (name);
      } catch (error) {
        this.sending--;
        this.changed("all");
        complain(error, how.typed ? edits.flatMap(({ value, text }) => value ?? text ?? []).join("\n") : "");
        return null;
      } finally {
        this.changed("");
      }
    });
    return (this.queue = sent);
  }

  /** @param {string} name */
  select(name) {
    this.flush();
    this.selected = name;
    this.changed("all");
  }
}
