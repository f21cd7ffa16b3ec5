// The turns so far, the latest first.

import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { linkButton, openDialog } from "../core/widgets.js";
import { href } from "../transport/addresses.js";
import { ask } from "../transport/host.js";
import { facesOf } from "./turn/die.js";

/** @import { Moved, Table } from "../protocol.js" */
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
    this.element = h("section", { class: "log" }, h("h2", {}, t("Moves")), this.#list);
    this.#draw();
  }

  /** Shows the turns so far in a dialog, which leads to the replay. */
  open() {
    const replay = linkButton("eye", t("Replay"), href(`/t/${this.#session.table.id}/replay`));
    openDialog(t("Moves"), h("div", { class: "log" }, this.#list.cloneNode(true)), replay);
  }

  /** @param {Moved} turn */
  add(turn) {
    if (!this.#turns.length) fill(this.#list);
    this.#turns = [...this.#turns.slice(1 - KEPT), turn];
    this.#list.prepend(this.#entry(turn));
    this.#list.children[KEPT]?.remove();
    this.#repeat(turn);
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
      // If this fails, the next reconnect tries again.
      const past = await ask("GET tables/{id}/turns", { id: table.id, start, count: end - start }).catch(() => null);
      if (this.#loading !== mine) return;
      this.#turns = [...(past?.turns ?? []), ...this.#turns].slice(-KEPT);
    }
    this.#draw();
  }

  #draw() {
    const last = this.#turns.at(-1);
    const entries = this.#turns.map((turn) => this.#entry(turn)).reverse();
    fill(this.#list, last ? entries : h("li", { class: "faded" }, t("Nobody has moved yet.")));
    this.#repeat(last);
  }

  /** @param {Moved | undefined} turn There is room for the move and the chief thing that came of it. */
  #repeat(turn) {
    fill(this.latest, turn && telling(this.#session.table, { ...turn, says: turn.says.slice(0, 2) }));
  }

  /** @param {Moved} turn */
  #entry(turn) {
    return h("li", { class: "told" }, telling(this.#session.table, turn));
  }
}
