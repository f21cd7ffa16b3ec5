// Several relays as one: each event is heard once, and all that a page sends keeps one pace.

import { finalizeEvent, validateEvent, verifyEvent } from "nostr-tools/pure";
import { Relay } from "./relay.js";
import { Alarm, Bucket, Recent } from "./timing.js";

/** @import { NostrEvent } from "nostr-tools" */
/**
 * A host listens to what is sent `to` its key, and a guest to what comes `from` that key.
 * @typedef {object} Party
 * @property {string} [to]
 * @property {string} [from]
 * @property {(event: NostrEvent, relay: string) => Reader | undefined} admit The cheap checks, before the signature's.
 * @property {() => void} resume A relay can be used, after none could.
 * @property {() => void} cutOff None has been usable for a while.
 */
/** @typedef {(via: Set<string>) => void} Reader The set gains each relay that brings a copy later. */

// Ephemeral: relays pass it on, and do not keep it.
export const KIND = 21975;
/** @type {import("./timing.js").Rate} At most 57 in any minute. Some relays take 60. */
const PACE = [12, 0.75];
const COPIES = 2;
const CUT_OFF_MS = 6000;
const REMEMBERED = 500;

export class Pool {
  #relays;
  #clock;
  /** @type {Set<Party>} */
  #parties = new Set();
  #pace = new Bucket(PACE);
  /** @type {Recent<Set<string>>} */
  #seen = new Recent(REMEMBERED);
  #usable = false;
  #giveUp = new Alarm(() => this.#parties.forEach((party) => party.cutOff()));

  /**
   * Contacts nobody until a party joins.
   * @param {string[]} urls
   * @param {Pick<import("./clock.js").Clock, "now" | "set">} clock
   */
  constructor(urls, clock) {
    this.#clock = clock;
    const [changed, doubted] = [() => this.#note(), () => void clock.set()];
    this.#relays = urls.map((url) => new Relay(url, { event: (event) => this.#hear(event, url), changed, doubted }));
  }

  /** How long until an event may be sent. Infinity while no relay is usable. */
  get wait() {
    const waits = this.#relays.filter((relay) => relay.usable).map((relay) => relay.wait);
    return Math.max(this.#pace.wait, Math.min(...waits));
  }

  /** @param {Party} party */
  join(party) {
    this.#parties.add(party);
    this.#listen();
  }

  /** @param {Party} party */
  leave(party) {
    if (this.#parties.delete(party)) this.#listen();
  }

  /** After sleep or a change of network. */
  wake() {
    if (!this.#parties.size) return;
    void this.#clock.set();
    for (const relay of this.#relays) relay.check();
  }

  /**
   * Call it only when `wait` is 0.
   * @param {{content: string, to?: string}} letter
   * @param {Uint8Array} key
   * @param {string[][]} routes For each reader, the relays known to reach it; none means all.
   */
  publish({ content, to }, key, routes) {
    const event = finalizeEvent({ kind: KIND, created_at: this.#clock.now, tags: to ? [["p", to]] : [], content }, key);
    const free = this.#relays.filter((relay) => relay.usable && !relay.wait).sort((a, b) => a.load - b.load);
    const chosen = routes.flatMap((route) => {
      const known = free.filter(({ url }) => route.includes(url));
      return known.length ? known.slice(0, COPIES) : free;
    });
    this.#pace.charge(1);
    for (const relay of new Set(chosen)) relay.publish(event);
  }

  #listen() {
    const parties = [...this.#parties];
    const [own, authors] = [parties.flatMap(({ to }) => to ?? []), parties.flatMap(({ from }) => from ?? [])];
    // No `since`: it would compare two devices' clocks.
    const live = { kinds: [KIND], limit: 0 };
    const filters = [...(own.length ? [{ ...live, "#p": own }] : []), ...(authors.length ? [{ ...live, authors }] : [])];
    for (const relay of this.#relays) relay.listen(filters);
    this.#note();
    if (!this.#usable && parties.length) this.#giveUp.within(CUT_OFF_MS);
  }

  #note() {
    const usable = this.#relays.some((relay) => relay.usable);
    if (usable === this.#usable) return;
    this.#usable = usable;
    if (!usable) return this.#giveUp.set(CUT_OFF_MS);
    this.#giveUp.clear();
    for (const party of this.#parties) party.resume();
  }

  /**
   * @param {NostrEvent} event
   * @param {string} relay
   */
  #hear(event, relay) {
    if (!validateEvent(event) || event.kind !== KIND || this.#seen.find(event.id)?.add(relay)) return;
    const party = [...this.#parties].find(({ to, from }) => (to ? to === event.tags[0]?.[1] : from === event.pubkey));
    const read = party?.admit(event, relay);
    // Only a true event is remembered, or a relay could hide one behind a forgery with its id.
    if (read && verifyEvent(event)) read(this.#seen.keep(event.id, () => new Set([relay])));
  }
}
