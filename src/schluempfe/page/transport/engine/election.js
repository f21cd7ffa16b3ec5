// Finds the one engine that all tabs of the app share. The tab that holds a lock runs it.

import { scoped } from "../../app/settings.js";
import { Leader, lifeOf, release } from "./leader.js";

/** @import { Failure, Listener, Reply, ToEngine } from "./messages.js" */
/** @typedef {{term: string, release: string, ready: boolean, progress: [number, number]}} Greeting */

const PING_MS = 250;
// Counted, not timed: this tab may itself have slept between a ping and its answer.
const PINGS_UNTIL_FROZEN = 6;

export class Election {
  tab = crypto.randomUUID();
  #listener;
  #channel = new BroadcastChannel(scoped("engine"));
  /** @type {Leader | undefined} */
  #leader;
  /** @type {string | undefined} That of the engine that was reached last. */
  #term;
  /** @type {Promise<Failure | undefined> | undefined} */
  #search;
  /** @type {Promise<unknown> | undefined} */
  #alive;
  /** @type {(greeting?: Greeting) => void} */
  #wake = () => {};

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#channel.onmessage = ({ data }) => this.#hear(data);
  }

  /** Resolves with nothing once an engine is ready and has just been heard from. */
  reach() {
    return (this.#search ??= this.#find()
      .catch(() => /** @type {const} */ ("storage")) // locks are forbidden along with it
      .finally(() => (this.#search = undefined)));
  }

  /** @param {ToEngine} message For the engine that was reached last. */
  post(message) {
    if (this.#leader && this.#leader.term === this.#term) this.#leader.post(message);
    else if (this.#term) this.#channel.postMessage({ term: this.#term, message });
  }

  /** @returns {Promise<Failure | undefined>} */
  async #find() {
    for (let missed = 0; ; ) {
      const leader = this.#leader;
      if (leader) {
        const failure = await leader.started;
        if (failure && failure !== "superseded") return failure;
        if (!failure && leader === this.#leader) return this.#reached(leader.term);
        await leader.ended;
        missed = 0;
      }
      const greeting = await this.#callOut(missed >= PINGS_UNTIL_FROZEN);
      if (this.#leader) continue;
      if (!greeting) missed++;
      else if (greeting.release !== release()) missed = document.hasFocus() ? PINGS_UNTIL_FROZEN : 0;
      else if (greeting.ready) return this.#follow(greeting.term);
      else {
        missed = 0;
        this.#listener.progress(...greeting.progress);
      }
    }
  }

  /**
   * Asks for the lock and for the leader at once, and waits a moment for either.
   * @param {boolean} steal
   * @returns {Promise<Greeting | undefined>}
   */
  async #callOut(steal) {
    const given = new AbortController();
    /** @type {Greeting | undefined} */
    let heard;
    await new Promise((resolve, reject) => {
      this.#wake = (greeting) => {
        heard = greeting;
        if (!greeting || (greeting.ready && greeting.release === release())) resolve(undefined);
      };
      this.#lead(steal ? { steal } : { signal: given.signal }).catch(reject);
      this.#channel.postMessage({ ping: true });
      setTimeout(resolve, PING_MS);
    });
    given.abort();
    return heard;
  }

  /** @param {LockOptions} options */
  async #lead(options) {
    /** @type {Leader | undefined} */
    let leader;
    try {
      await navigator.locks.request(scoped("engine"), options, async () => {
        this.#leader = leader = new Leader(this.tab, this.#listener);
        this.#wake();
        await leader.ended;
        if (this.#leader === leader) this.#leader = undefined;
        if (this.#term === leader.term) this.#reached(undefined);
      });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
      leader?.stop("superseded");
    }
  }

  /** @param {string} term */
  async #follow(term) {
    const forever = new Promise(() => {});
    await (this.#alive ??= new Promise((held) => navigator.locks.request(lifeOf(this.tab), () => (held(true), forever))));
    return this.#reached(term);
  }

  /** @param {string | undefined} term */
  #reached(term) {
    const lost = this.#term && this.#term !== term;
    this.#term = term;
    if (lost) this.#listener.lost();
    return undefined;
  }

  /** @param {Partial<Greeting> & {reply?: Reply}} heard */
  #hear(heard) {
    if (heard.release) this.#wake(/** @type {Greeting} */ (heard));
    else if (heard.term === this.#term && heard.reply?.id.startsWith(this.tab)) this.#listener.reply(heard.reply);
  }
}
