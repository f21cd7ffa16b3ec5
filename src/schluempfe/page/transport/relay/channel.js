// One end of a conversation. Each message arrives once and in order, although the frames that
// carry them get lost, repeated and shuffled. Its owner sends and receives the frames.

import { Joiner, isWhole, split } from "./packing.js";
import { Alarm } from "./timing.js";

/**
 * @typedef {object} Frame
 * @property {number} count Frames are numbered too, so that a repeated one asks for nothing.
 * @property {number} first The number of the first piece.
 * @property {string[]} pieces
 * @property {number} received How many pieces have arrived without a gap.
 * @property {boolean} missing Asks for all after those again.
 * @property {boolean} wide It goes through all relays.
 * @property {string[]} via The relays that brought the other end's last wide frame.
 */
/**
 * @typedef {object} Manner
 * @property {number} confirmMs How long a confirmation waits for a message to travel with.
 * @property {number[]} timeoutsMs The waits for a confirmation. Each but the last ends with a repetition.
 * @property {number} mostParts The characters that a message in parts may have.
 */
/**
 * @typedef {object} Owner
 * @property {(message: any) => void} deliver
 * @property {(ms: number) => void} due There is a frame to take within this time.
 * @property {() => void} silent The other end confirms nothing any more.
 */

const REORDER_MS = 400;
const MOST_PIECES = 32; // in a frame
const MOST_AHEAD = 256;
const MOST_UNCONFIRMED = 4_000_000; // characters

export class Channel {
  #manner;
  #owner;
  #joiner;
  /** @type {string[]} From number `#confirmed` on. */
  #outgoing = [];
  #characters = 0;
  #confirmed = 0;
  /** How many of `#outgoing` have been sent. */
  #sent = 0;
  #repetitions = 0;
  /** @type {Map<number, string>} */
  #early = new Map();
  #received = 0;
  #counts = { taken: 0, heard: 0 };
  #next = { owed: false, missing: false, wide: true };
  /** @type {Set<string>} */
  #via = new Set();
  #closed = false;
  #timeout = new Alarm(() => this.#giveUpWaiting());
  #gap = new Alarm(() => this.askAgain());
  /** @type {string[]} The relays that reach the other end. */
  route = [];

  /**
   * @param {Manner} manner
   * @param {Owner} owner
   */
  constructor(manner, owner) {
    this.#manner = manner;
    this.#owner = owner;
    this.#joiner = new Joiner(manner.mostParts);
  }

  get unsent() {
    return this.#outgoing.length - this.#sent;
  }

  /** The short messages that may not have arrived. */
  get unconfirmed() {
    return this.#outgoing.filter(isWhole).map((piece) => JSON.parse(piece.slice(1)));
  }

  /**
   * @param {unknown} message
   * @param {number} [ms] How long it may wait for another one to travel with.
   */
  send(message, ms = 0) {
    if (this.#closed) return;
    for (const piece of split(message)) {
      this.#outgoing.push(piece);
      this.#characters += piece.length;
    }
    if (this.#characters > MOST_UNCONFIRMED) this.#owner.silent();
    else this.#owner.due(ms);
  }

  /** The next frame finds out anew which relays reach the other end. */
  widen() {
    this.#next.wide = true;
  }

  /** Repeats what is unconfirmed, and asks the other end to do the same. */
  askAgain() {
    this.#sent = 0;
    this.#next = { owed: true, missing: true, wide: true };
    this.#owner.due(0);
  }

  /**
   * @param {(piece: string) => boolean} fits
   * @returns {Frame | undefined} Nothing if there is nothing to say.
   */
  take(fits) {
    const waiting = this.#outgoing.slice(this.#sent, this.#sent + MOST_PIECES);
    const end = waiting.findIndex((piece) => !fits(piece));
    const pieces = end < 0 ? waiting : waiting.slice(0, end);
    const { owed, missing, wide } = this.#next;
    const first = this.#confirmed + this.#sent;
    this.#sent += pieces.length;
    if (this.unsent) this.#owner.due(0);
    if (!pieces.length && !owed) return;
    if (pieces.length) this.#timeout.within(this.#manner.timeoutsMs[this.#repetitions]);
    this.#next = { owed: false, missing: false, wide: false };
    return { count: ++this.#counts.taken, first, pieces, received: this.#received, missing, wide, via: [...this.#via] };
  }

  /**
   * Throws if the other end has broken the rules.
   * @param {Frame} frame
   * @param {Set<string>} via
   */
  receive(frame, via) {
    const { count, first, pieces, received } = frame;
    const sound = [count, first, received].every(Number.isSafeInteger) && Array.isArray(frame.via);
    if (!sound || received > this.#confirmed + this.#outgoing.length) throw new TypeError("That is no frame.");
    const fresh = count > this.#counts.heard;
    this.#confirm(received);
    if (fresh) {
      this.#counts.heard = count;
      this.route = frame.via;
      if (frame.wide) this.#via = via;
      if (frame.missing && this.#sent) this.#repeat();
    }
    if (fresh && pieces.length) {
      this.#next.owed = true;
      this.#owner.due(this.#manner.confirmMs);
    }
    pieces.forEach((piece, index) => {
      const ahead = first + index - this.#received;
      if (ahead >= 0 && ahead < MOST_AHEAD) this.#early.set(first + index, piece);
    });
    this.#deliver();
    if (this.#closed || (first <= this.#received && !this.#early.size)) this.#gap.clear();
    else if (fresh) this.#gap.within(REORDER_MS);
  }

  close() {
    this.#closed = true;
    this.#timeout.clear();
    this.#gap.clear();
  }

  #deliver() {
    for (let piece; !this.#closed && (piece = this.#early.get(this.#received)) !== undefined; ) {
      this.#early.delete(this.#received++);
      for (const message of this.#joiner.add(piece)) this.#owner.deliver(message);
    }
  }

  /** @param {number} received */
  #confirm(received) {
    if (received <= this.#confirmed) return;
    const arrived = this.#outgoing.splice(0, received - this.#confirmed);
    for (const piece of arrived) this.#characters -= piece.length;
    this.#confirmed = received;
    this.#sent = Math.max(0, this.#sent - arrived.length);
    this.#repetitions = 0;
    if (this.#sent) this.#timeout.set(this.#manner.timeoutsMs[0]);
    else this.#timeout.clear();
  }

  #giveUpWaiting() {
    if (++this.#repetitions < this.#manner.timeoutsMs.length) this.#repeat();
    else this.#owner.silent();
  }

  #repeat() {
    this.#sent = 0;
    this.widen();
    this.#owner.due(0);
  }
}
