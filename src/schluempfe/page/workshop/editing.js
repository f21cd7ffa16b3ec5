// The board being edited: its changes, the server's verdict on it, and its way through a reload.

import { post } from "../core/api.js";
import { recall, remember } from "../core/prefs.js";

/** @import { Phrase } from "../core/i18n.js" */

/** @typedef {"opening" | "right" | "left" | "main" | "back"} Stretch */
/** @typedef {"river" | "pollen" | "papa"} Mark */
/**
 * A place is a stretch and a count within it, such as "main 2".
 * @typedef {Record<Stretch, number> & {name: string, die: number[], marks: Record<string, Mark>, fly: string}} Draft
 */
/** @typedef {{svg: string, layout: import("../protocol.js").Layout, places: Record<number, string>}} Picture */
/**
 * @typedef {object} Preview
 * @property {{text: Phrase, key: string | null, field: number | null, advice: Phrase[]} | null} fault
 * @property {string | null} file The board file, if the board can be played.
 * @property {Record<number, number> | null} minutes
 * @property {number} waiting Marks beyond the end of their stretch.
 * @property {Picture | null} picture
 */
/** @typedef {{least: Record<Stretch, number>, fields: number, faces: number, pips: number}} Limits */
/**
 * `kept` is the draft as it was last opened or saved.
 * @typedef {{id: string, draft: Draft, kept: string}} Work
 */

const KEY = "workshop";

export class Editing {
  /** @type {Preview | null} */
  preview = null;
  /** Why the server has given no verdict. */
  failure = "";
  /** @type {Work} */
  #work;
  /** @type {Draft[]} */
  #earlier = [];
  #typingIn = "";
  /** @type {Promise<void> | null} */
  #checking = null;
  #events = new EventTarget();

  /** @param {Draft} fallback */
  constructor(fallback) {
    const stored = recallWork() ?? fresh(fallback);
    this.#work = { ...stored, draft: { ...fallback, ...stored.draft } };
  }

  get id() {
    return this.#work.id;
  }

  get draft() {
    return this.#work.draft;
  }

  get unsaved() {
    return JSON.stringify(this.draft) !== this.#work.kept;
  }

  /** Whether the verdict on the latest draft is still to come. */
  get checking() {
    return this.#checking !== null;
  }

  get undoable() {
    return this.#earlier.length > 0;
  }

  /**
   * Calls the listener now, and whenever the draft changes or a verdict arrives.
   * @param {"draft" | "verdict"} kind
   * @param {() => void} listener
   */
  on(kind, listener) {
    this.#events.addEventListener(kind, listener);
    listener();
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {string} [typingIn] Keystrokes in one input are taken back together.
   */
  change(changes, typingIn = "") {
    if (!typingIn || typingIn !== this.#typingIn) this.#earlier.push(this.draft);
    this.#typingIn = typingIn;
    this.#set({ ...this.#work, draft: { ...this.draft, ...changes } });
  }

  undo() {
    const draft = this.#earlier.pop();
    this.#typingIn = "";
    if (draft) this.#set({ ...this.#work, draft });
  }

  /**
   * @param {Draft} draft
   * @param {string} [id] The saved board that saving will replace.
   */
  open(draft, id) {
    this.#earlier = [];
    this.#typingIn = "";
    this.#set(fresh(draft, id));
  }

  /**
   * Notes that a draft is in safe keeping, or with null that none is.
   * @param {Draft | null} draft
   */
  keep(draft) {
    this.#work.kept = JSON.stringify(draft);
    rememberWork(this.#work);
  }

  /** The verdict on the latest draft. One request runs at a time, however fast the taps come. */
  async check() {
    this.#checking ??= this.#ask().finally(() => {
      this.#checking = null;
      this.#events.dispatchEvent(new Event("verdict"));
    });
    await this.#checking;
    return this.failure ? null : this.preview;
  }

  async #ask() {
    let asked = null;
    while (asked !== this.draft) {
      if (asked) this.#events.dispatchEvent(new Event("verdict"));
      asked = this.draft;
      try {
        this.preview = await post("/api/workshop/preview", asked);
        this.failure = "";
      } catch (error) {
        this.failure = /** @type {Error} */ (error).message;
      }
    }
  }

  /** @param {Work} work */
  #set(work) {
    this.#work = work;
    rememberWork(work);
    this.#events.dispatchEvent(new Event("draft"));
    void this.check();
  }
}

/** @param {Draft} draft */
function fresh(draft, id = newId()) {
  return { id, draft, kept: JSON.stringify(draft) };
}

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Each tab has a draft of its own, and a new tab takes up the latest.
 * @returns {Work | null}
 */
function recallWork() {
  try {
    return JSON.parse(sessionStorage[KEY]);
  } catch {
    return recall(KEY, null);
  }
}

/** @param {Work} work */
function rememberWork(work) {
  remember(KEY, work);
  try {
    sessionStorage[KEY] = JSON.stringify(work);
  } catch {
    // Storage is blocked, and `remember` has done what it can.
  }
}
