// What this screen knows of its table. States arrive at the server's pace and are shown at the eye's.

import { say } from "../core/i18n.js";
import { toast } from "../core/notices.js";
import { navigate, showFailure } from "../core/router.js";
import { Connection } from "./connection.js";

/** @import { Happening, Link, Message, State, Table } from "../protocol.js" */

export const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
// With this many states still to show, the screen hurries, and then skips.
const HURRY_AT = 2;
const SKIP_AT = 8;

export class Session {
  #connection;
  /** @type {State[]} */
  #queue = [];
  /** @type {(() => void)[]} */
  #watchers = [];
  #lastError = "";
  /** @type {object | null} */
  #unsent = null;
  /** @type {"opening" | "open" | "lost"} */
  link = "opening";
  /** An action is on its way to the server. */
  asking = false;
  /** Events are being shown. */
  playing = false;
  /**
   * Shows an event, on the way to `state`.
   * @type {(event: Happening, state: State, pace: number) => Promise<void>}
   */
  onEvent = async () => {};
  /** Called when a state comes out of the blue, as after a reconnect. */
  onJump = () => {};
  /** @type {(link: Link & {seat: number}) => void} */
  onCarry = () => {};

  /**
   * @param {{table: Table, state: State}} snapshot
   * @param {AbortSignal} signal
   */
  constructor({ table, state }, signal) {
    this.table = table;
    /** The state on the screen. */
    this.state = state;
    this.signal = signal;
    this.#connection = new Connection(table.id, signal, {
      message: (message) => this.#receive(message),
      lost: (forGood) => this.#lose(forGood),
    });
  }

  get pace() {
    return PACES[this.table.speed];
  }

  /** Whether the seat that must act is played from this screen. */
  get isMyTurn() {
    const { table, state } = this;
    if (state.actor === null || table.waiting) return false;
    return table.you.seats.includes(state.actor) && !table.seats[state.actor].stand_in;
  }

  get mayAct() {
    return this.isMyTurn && this.link === "open" && !this.asking && !this.playing;
  }

  /** The number of the latest state, shown or not. */
  get latest() {
    return (this.#queue.at(-1) ?? this.state).n;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return say(this.table.seats[seat].name);
  }

  /**
   * Calls `watcher` now, and after every change.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {object} message */
  send(message) {
    return this.#connection.send(message);
  }

  /**
   * Sends now, or else once the socket is open: a form can be on the screen before that.
   * @param {object} message
   */
  sendWhenOpen(message) {
    this.#unsent = this.send(message) ? null : message;
  }

  /**
   * Rolls or moves, once for each state.
   * @param {object} action
   */
  act(action) {
    if (!this.mayAct) return;
    this.asking = this.send({ ...action, n: this.state.n });
    this.changed();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "table") this.#seat(message);
    else if (message.type === "state") this.#enqueue(message);
    else if (message.type === "notice") toast(message.says.map(say).join(" "));
    else if (message.type === "carry") this.onCarry(message);
    else if (message.type === "error") {
      this.#lastError = say(message.error);
      if (message.code !== "stale") toast(this.#lastError);
      this.asking = false;
      this.changed();
    }
  }

  /** @param {Table} table */
  #seat(table) {
    const invited = this.link === "open" && !this.table.rematch;
    this.table = table;
    if (invited && table.rematch) void navigate(table.rematch);
    else this.changed();
  }

  /** @param {State} state */
  #enqueue(state) {
    if (this.link !== "open") this.#claimSeat();
    if (this.#unsent) this.sendWhenOpen(this.#unsent);
    this.link = "open";
    this.asking = false;
    this.#queue.push(state);
    if (!this.playing) void this.#play();
  }

  /** A link that carries a seat has its key after the `#`, which browsers keep out of requests. */
  #claimSeat() {
    const key = new URLSearchParams(location.hash.slice(1)).get("key");
    if (key && this.send({ type: "claim", key })) history.replaceState(null, "", location.pathname);
  }

  async #play() {
    while (this.#queue.length && !this.signal.aborted) {
      const state = this.#queue[0];
      this.playing = true;
      if (state.events.length) this.changed();
      for (const event of state.events) await this.onEvent(event, state, this.#paceWhenBehind());
      this.#queue.shift();
      this.state = state;
      if (!state.events.length) this.onJump();
    }
    this.playing = false;
    this.changed();
  }

  #paceWhenBehind() {
    const behind = this.#queue.length - 1;
    if (document.hidden || this.signal.aborted || behind >= SKIP_AT) return 0;
    return behind >= HURRY_AT ? this.pace / behind : this.pace;
  }

  /** @param {boolean} forGood */
  #lose(forGood) {
    if (forGood) return showFailure(new Error(this.#lastError));
    this.link = "lost";
    this.asking = false;
    this.changed();
  }

  /** Calls the watchers. From outside, after a choice that only this browser knows of. */
  changed() {
    if (!this.signal.aborted) for (const watcher of this.#watchers) watcher();
  }
}

/**
 * Returns a function that runs `draw` only if what it is given differs from the last time, so that
 * focus, typing and animations outlive changes that do not concern them.
 * @param {() => void} draw
 */
export function whenChanged(draw) {
  let last = "";
  return (/** @type {unknown[]} */ ...facts) => {
    const now = JSON.stringify(facts);
    if (now === last) return;
    last = now;
    draw();
  };
}
