// The host's end of one invitation: lets guests in, and sends to all of them in one event.

import { getPublicKey } from "nostr-tools/pure";
import { Channel } from "./channel.js";
import { VERSION, randomName, roomInEvent, sealForGuests } from "./envelopes.js";
import { Gate } from "./gate.js";
import { Alarm, Recent } from "./timing.js";

/** @import { NostrEvent } from "nostr-tools" */
/** @import { Ending, GuestLetter, HostLetter } from "./envelopes.js" */
/** @import { Pool, Reader } from "./pool.js" */
/**
 * What lies behind the door. A guest is a public key.
 * @typedef {object} House
 * @property {(guest: string) => boolean} isPlayer Such a guest always gets in.
 * @property {(guest: string, send: Channel["send"], signal: AbortSignal) => (message: any) => void} receive
 *   Returns what hears the guest's messages. If that throws, the session ends.
 * @property {(cutOff: boolean) => void} report Whether no relay answers.
 */
/** @typedef {{guest: string, session: string, tab: string, ticket: string, channel: Channel, over: AbortController}} Session */

/** @type {import("./channel.js").Manner} */
const MANNER = { confirmMs: 800, timeoutsMs: [7000, 8000, 15_000], mostParts: 0 };
// The engine tells the guests one after the other.
const GATHER_MS = 2;
const BEAT_MS = 25_000;
const MOST_WATCHERS = 12;
const SESSIONS_PER_GUEST = 3;
const MOST_NOTES = 12;

export class Door {
  to;
  #key;
  #gate;
  #pool;
  #house;
  /** @type {Map<string, Session>} */
  #sessions = new Map();
  /** @type {Recent<{ticket: string}>} Handed out. One that is used up is empty. */
  #tickets = new Recent(200);
  /** @type {Map<string, {guest: string, letter: HostLetter}>} For those without a session. */
  #notes = new Map();
  /** @type {Set<Session>} */
  #hurried = new Set();
  #announcing = false;
  #post = new Alarm(() => this.#send());
  #beat = new Alarm(() => this.#askAround());

  /**
   * @param {{key: Uint8Array, secret: Uint8Array}} invitation
   * @param {Pool} pool
   * @param {House} house
   */
  constructor({ key, secret }, pool, house) {
    this.to = getPublicKey(key);
    this.#key = key;
    this.#gate = new Gate(key, secret);
    this.#pool = pool;
    this.#house = house;
    pool.join(this);
  }

  /** Tells waiting guests that it is worth knocking now. */
  announce() {
    this.#announcing = true;
    this.#post.within(0);
  }

  close() {
    for (const each of this.#sessions.values()) this.#end(each, "host");
    this.#send();
    this.#post.clear();
    this.#pool.leave(this);
  }

  resume() {
    for (const { channel } of this.#sessions.values()) channel.askAgain();
    this.#post.within(0);
    this.#house.report(false);
  }

  cutOff() {
    for (const each of this.#sessions.values()) this.#end(each, "unknown");
    this.#house.report(true);
  }

  /**
   * @param {NostrEvent} event
   * @param {string} relay
   * @returns {Reader | undefined}
   */
  admit(event, relay) {
    const guest = event.pubkey;
    const open = this.#gate.admit(event, relay, this.#house.isPlayer(guest) || this.#of(guest).length > 0);
    return open && ((via) => this.#read(guest, open(), via));
  }

  /**
   * @param {string} guest
   * @param {GuestLetter | undefined} letter
   * @param {Set<string>} via
   */
  #read(guest, letter, via) {
    if (!letter) return;
    const { session, ticket, frame } = letter;
    if (typeof session !== "string" || !/^[0-9a-f]{24}$/.test(session)) return;
    if (letter.version !== VERSION) return this.#note(guest, { session, end: "version" });
    const name = guest + session;
    if (!ticket) return this.#greet(guest, session);
    const open = this.#sessions.get(name) ?? (frame && this.#begin(guest, letter));
    if (!open || open.ticket !== ticket) return;
    if (!frame) return this.#end(open);
    try {
      open.channel.receive(frame, via);
    } catch {
      this.#end(open, "unknown");
    }
  }

  /**
   * @param {string} guest
   * @param {string} session
   */
  #greet(guest, session) {
    const { ticket } = this.#tickets.keep(guest + session, () => ({ ticket: randomName() }));
    if (ticket) this.#note(guest, this.#hasRoomFor(guest) ? { session, ticket } : { session, end: "full" });
  }

  /**
   * @param {string} guest
   * @param {GuestLetter} letter
   * @returns {Session | undefined}
   */
  #begin(guest, { session, ticket, tab }) {
    const given = this.#tickets.find(guest + session);
    if (!given || given.ticket !== ticket) return void this.#note(guest, { session, end: "unknown" });
    if (!this.#hasRoomFor(guest)) return void this.#note(guest, { session, end: "full" });
    given.ticket = "";
    for (const earlier of this.#of(guest)) if (earlier.tab === tab) this.#end(earlier);
    if (this.#of(guest).length >= SESSIONS_PER_GUEST) this.#end(this.#of(guest)[0], "full");
    const channel = new Channel(MANNER, {
      deliver: (message) => message === null || hear(message),
      due: (ms) => this.#post.within(ms + GATHER_MS),
      silent: () => this.#end(open),
    });
    /** @type {Session} */
    const open = { guest, session, tab, ticket, channel, over: new AbortController() };
    const hear = this.#house.receive(guest, (message, ms) => this.#tell(open, message, ms), open.over.signal);
    this.#sessions.set(guest + session, open);
    this.#beat.within(BEAT_MS);
    return open;
  }

  /**
   * @param {Session} session
   * @param {unknown} message
   * @param {number} [ms] With 0, it goes as soon as all have theirs: a timer would wait for this page to paint.
   */
  #tell(session, message, ms) {
    session.channel.send(message, ms);
    if (ms === 0 && this.#hurried.add(session).size >= this.#sessions.size) this.#send();
  }

  /**
   * @param {Session} session
   * @param {Ending} [end] What to tell the guest.
   */
  #end({ guest, session, channel, over }, end) {
    this.#sessions.delete(guest + session);
    channel.close();
    over.abort();
    if (end) this.#note(guest, { session, end });
  }

  /** @param {string} guest */
  #hasRoomFor(guest) {
    const others = [...this.#sessions.values()].filter((each) => each.guest !== guest && !this.#house.isPlayer(each.guest));
    return others.length < MOST_WATCHERS || this.#house.isPlayer(guest);
  }

  /** @param {string} guest */
  #of(guest) {
    return [...this.#sessions.values()].filter((each) => each.guest === guest);
  }

  /**
   * @param {string} guest
   * @param {HostLetter} letter
   */
  #note(guest, letter) {
    const place = `${guest} ${letter.session}`;
    if (this.#notes.size < MOST_NOTES || (this.#house.isPlayer(guest) && this.#notes.size < 2 * MOST_NOTES)) this.#notes.set(place, { guest, letter });
    this.#post.within(GATHER_MS);
  }

  /** An empty message has to be confirmed like any other, so each side learns that the other is there. */
  #askAround() {
    for (const { channel } of this.#sessions.values()) {
      channel.widen();
      channel.send(null, 2000);
      this.#beat.within(BEAT_MS);
    }
  }

  #send() {
    this.#hurried.clear();
    this.#post.clear();
    const { wait } = this.#pool;
    if (wait) return void (wait < Infinity && this.#post.set(wait));
    const post = [...this.#notes.values()].map((note) => ({ ...note, route: /** @type {string[]} */ ([]) }));
    const fits = roomInEvent();
    // Who waits for least comes first, so one guest's backlog delays no other.
    for (const { guest, session, ticket, channel } of [...this.#sessions.values()].sort((a, b) => a.channel.unsent - b.channel.unsent)) {
      const frame = channel.take(fits);
      if (frame) post.push({ guest, letter: { session, ticket, frame }, route: frame.wide ? [] : channel.route });
    }
    if (!post.length && !this.#announcing) return;
    const content = sealForGuests(post.map(({ guest, letter }) => ({ letter, conversation: this.#gate.conversation(guest) })));
    this.#pool.publish({ content }, this.#key, this.#announcing ? [[]] : post.map(({ route }) => route));
    this.#notes.clear();
    this.#announcing = false;
  }
}
