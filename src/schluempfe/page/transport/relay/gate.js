// Opens what is sent to a host. The cheapest checks come first, so a flood costs little.

import { getConversationKey } from "nostr-tools/nip44";
import { openInnerLayer, openOuterLayer } from "./envelopes.js";
import { Bucket, Recent } from "./timing.js";

const MOST_CHARACTERS = 32_000;
const CHARACTERS_PER_EVENT = 2000;
/** @type {Record<string, import("./timing.js").Rate>} For each relay, so that a bad one spoils nothing for the others. */
const RATES = { guest: [60, 4], outsiders: [200, 100], newcomers: [30, 1] };

export class Gate {
  #key;
  #secret;
  /** @type {Recent<Uint8Array>} */
  #conversations = new Recent(100);
  /** @type {Recent<Bucket>} */
  #buckets = new Recent(300);

  /**
   * @param {Uint8Array} key The host's.
   * @param {Uint8Array} secret The link's.
   */
  constructor(key, secret) {
    this.#key = key;
    this.#secret = secret;
  }

  /** @param {string} guest */
  conversation(guest) {
    return this.#conversations.keep(guest, () => getConversationKey(this.#key, guest));
  }

  /**
   * Returns the costly rest, for after the signature's check, or nothing if the event is dropped.
   * @param {import("nostr-tools").NostrEvent} event
   * @param {string} relay
   * @param {boolean} known Such a guest has a rate of their own.
   */
  admit({ pubkey: guest, content }, relay, known) {
    const may = (/** @type {string} */ kind, cost = 1) =>
      this.#buckets.keep(`${relay} ${known ? guest : kind}`, () => new Bucket(RATES[kind])).take(cost);
    const cost = 1 + content.length / CHARACTERS_PER_EVENT;
    if (content.length > MOST_CHARACTERS || !may(known ? "guest" : "outsiders", cost)) return undefined;
    const inner = attempt(() => openOuterLayer(content, this.#secret));
    if (!inner || !(known || may("newcomers"))) return undefined;
    return () => attempt(() => openInnerLayer(inner, this.conversation(guest)));
  }
}

/**
 * What a stranger sends may be anything.
 * @template Result
 * @param {() => Result} step
 */
function attempt(step) {
  try {
    return step();
  } catch {
    return undefined;
  }
}
