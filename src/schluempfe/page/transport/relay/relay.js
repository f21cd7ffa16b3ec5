// The socket to one Nostr relay (NIP-01). It comes back by itself, notices when it is dead but
// still reads as open, and leaves a relay alone that has refused something.

import { Alarm, pauseAfter } from "./timing.js";

/** @import { Filter, NostrEvent } from "nostr-tools" */
/**
 * @typedef {object} Listener
 * @property {(event: any) => void} event Not checked in any way.
 * @property {() => void} changed `usable` may be different now.
 * @property {() => void} doubted It called an event invalid, which a wrong clock would explain.
 */

const SUBSCRIPTION = "table";
const MOST_CHARACTERS = 100_000;
const IDLE_MS = 45_000;
const ANSWER_MS = 5000;
const CONNECT_MS = 12_000;
const RETRY_MS = [500, 1000, 2000, 4000, 8000, 15_000, 30_000];
const REST_MS = [15_000, 60_000, 180_000, 600_000];
// A line that has lasted so long, or a relay that has not refused for so long, starts afresh.
const STEADY_MS = 30_000;
const FORGIVEN_MS = 900_000;
const HOUR_MS = 3_600_000;
// Some relays take 720 events an hour. Near that, a relay gets no more than at that rate.
const BUSY_HOUR = 600;
const BUSY_GAP_MS = HOUR_MS / 720;

export class Relay {
  #listener;
  /** @type {Filter[]} */
  #filters = [];
  /** @type {WebSocket | undefined} */
  #socket;
  #subscribedAt = Infinity;
  #failures = 0;
  #refusals = 0;
  #restsUntil = 0;
  /** @type {number[]} */
  #sentAt = [];
  #retry = new Alarm(() => this.#open());
  #quiet = new Alarm(() => this.#subscribe());
  #dead = new Alarm(() => this.#lose());
  #rested = new Alarm(() => this.#listener.changed());

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.url = url;
    this.#listener = listener;
  }

  get usable() {
    return this.#subscribedAt < Infinity && !this.#rest;
  }

  /** Events in the last hour. */
  get load() {
    while (this.#sentAt[0] < performance.now() - HOUR_MS) this.#sentAt.shift();
    return this.#sentAt.length;
  }

  /** How long until it should get another event. */
  get wait() {
    return this.load < BUSY_HOUR ? 0 : Math.max(0, Math.ceil(this.#sentAt[this.load - 1] + BUSY_GAP_MS - performance.now()));
  }

  get #rest() {
    return Math.max(0, Math.floor(this.#restsUntil - performance.now()));
  }

  /** @param {Filter[]} filters Without any, the socket closes. */
  listen(filters) {
    this.#filters = filters;
    if (filters.length) this.check();
    else this.#close();
  }

  /** Finds out now whether the line works, as after sleep or a change of network. */
  check() {
    if (this.#socket) this.#subscribe();
    else if (this.#filters.length) this.#retry.set(this.#rest);
  }

  /** @param {NostrEvent} event */
  publish(event) {
    this.#socket?.send(JSON.stringify(["EVENT", event]));
    this.#sentAt.push(performance.now());
    this.#quiet.within(ANSWER_MS);
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onopen = () => this.#subscribe();
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#lose();
    this.#dead.set(CONNECT_MS);
  }

  /** A relay answers this each time, so it serves as a ping too. */
  #subscribe() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(["REQ", SUBSCRIPTION, ...this.#filters]));
    this.#dead.within(ANSWER_MS);
  }

  /** @param {unknown} data */
  #hear(data) {
    const [type, , content, reason] = parsed(data);
    if (type === "EOSE" && this.#subscribedAt === Infinity) {
      this.#subscribedAt = performance.now();
      this.#listener.changed();
    }
    if (this.#subscribedAt < Infinity) {
      this.#dead.clear();
      this.#quiet.set(IDLE_MS);
    }
    if (type === "EVENT") this.#listener.event(content);
    else if (type === "OK" && !content) this.#refused(typeof reason === "string" ? reason : "");
    else if (type === "CLOSED") {
      this.#refused("");
      this.#lose();
    }
  }

  /** @param {string} reason */
  #refused(reason) {
    // "mute" says only that nobody was listening.
    if (this.#rest || /^(mute|duplicate):/.test(reason)) return;
    if (performance.now() > this.#restsUntil + FORGIVEN_MS) this.#refusals = 0;
    const rest = pauseAfter(REST_MS, this.#refusals++);
    this.#restsUntil = performance.now() + rest;
    this.#rested.set(rest + 1);
    if (reason.startsWith("invalid:")) this.#listener.doubted();
    this.#listener.changed();
  }

  #lose() {
    if (performance.now() > this.#subscribedAt + STEADY_MS) this.#failures = 0;
    this.#close();
    this.#retry.set(Math.max(this.#rest, pauseAfter(RETRY_MS, this.#failures++)));
    this.#listener.changed();
  }

  #close() {
    for (const alarm of [this.#retry, this.#quiet, this.#dead]) alarm.clear();
    this.#subscribedAt = Infinity;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}

/**
 * @param {unknown} data
 * @returns {unknown[]} Empty for anything but a message.
 */
function parsed(data) {
  try {
    return typeof data === "string" && data.length <= MOST_CHARACTERS ? [...JSON.parse(data)] : [];
  } catch {
    return [];
  }
}
