// The turns of a game, fetched a page at a time.

import { ask } from "../transport/host.js";

/** @import { Position, Turn, Turns } from "../protocol.js" */

const PAGE = 200;

export class GameHistory {
  #id;
  /** @type {Map<number, Promise<Turns>>} */
  #pages = new Map();

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /**
   * The position after so many turns, and the turn that led there.
   * @param {number} played
   * @returns {Promise<{position: Position, turn?: Turn}>}
   */
  async after(played) {
    const index = Math.max(0, played - 1);
    const page = await this.#page(index - (index % PAGE));
    const turn = played ? page.turns[index % PAGE] : undefined;
    return { position: turn?.after ?? page.before, turn };
  }

  /** @param {number} start */
  #page(start) {
    let page = this.#pages.get(start);
    if (!page) {
      page = ask("GET tables/{id}/turns", { id: this.#id, start, count: PAGE });
      page.catch(() => this.#pages.delete(start));
      this.#pages.set(start, page);
    }
    return page;
  }
}
