// The board being edited: its changes, and the host's verdict on it.

import { say } from "../core/i18n.js";
import { ask } from "../transport/host.js";
import { isUnsaved, newId, recallWork, rememberWork } from "./keeping/drafts.js";

/** @import { Draft, Preview } from "../protocol.js" */
/** @import { Source, Work } from "./keeping/drafts.js" */

/**
 * @param {Draft} draft
 * @param {Source | null} source
 * @returns {Work}
 */
export function fresh(draft, source = null) {
  return { id: newId(), draft, kept: JSON.stringify(draft), source };
}

export class Editing {
  /** @type {Preview | null} */
  preview = null;
  /** Why the host has given no verdict. */
  failure = "";
  /** @type {Work} */
  #work;
  /** @type {Draft[]} */
  #earlier = [];
  #typingIn = "";
  /** @type {Promise<void> | null} */
  #checking = null;
  #events = new EventTarget();

  /** @param {Work} fallback */
  constructor(fallback) {
    const stored = recallWork() ?? fallback;
    this.#work = { ...stored, draft: { ...fallback.draft, ...stored.draft } };
  }

  get id() {
    return this.#work.id;
  }

  get draft() {
    return this.#work.draft;
  }

  get source() {
    return this.#work.source;
  }

  get unsaved() {
    return isUnsaved(this.#work);
  }

  /** Whether the verdict on the latest draft is still to come. */
  get checking() {
    return this.#checking !== null;
  }

  get undoable() {
    return this.#earlier.length > 0;
  }

  /**
   * Calls the listener now, and whenever the draft changes, a verdict arrives, or a board is opened or saved.
   * @param {"draft" | "verdict" | "source"} kind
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
    this.#set({ ...this.#work, id: newId(), draft: { ...this.draft, ...changes } });
  }

  undo() {
    const draft = this.#earlier.pop();
    this.#typingIn = "";
    if (draft) this.#set({ ...this.#work, id: newId(), draft });
  }

  /** @param {Work} work */
  open(work) {
    this.#earlier = [];
    this.#typingIn = "";
    this.#set(work);
    this.#events.dispatchEvent(new Event("source"));
  }

  /**
   * Notes that a draft has been saved. It may have changed since, or made way for another board.
   * @param {string} id The work's id at the time.
   * @param {Draft} draft
   * @param {Source} source What it has become.
   */
  keep(id, draft, source) {
    if (id !== this.id && !this.#earlier.includes(draft)) return;
    this.#store({ ...this.#work, id: newId(), kept: JSON.stringify(draft), source });
    this.#events.dispatchEvent(new Event("source"));
  }

  /** The board file of the latest draft. If there is none, the error says why. */
  async file() {
    const preview = await this.check();
    if (preview?.file) return preview.file;
    throw new Error(preview?.fault ? say(preview.fault.text) : this.failure);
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
        this.preview = await ask("POST workshop/preview", {}, asked);
        this.failure = "";
      } catch (error) {
        this.failure = /** @type {Error} */ (error).message;
      }
    }
  }

  /** @param {Work} work */
  #set(work) {
    this.#store(work);
    this.#events.dispatchEvent(new Event("draft"));
    void this.check();
  }

  /** @param {Work} work */
  #store(work) {
    rememberWork(work, this.#work);
    this.#work = work;
  }
}
