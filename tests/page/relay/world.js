// A host and guests in one process, with time that passes at once and relays that misbehave.
// The tests in tests/browser/far use a real relay.

import { matchFilters } from "nostr-tools/filter";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { Caller } from "../../../src/schluempfe/page/transport/relay/caller.js";
import { Door } from "../../../src/schluempfe/page/transport/relay/door.js";
import { Pool } from "../../../src/schluempfe/page/transport/relay/pool.js";

export class World {
  now = 0;
  #timers = new Map();
  #lastTimer = 0;
  #seed;
  key = generateSecretKey();
  secret = generateSecretKey();

  constructor(relays = 2, seed = 1) {
    this.#seed = seed;
    this.relays = Array.from({ length: relays }, (_, index) => new Relay(this, `ws://relay-${index}`));
    performance.now = () => this.now;
    globalThis.clearTimeout = (timer) => this.#timers.delete(timer);
    globalThis.setTimeout = (action, ms = 0) => {
      this.#timers.set(++this.#lastTimer, { due: this.now + ms, action });
      return this.#lastTimer;
    };
    const accept = (url) => this.relays.find((relay) => relay.url === url).accept();
    globalThis.WebSocket = class {
      static OPEN = 1;
      constructor(url) {
        return accept(url);
      }
    };
  }

  random() {
    return (this.#seed = (this.#seed * 48271) % 2147483647) / 2147483647;
  }

  async pass(seconds) {
    const end = this.now + 1000 * seconds;
    for (;;) {
      await new Promise(process.nextTick);
      const [next] = [...this.#timers].sort((a, b) => a[1].due - b[1].due);
      if (!next || next[1].due > end) return void (this.now = end);
      this.#timers.delete(next[0]);
      this.now = next[1].due;
      next[1].action();
    }
  }

  pool(relays = this.relays) {
    const clock = Object.defineProperty({ set() {} }, "now", { get: () => Math.floor(this.now / 1000) });
    return new Pool(relays.map(({ url }) => url), clock);
  }

  /** `heard` has all that guests said, and `tell` sends to all of them. */
  host(house = {}, relays = this.relays) {
    const host = { heard: [], sessions: new Map(), players: [], cutOff: false };
    host.tell = (message, ms) => host.sessions.forEach((_, send) => send(message, ms));
    host.pool = this.pool(relays);
    host.door = new Door(this, host.pool, {
      isPlayer: (guest) => host.players.includes(guest),
      report: (cutOff) => (host.cutOff = cutOff),
      receive(guest, send, signal) {
        host.sessions.set(send, guest);
        signal.addEventListener("abort", () => host.sessions.delete(send));
        return (message) => host.heard.push(message);
      },
      ...house,
    });
    host.door.announce();
    return host;
  }

  invitation(key = generateSecretKey()) {
    return { host: getPublicKey(this.key), secret: this.secret, key };
  }

  guest(relays = this.relays, invitation = this.invitation()) {
    const guest = { heard: [], sessions: 0, outage: null, ...invitation, name: getPublicKey(invitation.key) };
    guest.caller = new Caller(invitation, this.pool(relays), {
      opened: () => guest.sessions++,
      message: (message) => guest.heard.push(message),
      closed() {},
      report: (outage) => (guest.outage = outage),
    });
    return guest;
  }

  /** Each event once, with the time at which it was published. */
  get events() {
    return [...new Map(this.relays.flatMap(({ events }) => events).map((each) => [each.event.id, each])).values()];
  }

  busiestMinute(pubkey) {
    const times = this.events.filter(({ event }) => event.pubkey === pubkey).map(({ time }) => time);
    return Math.max(...times.map((from) => times.filter((time) => time >= from && time <= from + 60_000).length));
  }
}

class Relay {
  #world;
  #sockets = new Set();
  events = [];
  connections = 0;
  down = false;
  stalled = false;
  refusal = "";
  losing = 0;
  shuffling = 0;

  constructor(world, url) {
    this.#world = world;
    this.url = url;
  }

  accept() {
    this.connections++;
    const socket = { readyState: 0, filters: [], close: () => this.#sockets.delete(socket) };
    socket.send = (text) => setTimeout(() => this.#hear(socket, JSON.parse(text)), 10);
    setTimeout(() => {
      if (this.down) return socket.onclose?.();
      socket.readyState = 1;
      this.#sockets.add(socket);
      socket.onopen?.();
    }, 10);
    return socket;
  }

  vanish() {
    this.down = true;
    for (const socket of this.#sockets) socket.onclose?.();
  }

  deliver(event) {
    for (const socket of this.#sockets) {
      if (!matchFilters(socket.filters, event) || this.#world.random() < this.losing) continue;
      for (const _ of this.shuffling ? [1, 2] : [1]) this.#tell(socket, ["EVENT", "table", event], this.shuffling * this.#world.random());
    }
  }

  shout(data) {
    for (const socket of this.#sockets) socket.onmessage?.({ data });
  }

  #hear(socket, [type, content, ...filters]) {
    if (type === "EVENT") this.events.push({ time: this.#world.now, event: content });
    if (this.stalled) return;
    if (type === "REQ") {
      socket.filters = filters;
      return this.#tell(socket, ["EOSE", content]);
    }
    this.#tell(socket, ["OK", content.id, !this.refusal, this.refusal]);
    if (!this.refusal || this.refusal.startsWith("mute")) this.deliver(content);
  }

  #tell(socket, message, seconds = 0) {
    setTimeout(() => socket.onmessage?.({ data: JSON.stringify(message) }), 10 + 1000 * seconds);
  }
}

export function numbers(count) {
  return [...Array(count).keys()];
}

/** Text that does not compress. */
export function noise(world, length) {
  return Array.from({ length }, () => String.fromCharCode(40 + 50 * world.random())).join("");
}
