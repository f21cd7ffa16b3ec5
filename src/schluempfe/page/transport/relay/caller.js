// The guest's end of an invitation: knocks until the host answers, and again when it falls silent.

import { getConversationKey } from "nostr-tools/nip44";
import { Channel } from "./channel.js";
import { VERSION, openFromHost, randomName, sealForHost } from "./envelopes.js";
import { Alarm, Bucket, Recent, pauseAfter } from "./timing.js";

/** @import { NostrEvent } from "nostr-tools" */
/** @import { Frame } from "./channel.js" */
/** @import { HostLetter } from "./envelopes.js" */
/** @import { Pool, Reader } from "./pool.js" */
/** @typedef {"host" | "relays" | "full" | "version"} Outage Why the host cannot be reached. */
/**
 * @typedef {object} Listener
 * @property {() => void} opened A session has begun. The host knows nothing of any earlier one.
 * @property {(message: any) => void} message
 * @property {(unconfirmed: any[]) => void} closed With the messages that may not have arrived.
 * @property {(outage: Outage | null) => void} report
 */

/** @type {import("./channel.js").Manner} */
const MANNER = { confirmMs: 4000, timeoutsMs: [3000, 3000, 4000], mostParts: 1_000_000 };
const KNOCK_MS = [2000, 3000, 5000, 10_000, 15_000, 30_000];
const KNOCKS_UNTIL_AWAY = 2;
const KNOCK_GAP_MS = 2000;
// The host asks around more often than this.
const QUIET_MS = 32_000;
const MOST_CHARACTERS = 6001;
/** @type {import("./timing.js").Rate} */
const PER_RELAY = [100, 10];

export class Caller {
  from;
  #key;
  #secret;
  #conversation;
  #pool;
  #listener;
  #tab = randomName();
  #session = randomName();
  /** @type {{ticket: string, channel: Channel} | undefined} */
  #open;
  #knocks = 0;
  #knockedAt = -Infinity;
  /** @type {Outage | null} */
  #outage = null;
  /** @type {Recent<Bucket>} */
  #buckets = new Recent(100);
  #post = new Alarm(() => this.#send());
  #quiet = new Alarm(() => this.check());

  /**
   * @param {{host: string, secret: Uint8Array, key: Uint8Array}} invitation With the guest's own key.
   * @param {Pool} pool
   * @param {Listener} listener
   */
  constructor({ host, secret, key }, pool, listener) {
    this.from = host;
    this.#key = key;
    this.#secret = secret;
    this.#conversation = getConversationKey(key, host);
    this.#pool = pool;
    this.#listener = listener;
    pool.join(this);
    this.#post.set(0);
  }

  /**
   * @param {unknown} message
   * @param {boolean} [atOnce] Else it waits for others of the same moment, and for this page to paint.
   */
  send(message, atOnce) {
    this.#open?.channel.send(message);
    if (this.#open && atOnce) this.#send();
    return Boolean(this.#open);
  }

  /** Finds out now whether the host is there. */
  check() {
    if (!this.#open) return this.#knockSoon();
    this.#open.channel.send(null);
    this.#open.channel.askAgain();
  }

  close() {
    if (this.#open && !this.#pool.wait) this.#publish();
    this.#drop();
    this.#post.clear();
    this.#pool.leave(this);
  }

  resume() {
    this.#knocks = 0;
    this.check();
  }

  cutOff() {
    this.#drop("relays");
  }

  /**
   * @param {NostrEvent} event
   * @param {string} relay
   * @returns {Reader | undefined}
   */
  admit({ content }, relay) {
    if (!this.#buckets.keep(relay, () => new Bucket(PER_RELAY)).take()) return;
    return (via) => {
      try {
        const letter = openFromHost(content, this.#session, this.#conversation);
        if (letter) this.#read(letter, via);
        else if (!this.#open && this.#outage !== "full" && this.#outage !== "version") this.#knockSoon();
      } catch (error) {
        console.warn("The host's message makes no sense.", error);
        this.#drop();
      }
    };
  }

  /**
   * @param {HostLetter} letter
   * @param {Set<string>} via
   */
  #read({ ticket, frame, end }, via) {
    if (end) {
      if (end === "unknown") return this.#drop();
      this.#drop(end === "full" || end === "version" ? end : "host");
      return this.#post.set(pauseAfter(KNOCK_MS, end === "host" ? 1 : Infinity));
    }
    if (!ticket) return;
    if (!this.#open) this.#begin(ticket);
    if (!frame || this.#open?.ticket !== ticket) return;
    if (frame.wide) this.#open.channel.widen();
    this.#quiet.set(QUIET_MS);
    this.#open.channel.receive(frame, via);
  }

  /** @param {string} ticket */
  #begin(ticket) {
    const channel = new Channel(MANNER, {
      deliver: (message) => message === null || this.#listener.message(message),
      due: (ms) => this.#post.within(ms),
      silent: () => this.#drop(this.#pool.wait < Infinity ? "host" : "relays"),
    });
    this.#open = { ticket, channel };
    this.#knocks = 0;
    channel.send(null);
    this.#report(null);
    this.#listener.opened();
  }

  /**
   * A session is never taken up again, so nothing that was said in it can count later.
   * @param {Outage} [outage]
   */
  #drop(outage) {
    const channel = this.#open?.channel;
    this.#open = undefined;
    this.#session = randomName();
    this.#quiet.clear();
    this.#knockSoon();
    channel?.close();
    if (outage) this.#report(outage);
    if (channel) this.#listener.closed(channel.unconfirmed);
  }

  #knockSoon() {
    this.#post.within(Math.max(0, this.#knockedAt + KNOCK_GAP_MS - performance.now()));
  }

  /** @param {Outage | null} outage */
  #report(outage) {
    if (outage !== this.#outage) this.#listener.report((this.#outage = outage));
  }

  #send() {
    const { wait } = this.#pool;
    if (wait) return void (wait < Infinity && this.#post.set(wait));
    if (this.#open) {
      let room = MOST_CHARACTERS;
      const frame = this.#open.channel.take((piece) => (room -= piece.length) >= 0 || room + piece.length === MOST_CHARACTERS);
      return frame && this.#publish(frame);
    }
    if (this.#knocks >= KNOCKS_UNTIL_AWAY) this.#report("host");
    this.#publish();
    this.#knockedAt = performance.now();
    this.#post.set(pauseAfter(KNOCK_MS, this.#knocks++));
  }

  /** @param {Frame} [frame] Without one, it asks for a session, or else ends it. */
  #publish(frame) {
    const letter = { version: VERSION, tab: this.#tab, session: this.#session, ticket: this.#open?.ticket, frame };
    const content = sealForHost(letter, this.#conversation, this.#secret);
    const route = frame && !frame.wide ? this.#open?.channel.route : undefined;
    this.#pool.publish({ content, to: this.from }, this.#key, [route ?? []]);
  }
}
