// The true time. Relays refuse an event that seems old, and a device's clock may be minutes off.

const TIMEOUT_MS = 2000;
// The header is in whole seconds, and takes a while to come.
const TOLERATED_MS = 10_000;

export class Clock {
  #address;
  #offset = 0;

  /** @param {URL} address On the app's own file host, so that nobody else is asked. */
  constructor(address) {
    this.#address = address;
  }

  /** Unix seconds. */
  get now() {
    return Math.floor((Date.now() + this.#offset) / 1000);
  }

  /** Compares with the file host's clock. Without an answer, the last comparison holds. */
  async set() {
    // The query gets past caches, which would repeat an old date.
    const asked = fetch(`${this.#address}?${Math.random()}`, { method: "HEAD", cache: "no-store" });
    const compared = asked.then(({ headers }) => {
      const offset = Date.parse(headers.get("date") ?? "") - Date.now();
      this.#offset = Math.abs(offset) > TOLERATED_MS ? offset : 0;
    });
    await Promise.race([compared.catch(() => {}), new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS))]);
  }
}
