// The open game as this page knows it. Every edit goes to the server at once, in order, and comes back as news.
/** @import {CardFacts} from "#report/explorer.js" */
/** @import {Finding} from "#report/findings.js" */
import { Drafts } from "#studio/drafts.js";
import { bearingsOf, follow } from "#studio/following.js";
import { NoServer, Problem, ask, complain, withdrawComplaint } from "#studio/server.js";

/**
 * @typedef {(string | number)[]} Place such as ["cards", "door", "solutions", 0]
 * @typedef {{kind: string, about: string, usual: string, keys: Record<string, Shape>, item: Shape | null, names: string,
 *   choices: string[], media: string, is_long: boolean, commas: boolean, mentions: boolean, defines: boolean,
 *   first: unknown, model: string, in_view: string[], kinds: Record<string, string[]>}} Shape see source/model/shapes.py
 * @typedef {{shapes: Record<string, Shape>, widgets: Record<string, {keys: string[], first: object, moves: boolean}>}} Format
 * @typedef {{verdict: string, summary: string, findings: Finding[], errors?: number, proved: boolean, cards?: CardFacts[],
 *   puzzles?: import("#studio/puzzle_editor.js").PlacedPuzzle[], front?: Record<string, string>, back?: Record<string, string>}} Review
 * @typedef {{run: string, tick: number, revision: number, epoch: number, author: string, version: string,
 *   undo: string[], redo: string[],
 *   data: any, game: string, folder: string, files: string[], media: string[], languages: string[],
 *   gallery: Record<string, string>, review: Review}} State
 * @typedef {{do: string} & Record<string, unknown>} Edit
 * @typedef {"" | "own" | "all"} Rebuild whether forms must be made anew; with "own", what is being typed stays
 */

const AUTHOR = crypto.randomUUID();
export const TAB = (sessionStorage.lockwrightTab ??= AUTHOR); // outlasts a reload, and has its own steps to undo
const PAUSE = 0; // milliseconds after a key, before it is sent. Keys that come meanwhile go together in the next request

/** The open game: its state as the server last told it, and the edits that are on their way. */
export class Game {
  /** @param {string} key @param {Format} format @param {State} state */
  constructor(key, format, state) {
    this.key = key;
    this.format = format;
    this.state = state;
    this.selected = "";
    this.online = true;
    /** @type {(rebuild: Rebuild) => void} */ this.changed = () => {};
    /** @type {Map<string, CardFacts>} as last known */ this.facts = new Map();
    /** @type {Record<"front" | "back", Record<string, string>>} as last drawn */ this.faces = { front: {}, back: {} };
    /** @type {Set<string>} */ this.unfolded = new Set();
    /** @type {Map<string, string[]>} the further keys that each form last showed outside "More" */ this.inView =
      new Map();
    /** @type {any} the source as it last could be read */ this.data = state.data;
    /** @type {Promise<unknown>} */ this.queue = Promise.resolve();
    this.sending = this.stroke = this.timer = 0;
    /** @type {Set<string>} those that several cards have */ this.sharedTitles = new Set();
    this.isFlushing = false;
    this.closed = new AbortController();
    this.drafts = new Drafts(
      key,
      AUTHOR,
      () => {
        if (this.state.data) this.drafts.followPlaces(this.data);
        this.flush();
        this.changed("all");
      },
      this.closed.signal,
    );
    this.take(state);
    /** @type {unknown} the field in which the stroke began */ this.field = null;
    addEventListener("focusin", ({ target }) => this.enterField(target), { signal: this.closed.signal });
    // Drafts are stored, but an edit on its way is not.
    const warn = (/** @type {Event} */ event) => this.sending > 0 && event.preventDefault();
    addEventListener("beforeunload", warn, { signal: this.closed.signal });
  }

  /**
   * Begins a new stroke of typing. A field that is only made anew, while it is typed in, goes on with its stroke.
   * @param {EventTarget | null} target
   */
  enterField(target) {
    const field = (target instanceof HTMLElement && target.dataset.focus) || target;
    if (field !== this.field) this.flush(() => this.stroke++);
    this.field = field;
  }

  /** @param {string} path @param {Record<string, string | number>} query */
  url(path, query = {}) {
    return `games/${this.key}/${path}?${new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)]))}`;
  }

  get shape() {
    return this.format.shapes[this.isAdventure ? "escape" : "deduction"];
  }

  get isAdventure() {
    return this.state.game !== "deduction";
  }

  get isBusy() {
    return this.sending + this.drafts.ready(this.state.version).length > 0;
  }

  /** Never a verdict on anything but what the page shows. */
  get verdict() {
    if (!this.online) return "offline";
    return this.isBusy ? "checking" : this.drafts.troubled.length ? "unsaved" : this.state.review.verdict;
  }

  /** @returns {string[]} */
  get cards() {
    const written = this.keysAt(["cards"]);
    const known = new Set(written.map((name) => name.toLowerCase()));
    const pictures = Object.keys(this.state.gallery).filter((name) => !known.has(name.toLowerCase()));
    // A picture must not move to the front when it gets its first tag.
    return this.get(["gallery"]) ? [...written, ...pictures].sort() : written;
  }

  /**
   * Returns the value at a place, with what has been typed there.
   * @param {Place} place @returns {any}
   */
  get(place) {
    const draft = this.drafts.all.size > 0 && this.drafts.all.get(JSON.stringify(place));
    return draft ? draft.value : this.saved(place);
  }

  /** @param {Place} place @returns {any} */
  saved(place) {
    return place.reduce(
      (value, step) => (value && typeof value === "object" && Object.hasOwn(value, step) ? value[step] : undefined),
      this.data,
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

  /** @param {State} news @param {boolean} isOwnTyping whether that alone has changed the game since the last news */
  take(news, isOwnTyping = false) {
    const before = this.state;
    if (news.run === before.run && news.tick < before.tick) return;
    this.state = { ...before, ...news };
    const old = this.data;
    this.data = this.state.data ?? this.data;
    if (news.version !== before.version) {
      const hasOnlyTyping =
        isOwnTyping ||
        (news.author === AUTHOR && news.revision === before.revision + 1 && this.isFlushing && !this.sending);
      this.drafts.followPlaces(this.data, hasOnlyTyping);
      if (!hasOnlyTyping) this.followSelection(old);
    }
    const titles = this.cards.map((name) => this.titleOf(name)).sort();
    this.sharedTitles = new Set(titles.filter((title, n) => title === titles[n + 1]));
    const { cards, front, back } = news.review;
    if (cards) this.facts = new Map(cards.map((card) => [card.name, card]));
    this.faces = { front: { ...this.faces.front, ...front }, back: back ?? this.faces.back };
    const isForeign = news.version !== before.version && news.author !== AUTHOR;
    const hasOtherFiles = String(this.state.media) !== String(before.media);
    this.changed(isForeign ? "all" : news.epoch !== before.epoch || hasOtherFiles ? "own" : "");
  }

  /**
   * Keeps the chosen card, and the field that has the focus, through a change that has renamed or moved them.
   * @param {any} old the source before that change
   */
  followSelection(old) {
    const followed = (/** @type {Place} */ place) => follow(place, bearingsOf(place, old), this.data);
    this.selected = String(followed(["cards", this.selected])?.[1]);
    const field = document.activeElement;
    if (!(field instanceof HTMLElement && field.dataset.focus)) return;
    const [, language = "", path, item = ""] = /^(\S+ (?=\S+ \d+$))?(\S+)(.*)$/.exec(field.dataset.focus) ?? [];
    const steps = path.split(".");
    const moved = follow(steps, bearingsOf(steps, old), this.data, language ? 1 : 0);
    const key = moved ? language + moved.join(".") + item : "";
    // Until the form is made anew, the field of the item that stood there before has that key too.
    document.querySelector(`[data-focus="${CSS.escape(key)}"]`)?.removeAttribute("data-focus");
    field.dataset.focus = key;
  }

  async follow() {
    while (!this.closed.signal.aborted) {
      try {
        const news = await ask(
          this.url("state", {
            run: this.state.run,
            tick: this.online ? this.state.tick : -1,
            revision: this.state.revision,
          }),
          undefined,
          this.closed.signal,
        );
        if (!this.online) withdrawComplaint();
        this.online = true;
        this.take(news);
        this.flush();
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

  /**
   * Notes an edit that comes of typing or dragging. The forms stay as they are, and the whole stroke is one step to
   * undo.
   * @param {string} key @param {Edit} edit @param {unknown} seen what stood there before
   */
  draft(key, edit, seen) {
    const wasBusy = this.isBusy;
    this.drafts.put(key, edit, seen, this.data);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE);
    if (!wasBusy) this.changed("");
  }

  /** @param {Place} place @param {unknown} value */
  type(place, value) {
    this.draft(JSON.stringify(place), { do: "set", place, value }, this.saved(place));
  }

  /** @param {string} key of a draft that is in trouble @param {boolean} isWanted */
  decide(key, isWanted) {
    this.drafts.decide(key, isWanted);
    this.flush();
    this.changed("all");
  }

  /** @param {() => void} [then] */
  flush(then) {
    const group = `${AUTHOR} ${this.stroke}`;
    if (!this.isFlushing && this.drafts.ready(this.state.version).length) {
      this.isFlushing = true;
      this.queue = this.queue.then(async () => {
        while (this.online && this.drafts.ready(this.state.version).length) await this.sendDrafts(group);
        this.isFlushing = false;
        this.changed("");
      });
    }
    then?.();
  }

  /** @param {string} group */
  async sendDrafts(group) {
    const { version } = this.state;
    const sent = this.drafts.toSend(version);
    try {
      const request = this.request(
        sent.map(([, draft]) => draft),
        { typed: true, group },
      );
      const { clashes, is_behind, state } = await ask(this.url("edit"), request);
      if (is_behind) return this.take(state);
      sent.forEach(([key, draft], n) =>
        this.drafts.settle(key, draft, n in clashes ? { theirs: clashes[n] } : undefined),
      );
      this.take(state, true);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error instanceof NoServer) this.online = false;
      // Of several, each is then tried by itself.
      const trouble = { problem: error.message, version: sent.length > 1 ? "" : version };
      if (this.online) for (const [key, draft] of sent) this.drafts.settle(key, draft, trouble);
    }
  }

  /** @param {Edit[]} edits @param {object} how */
  request(edits, how) {
    return { ...how, edits, author: AUTHOR, tab: TAB, card: this.selected, version: this.state.version };
  }

  /** @param {Edit[]} edits @param {{group?: string, file?: Blob}} how @returns {Promise<string | null>} the name of what was added; null if refused */
  edit(edits, how = {}) {
    this.flush(() => this.stroke++);
    // What this page's own edits, still on their way, make of a place is not known yet.
    const isSettled = !this.isBusy;
    const seen = (/** @type {Edit} */ edit) =>
      edit.place && isSettled && edit.do !== "add"
        ? { was: [this.saved(/** @type {Place} */ (edit.place)) ?? null] }
        : {};
    return this.send(
      edits.map((edit) => ({ ...edit, ...seen(edit) })),
      how,
    );
  }

  /** @param {Place} place @param {unknown} value */
  set(place, value) {
    return this.edit([{ do: "set", place, value }]);
  }

  /** @param {Edit[]} edits @param {{group?: string, file?: Blob}} how */
  send(edits, { file, ...how }) {
    this.sending++;
    this.changed("");
    const sent = this.queue.then(async () => {
      const request = this.request(edits, how);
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
        complain(error, edits.flatMap((edit) => edit.words ?? edit.new ?? []).join("\n"));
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
