// What this screen knows of its table. States arrive at the server's pace and are shown at the eye's.

import { say, t } from "../core/i18n.js";
import { dropToast, outdateToast, toast } from "../core/notices.js";
import { navigate, showFailure } from "../core/router.js";
import { connect } from "../transport/host.js";

/** @import { Happening, Link, Message, Reaction, Sent, State, Table } from "../protocol.js" */

export const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
// With this many states still to show, the screen hurries, and then skips.
const HURRY_AT = 2;
const SKIP_AT = 8;

export class Session {
  #line;
  /** @type {State[]} */
  #queue = [];
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #lastError = "";
  /** @type {Sent[]} */
  #unsent = [];
  /** @type {"opening" | "open" | "lost"} */
  link = "opening";
  /** Counts the wishes that were refused or could not be sent. */
  failures = 0;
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
  /** @type {(reaction: Reaction) => void} */
  onReaction = () => {};

  /**
   * @param {{table: Table, state: State}} snapshot
   * @param {AbortSignal} signal
   */
  constructor({ table, state }, signal) {
    this.table = table;
    /** The state on the screen. */
    this.state = state;
    this.signal = signal;
    this.#line = connect(table.id, signal, {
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
   * @param {AbortSignal} [until]
   */
  watch(watcher, until) {
    this.#watchers.add(watcher);
    until?.addEventListener("abort", () => this.#watchers.delete(watcher));
    watcher();
  }

  /**
   * Sends a wish, or says that it cannot. Only while the table first opens does a wish wait.
   * @param {Sent} message
   */
  send(message) {
    if (this.link === "opening") this.sendWhenOpen(message);
    else if (this.link === "lost" || !this.#line.send(message)) {
      this.#fail(t("No connection, so that did not count. Try again in a moment."));
      return false;
    }
    return true;
  }

  /**
   * For a wish that is still right after any wait.
   * @param {Sent} message
   */
  sendWhenOpen(message) {
    if (this.link === "open" && this.#line.send(message)) return;
    this.#unsent = [...this.#unsent.filter(({ type }) => type !== message.type), message];
  }

  /**
   * Rolls or moves, once for each state.
   * @param {{type: "roll", roll?: string} | {type: "move", move: string}} action
   */
  act(action) {
    if (!this.mayAct) return;
    dropToast();
    this.asking = this.send({ ...action, n: this.state.n });
    this.changed();
  }

  /** @param {string} why */
  #fail(why) {
    this.failures += 1;
    this.changed();
    if (why) toast(why);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "table") this.#seat(message);
    else if (message.type === "state") this.#enqueue(message);
    else if (message.type === "notice") toast(message.says.map(say).join(" "));
    else if (message.type === "carry") this.onCarry(message);
    else if (message.type === "reaction") this.onReaction(message);
    else if (message.type === "error") {
      this.#lastError = say(message.error);
      this.asking = false;
      this.#fail(message.code === "stale" ? "" : this.#lastError);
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
    this.link = "open";
    for (const message of this.#unsent.splice(0)) this.sendWhenOpen(message);
    this.asking = false;
    this.#queue.push(state);
    if (!this.playing) void this.#play();
  }

  async #play() {
    while (this.#queue.length && !this.signal.aborted) {
      const state = this.#queue[0];
      this.playing = true;
      if (state.events.length) this.changed();
      for (const event of state.events) await this.onEvent(event, state, this.#paceWhenBehind());
      this.#queue.shift();
      if (state.turn !== this.state.turn) outdateToast();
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
