// Fetches the engine's files. Their names follow their content, so any cached copy will do.

/** @typedef {Record<string, {url: string, size: number}>} Files */

const STALL_MS = 30_000;
const BLOCKING_MS = 300_000;

export class DownloadError extends Error {}

export class Downloads {
  #files;
  #report;
  /** @type {Map<string, number>} */
  #loaded = new Map();

  /**
   * @param {Files} files
   * @param {(loaded: number, total: number) => void} report
   */
  constructor(files, report) {
    this.#files = files;
    this.#report = report;
  }

  /** @param {string} name */
  async inflated(name) {
    const inflate = async (/** @type {RequestCache} */ cache) =>
      new Response((await this.#stream(name, cache)).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    return new Uint8Array(await this.#whole(name, inflate));
  }

  /** @param {string} name */
  async plain(name) {
    const read = async (/** @type {RequestCache} */ cache) => new Response(await this.#stream(name, cache)).arrayBuffer();
    return new Uint8Array(await this.#whole(name, read));
  }

  /**
   * For an import, which cannot await. Nothing if the download fails.
   * @param {string} name
   */
  blocking(name) {
    const request = new XMLHttpRequest();
    try {
      request.open("GET", this.#files[name].url, false);
      Object.assign(request, { responseType: "arraybuffer", timeout: BLOCKING_MS }).send();
      return request.status === 200 ? new Uint8Array(request.response) : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {(cache: RequestCache) => Promise<ArrayBuffer>} read
   */
  #whole(name, read) {
    this.#loaded.set(name, 0);
    return read("force-cache")
      .catch(() => read("reload"))
      .catch((cause) => Promise.reject(new DownloadError(`${name}: ${cause}`)));
  }

  /**
   * @param {string} name
   * @param {RequestCache} cache
   */
  async #stream(name, cache) {
    const { url, size } = this.#files[name];
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
    let [loaded, timer] = [0, watch()];
    const response = await fetch(url, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    return response.body.pipeThrough(
      new TransformStream({
        transform: (chunk, out) => {
          clearTimeout(timer);
          timer = watch();
          this.#count(name, (loaded += chunk.length));
          out.enqueue(chunk);
        },
        flush() {
          clearTimeout(timer);
          if (loaded !== size) throw new Error("cut off");
        },
      }),
    );
  }

  /**
   * @param {string} name
   * @param {number} bytes
   */
  #count(name, bytes) {
    this.#loaded.set(name, bytes);
    let [loaded, total] = [0, 0];
    for (const [each, part] of this.#loaded) [loaded, total] = [loaded + part, total + this.#files[each].size];
    this.#report(loaded, total);
  }
}
