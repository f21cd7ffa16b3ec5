// The visitor's saved boards.

import { recall, remember } from "../../core/prefs.js";
import { ask } from "../../transport/host.js";

/** @import { SavedBoard } from "../../protocol.js" */

const LONGEST_NAME = 60;

/**
 * The boards as they were last seen, for a screen that cannot wait for the host.
 * @returns {Pick<SavedBoard, "id" | "title" | "needs">[]}
 */
export function lastSeenBoards() {
  return recall("boards", []);
}

export class OwnBoards {
  /** @type {SavedBoard[]} The latest first. */
  all = [];
  #events = new EventTarget();

  /** @param {() => void} listener Is called now, and whenever the boards change. */
  watch(listener) {
    this.#events.addEventListener("change", listener);
    listener();
  }

  /** @param {string | undefined} id */
  find(id) {
    return this.all.find((board) => board.id === id);
  }

  /**
   * The name, with a number if a saved board has it already.
   * @param {string} wish
   */
  freeName(wish) {
    const taken = new Set(this.all.map(({ draft }) => draft.name));
    for (let number = 1; ; number++) {
      const ending = number > 1 ? ` ${number}` : "";
      const name = [...wish].slice(0, LONGEST_NAME - ending.length).join("") + ending;
      if (!taken.has(name)) return name;
    }
  }

  async refresh() {
    this.#set((await ask("GET boards", {})).boards);
  }

  /**
   * @param {string} id
   * @param {number | undefined} replaces The version to replace. The host overwrites no other.
   * @param {string} file
   * @returns {Promise<SavedBoard>}
   */
  async save(id, replaces, file) {
    const saved = await ask("PUT boards/{id}", { id, replaces }, file);
    this.#set([saved, ...this.all.filter((board) => board.id !== id)]);
    return saved;
  }

  /** @param {string} id */
  async delete(id) {
    await ask("DELETE boards/{id}", { id });
    this.#set(this.all.filter((board) => board.id !== id));
  }

  /** @param {SavedBoard[]} boards */
  #set(boards) {
    if (JSON.stringify(boards) !== JSON.stringify(this.all)) {
      this.all = boards;
      this.#events.dispatchEvent(new Event("change"));
    }
    remember("boards", boards.map(({ id, title, needs }) => ({ id, title, needs })));
  }
}
