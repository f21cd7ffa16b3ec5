// Waiting and rationing. All is in milliseconds, by a clock that nobody can set.

/** A timer that rings once for however many wishes. */
export class Alarm {
  #ring;
  #timer = 0;
  #due = Infinity;

  /** @param {() => void} ring */
  constructor(ring) {
    this.#ring = ring;
  }

  /** @param {number} ms */
  set(ms) {
    this.clear();
    this.#due = performance.now() + ms;
    this.#timer = setTimeout(() => {
      this.clear();
      this.#ring();
    }, ms);
  }

  /** @param {number} ms An earlier time that is set already stays. */
  within(ms) {
    if (performance.now() + ms < this.#due) this.set(ms);
  }

  clear() {
    clearTimeout(this.#timer);
    this.#due = Infinity;
  }
}

/** @typedef {[atOnce: number, perSecond: number]} Rate */

/** A token bucket. */
export class Bucket {
  #rate;
  #tokens;
  #filled = performance.now();

  /** @param {Rate} rate */
  constructor(rate) {
    this.#rate = rate;
    this.#tokens = rate[0];
  }

  /** How long until there is a token. */
  get wait() {
    const [most, perSecond] = this.#rate;
    const now = performance.now();
    this.#tokens = Math.min(most, this.#tokens + ((now - this.#filled) * perSecond) / 1000);
    this.#filled = now;
    return Math.max(0, Math.ceil((1000 * (1 - this.#tokens)) / perSecond));
  }

  take(cost = 1) {
    if (this.wait) return false;
    this.charge(cost);
    return true;
  }

  /** @param {number} cost May leave a debt. */
  charge(cost) {
    this.#tokens -= cost;
  }
}

/** A map that forgets what was asked for longest ago. @template Value */
export class Recent {
  /** @type {Map<string, Value>} */
  #entries = new Map();
  #most;

  /** @param {number} most */
  constructor(most) {
    this.#most = most;
  }

  /** @param {string} key */
  find(key) {
    return this.#entries.get(key);
  }

  /**
   * @param {string} key
   * @param {() => Value} make
   */
  keep(key, make) {
    const value = this.#entries.get(key) ?? make();
    this.#entries.delete(key);
    this.#entries.set(key, value);
    if (this.#entries.size > this.#most) this.#entries.delete([...this.#entries.keys()][0]);
    return value;
  }
}

/**
 * @param {number[]} pauses
 * @param {number} failures The last pause holds for all further ones.
 */
export function pauseAfter(pauses, failures) {
  return pauses[Math.min(failures, pauses.length - 1)];
}
