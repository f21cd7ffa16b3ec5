// A table's socket. It comes back by itself, and notices when it is dead but still reads as open.

/** @import { Message } from "../protocol.js" */

const IDLE_MS = 15_000;
const ANSWER_MS = 3000;
const PATIENCE_MS = 6000;
// A phone that wakes up has most likely lost its socket.
const WAKING_PATIENCE_MS = 2000;
const RETRY_MS = [200, 500, 1000, 2000, 4000];
const GONE = 4404;

export class Connection {
  #address;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {{message: (message: Message) => void, lost: (forGood: boolean) => void}} listener
   */
  constructor(id, signal, listener) {
    this.#address = `${location.origin.replace(/^http/, "ws")}/api/tables/${id}/socket`;
    this.#listener = listener;
    const wake = () => !document.hidden && this.#check(WAKING_PATIENCE_MS);
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
    signal.addEventListener("abort", () => this.#close());
    this.#open();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.#check());
    return true;
  }

  #open() {
    this.#close();
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.onmessage = ({ data }) => {
      /** @type {Message} */
      const message = JSON.parse(data);
      if (message.type === "state") this.#failures = 0;
      this.#after(IDLE_MS, () => this.#check());
      this.#listener.message(message);
    };
    socket.onclose = ({ code }) => this.#lose(code === GONE);
    this.#after(2 * PATIENCE_MS, () => this.#lose(false));
  }

  #check(patience = PATIENCE_MS) {
    if (!this.#socket) this.#open();
    else if (this.send({ type: "ping" })) this.#after(patience, () => this.#lose(false));
  }

  /** @param {boolean} forGood */
  #lose(forGood) {
    this.#close();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    if (!forGood) this.#after(wait, () => this.#open());
    this.#listener.lost(forGood);
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * Sets the one thing to do next, unless a message comes first.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
