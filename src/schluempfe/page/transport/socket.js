// A table's socket. It comes back by itself, and notices when it is dead but still reads as open.

/** @import { Message } from "../protocol.js" */
/** @import { Listener } from "./host.js" */

const IDLE_MS = 15_000;
const ANSWER_MS = 3000;
const PONG_MS = 6000;
// A phone that wakes up has most likely lost its socket.
const WAKING_PONG_MS = 2000;
const RETRY_MS = [200, 500, 1000, 2000, 4000];
const GONE = 4404;

export class Socket {
  #address;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;

  /**
   * @param {string} address
   * @param {AbortSignal} signal
   * @param {Listener} listener
   */
  constructor(address, signal, listener) {
    this.#address = address;
    this.#listener = listener;
    const wake = () => !document.hidden && this.#check(WAKING_PONG_MS);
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
    this.#after(2 * PONG_MS, () => this.#lose(false));
  }

  #check(wait = PONG_MS) {
    if (!this.#socket) this.#open();
    else if (this.send({ type: "ping" })) this.#after(wait, () => this.#lose(false));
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
