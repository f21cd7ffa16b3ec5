// The tab that runs the engine, and serves the app's other tabs through a channel.

import { scoped, settings, siteFile } from "../../app/settings.js";

/** @import { Failure, FromEngine, Listener, Start, ToEngine } from "./messages.js" */

/** Tabs with different releases of the app cannot serve each other. */
export const release = () => JSON.stringify(settings.engine);

/** @param {string} tab Holds this lock for as long as it lives. */
export const lifeOf = (tab) => scoped(`tab:${tab}`);

export class Leader {
  term = crypto.randomUUID();
  /** @type {Promise<Failure | undefined>} Nothing if the engine is ready. */
  started;
  /** @type {Promise<void>} */
  ended;
  #ready = false;
  #progress = [0, 0];
  #tab;
  #listener;
  #worker = new Worker(siteFile(`engine/${settings.engine.worker}`), { type: "module", name: "tables" });
  #channel = new BroadcastChannel(scoped("engine"));
  #stopped = new AbortController();
  /** @type {Set<string>} The other tabs' lines. */
  #lines = new Set();
  /** @type {(failure?: Failure) => void} */
  #settle = () => {};

  /**
   * @param {string} tab
   * @param {Pick<Listener, "reply" | "progress">} listener
   */
  constructor(tab, listener) {
    this.#tab = tab;
    this.#listener = listener;
    this.started = new Promise((resolve) => (this.#settle = resolve));
    this.ended = new Promise((resolve) => this.#stopped.signal.addEventListener("abort", () => resolve()));
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    // A script that did not arrive gives an event without a message.
    this.#worker.onerror = ({ message }) => this.stop(message ? "crashed" : "download");
    this.#channel.onmessage = ({ data }) => this.#serve(data);
    // Safari freezes a page that is left, and its worker's transaction would block the next engine.
    addEventListener("pagehide", () => this.stop("superseded"), { signal: this.#stopped.signal });
    /** @type {Start} */
    const start = { files: {}, database: scoped("games") };
    for (const [name, { path, size }] of Object.entries(settings.engine.files)) {
      start.files[name] = { url: siteFile(`engine/${path}`).href, size };
    }
    this.#worker.postMessage(start);
  }

  /** @param {ToEngine} message */
  post(message) {
    this.#worker.postMessage(message);
  }

  /** @param {Failure} cause */
  stop(cause) {
    this.#worker.terminate();
    this.#worker.onmessage = null;
    this.#channel.close();
    this.#settle(cause);
    this.#stopped.abort();
  }

  /** @param {FromEngine} message */
  #hear(message) {
    if (message.type === "failed") return this.stop(message.cause);
    if (message.type === "progress") {
      this.#progress = [message.loaded, message.total];
      return this.#listener.progress(message.loaded, message.total);
    }
    if (message.type === "ready") {
      this.#ready = true;
      this.#settle();
      return this.#greet();
    }
    if (message.id.startsWith(this.#tab)) this.#listener.reply(message);
    else this.#channel.postMessage({ term: this.term, reply: message });
  }

  /** @param {{ping?: true, term?: string, message?: ToEngine}} heard */
  #serve({ ping, term, message }) {
    // The page answers, not the worker: one that is busy must not seem frozen.
    if (ping) this.#greet();
    if (term !== this.term || !message) return;
    const { id } = message;
    if (message.type === "close") this.#lines.delete(id);
    if (message.type === "open") {
      this.#lines.add(id);
      const close = () => this.#lines.delete(id) && this.post({ type: "close", id });
      navigator.locks.request(lifeOf(id.split(":")[0]), { signal: this.#stopped.signal }, close).catch(() => {});
    }
    this.post(message);
  }

  #greet() {
    this.#channel.postMessage({ term: this.term, release: release(), ready: this.#ready, progress: this.#progress });
  }
}
