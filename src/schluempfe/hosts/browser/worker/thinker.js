// The second worker, in which bots and coach think. It starts with the first thought.

/** @import { Files } from "./downloads.js" */

export class Thinker {
  #files;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((result?: Uint8Array) => void)[]} */
  #waiting = [];

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /**
   * @param {Uint8Array} job
   * @returns {Promise<Uint8Array | undefined>} Nothing if the worker failed. The next job gets a new one.
   */
  think(job) {
    (this.#worker ??= this.#start()).postMessage(job);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #start() {
    const worker = new Worker(import.meta.url, { type: "module", name: "thinker" });
    worker.onmessage = ({ data }) => (data instanceof Uint8Array ? this.#waiting.shift()?.(data) : this.#fail());
    worker.onerror = (event) => (event.preventDefault(), this.#fail());
    // What is here already is handed over, since a private window may have no cache.
    const files = Object.values(this.#files);
    worker.postMessage({ files: this.#files }, files.flatMap(({ content }) => content?.buffer ?? []));
    for (const file of files) delete file.content;
    return worker;
  }

  #fail() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
