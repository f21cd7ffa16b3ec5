// A guest's requests and line to a table. They outlast the sessions with the host.

import { Caller } from "./caller.js";

/** @import { Sent } from "../../protocol.js" */
/** @import { Line, Listener } from "../host.js" */
/** @import { Outage } from "./caller.js" */
/** @import { Asked, FromGuest, FromHost } from "./messages.js" */
/** @typedef {{status: number, text: string}} Answer */

export class Visit {
  #caller;
  #lastNumber = 0;
  /** @type {Map<number, {asked: Asked, lasting: boolean, settle: (answer?: Answer) => void}>} */
  #requests = new Map();
  /** @type {{table: string, listener: Listener, again: FromGuest[]} | undefined} */
  #line;
  /** @type {Outage | null} */
  outage = null;

  /**
   * @param {ConstructorParameters<typeof Caller>[0]} invitation
   * @param {import("./pool.js").Pool} pool
   * @param {() => void} changed Told when `outage` is different.
   */
  constructor(invitation, pool, changed) {
    this.#caller = new Caller(invitation, pool, {
      opened: () => this.#opened(),
      message: (message) => this.#hear(message),
      closed: (unconfirmed) => this.#closed(unconfirmed),
      report: (outage) => {
        this.outage = outage;
        if (outage) for (const { lasting, settle } of this.#requests.values()) if (!lasting) settle();
        changed();
      },
    });
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {string} body
   * @param {boolean} lasting It waits through an outage.
   * @returns {Promise<Answer | undefined>} Nothing if the host could not be reached.
   */
  async request(method, path, body, lasting) {
    if (this.outage && !lasting) return undefined;
    /** @type {Asked} */
    const asked = ["ask", ++this.#lastNumber, method, path, body];
    this.#caller.send(asked);
    return new Promise((settle) => this.#requests.set(asked[1], { asked, lasting, settle })).finally(() => this.#requests.delete(asked[1]));
  }

  /**
   * @param {string} table
   * @param {AbortSignal} signal
   * @param {Listener} listener
   * @returns {Line}
   */
  connect(table, signal, listener) {
    const line = (this.#line = { table, listener, again: [] });
    if (!this.#caller.send(["open", table])) queueMicrotask(() => listener.lost(false));
    signal.addEventListener("abort", () => {
      if (this.#line !== line) return;
      this.#line = undefined;
      this.#caller.send(["leave"]);
    });
    return { send: (message) => this.#line === line && this.#caller.send(["say", message], true) };
  }

  check() {
    this.#caller.check();
  }

  close() {
    this.#caller.close();
    for (const { settle } of this.#requests.values()) settle();
  }

  #opened() {
    for (const { asked } of this.#requests.values()) this.#caller.send(asked);
    if (this.#line) for (const message of [["open", this.#line.table], ...this.#line.again.splice(0)]) this.#caller.send(message);
  }

  /** @param {FromGuest[]} unconfirmed */
  #closed(unconfirmed) {
    if (!this.#line) return;
    const ownFrom = unconfirmed.map((message) => message?.[0]).lastIndexOf("leave") + 1;
    this.#line.again = unconfirmed.slice(ownFrom).filter((message) => message?.[0] === "say" && mayRepeat(message[1]));
    this.#line.listener.lost(false);
  }

  /** @param {FromHost} message */
  #hear(message) {
    if (message[0] === "answer") return this.#requests.get(message[1])?.settle({ status: Number(message[2]), text: String(message[3]) });
    if (message[1] !== this.#line?.table) return;
    if (message[0] === "message") this.#line.listener.message(message[2]);
    else this.#line.listener.lost(message[2] === true);
  }
}

/**
 * The host takes these only once, so they can be sent again when it is unknown whether they arrived.
 * @param {Sent} message
 */
function mayRepeat(message) {
  return "n" in message || message.type === "sit" || message.type === "rematch";
}
