// The turns so far, the latest first.

import { request } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { facesOf } from "./turn/die.js";

/** @import { Moved, Table, Turns } from "../protocol.js" */
/** @import { Session } from "./session.js" */

const KEPT = 50;

/**
 * A turn in pictures and words.
 * @param {Table} table
 * @param {Moved} turn
 */
export function telling(table, turn) {
  const roll = { class: "rolled", role: "img", "aria-label": turn.roll.replace("F", `${t("Fly")} `) };
  return [
    sprite(`emblem-${table.seats[turn.seat].colour}`),
    h("span", roll, facesOf(turn.roll)),
    h("span", {}, turn.says.map(say).join(" ")),
  ];
}

export class Log {
  #session;
  /** @type {Moved[]} */
  #turns = [];
  #loading = {};
  #list = h("ol", { tabindex: 0, reversed: true, "aria-label": t("Moves") });
  /** Repeats the last turn, for where the log is out of sight. */
  latest = h("p", { class: "latest told" });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const replay = h("a", { href: `/t/${session.table.id}/replay` }, t("Replay"));
    const header = h("header", { class: "row spread" }, h("h2", {}, t("Moves")), replay);
    this.element = h("section", { class: "log" }, header, this.#list);
    this.#draw();
  }

  /** @param {Moved} turn */
  add(turn) {
    if (!this.#turns.length) fill(this.#list);
    this.#turns = [...this.#turns.slice(1 - KEPT), turn];
    this.#list.prepend(this.#entry(turn));
    this.#list.children[KEPT]?.remove();
    fill(this.latest, telling(this.#session.table, turn));
  }

  /**
   * Starts afresh with the turns before `end`. Turns that are added meanwhile stay.
   * @param {number} end
   */
  async reload(end) {
    const { table } = this.#session;
    const start = Math.max(0, end - KEPT);
    const mine = (this.#loading = {});
    this.#turns = [];
    if (end) {
      const address = `/api/tables/${table.id}/turns?start=${start}&count=${end - start}`;
      /** @type {Turns | null} The next reconnect tries again. */
      const past = await request(address).catch(() => null);
      if (this.#loading !== mine) return;
      this.#turns = [...(past?.turns ?? []), ...this.#turns].slice(-KEPT);
    }
    this.#draw();
  }

  #draw() {
    const last = this.#turns.at(-1);
    const entries = this.#turns.map((turn) => this.#entry(turn)).reverse();
    fill(this.#list, last ? entries : h("li", { class: "faded" }, t("Nobody has moved yet.")));
    fill(this.latest, last && telling(this.#session.table, last));
  }

  /** @param {Moved} turn */
  #entry(turn) {
    return h("li", { class: "told" }, telling(this.#session.table, turn));
  }
}
