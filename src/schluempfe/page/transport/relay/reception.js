// Passes what an invitation's guests ask on to the engine, as far as their limits allow.

import { LATEST, isTableId } from "./messages.js";
import { Bucket, Recent } from "./timing.js";

/** @import { Message, Sent, Table } from "../../protocol.js" */
/** @import { Transport } from "../host.js" */
/** @import { Asked, FromGuest, FromHost } from "./messages.js" */
/** @typedef {(message: FromHost, ms?: number) => void} Send */
/**
 * @typedef {object} Tables
 * @property {(guest: string) => Transport} for It reaches only the invitation's tables.
 * @property {() => string} latest
 * @property {(guest: string) => boolean} isPlayer
 * @property {(guest: string, message: Message) => void} told
 */

/** @type {Record<string, import("./timing.js").Rate>} Keys cost nothing, so all watchers share one rate too. */
const RATES = { messages: [100, 5], requests: [60, 2], watchers: [300, 6] };
const CHARACTERS_PER_REQUEST = 10_000;
const MOST_RUNNING = 12;
// How long news waits for what will follow it, to save an event.
const UNHURRIED_MS = 1500;

export class Reception {
  #tables;
  /** @type {Recent<{messages: Bucket, requests: Bucket, running: number}>} */
  #accounts = new Recent(100);
  #watchers = new Bucket(RATES.watchers);

  /** @param {Tables} tables */
  constructor(tables) {
    this.#tables = tables;
  }

  /**
   * Begins a session, and returns what hears it. That throws at nonsense and at a flood.
   * @param {string} guest
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  receive(guest, send, signal) {
    /** @type {ReturnType<typeof openLine> | undefined} */
    let line;
    signal.addEventListener("abort", () => line?.close());
    return (/** @type {FromGuest} */ message) => {
      if (!this.#account(guest).messages.take()) throw new RangeError("Too many messages.");
      if (message[0] === "ask" && isRequest(message)) void this.#answer(guest, message).then((answer) => send(...answer));
      else if (message[0] === "say" && message[1] instanceof Object) line?.say(message[1]);
      else if (message[0] === "leave") line?.close();
      else if (message[0] === "open" && isTableId(message[1]) && this.#mayAsk(guest)) {
        line?.close();
        line = openLine(this.#tables, guest, message[1], send);
      } else throw new TypeError("That is no message.");
    };
  }

  /**
   * @param {string} guest
   * @param {Asked} request
   * @returns {Promise<Parameters<Send>>}
   */
  async #answer(guest, [, number, method, path, body]) {
    const account = this.#account(guest);
    if (account.running >= MOST_RUNNING || !this.#mayAsk(guest)) return [["answer", number, 429, ""], UNHURRIED_MS];
    account.running++;
    try {
      const [subject, id, ...rest] = path.split("/");
      const target = id === LATEST ? [subject, this.#tables.latest(), ...rest].join("/") : path;
      const response = await this.#tables.for(guest).request(method, target, body);
      const text = await response.text();
      for (const bucket of this.#bucketsOf(guest)) bucket.charge(text.length / CHARACTERS_PER_REQUEST);
      // Each guest may ask for the chances after every turn.
      return [["answer", number, response.status, text], rest[0]?.startsWith("chances") ? UNHURRIED_MS : undefined];
    } catch {
      return [["answer", number, 503, ""]];
    } finally {
      account.running--;
    }
  }

  /** @param {string} guest */
  #mayAsk(guest) {
    return this.#bucketsOf(guest).every((bucket) => bucket.take());
  }

  /** @param {string} guest */
  #bucketsOf(guest) {
    return [this.#account(guest).requests, ...(this.#tables.isPlayer(guest) ? [] : [this.#watchers])];
  }

  /** @param {string} guest */
  #account(guest) {
    return this.#accounts.keep(guest, () => ({ messages: new Bucket(RATES.messages), requests: new Bucket(RATES.requests), running: 0 }));
  }
}

/** @param {Asked} request */
function isRequest([, number, method, path, body]) {
  const plain = [path, body].every((each) => typeof each === "string") && /^[!-~]{1,200}$/.test(path);
  return plain && Number.isSafeInteger(number) && ["GET", "POST", "DELETE"].includes(method);
}

/**
 * @param {Tables} tables
 * @param {string} guest
 * @param {string} id
 * @param {Send} send
 */
function openLine(tables, guest, id, send) {
  const over = new AbortController();
  /** @type {Sent[]} Said while the engine's line was not open. */
  const waiting = [];
  /** @type {Table["seats"]} */
  let seats = [];
  const say = (/** @type {Sent} */ message) => line.send(message) || (waiting.length < MOST_RUNNING && waiting.push(message));
  const line = tables.for(guest).connect(id, over.signal, {
    message(message) {
      if (message.type === "table") seats = message.seats;
      send(["message", id, message], waitFor(message, seats));
      tables.told(guest, message);
      if (message.type === "state") waiting.splice(0).forEach(say);
    },
    lost: (forGood) => send(["lost", id, forGood]),
  });
  return { say, close: () => over.abort() };
}

/**
 * An action goes out at once, but a bot's roll waits for its move.
 * @param {Message} message
 * @param {Table["seats"]} seats
 */
function waitFor(message, seats) {
  if (message.type !== "state" || !message.events.length) return undefined;
  const actor = seats[message.actor ?? -1];
  return message.phase === "move" && (actor?.bot || actor?.stand_in) ? UNHURRIED_MS : 0;
}
