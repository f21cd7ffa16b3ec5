// Fetches the engine's files. Their names follow their content, so any cached copy will do.

/** @typedef {Record<string, {url: string, size: number, content?: Uint8Array<ArrayBuffer>}>} Files */

const STALL_MS = 30_000;
const BLOCKING_MS = 300_000;

export class DownloadError extends Error {}

export class Downloads {
  #files;
  #report;
  /** @type {Map<string, number>} */
  #loaded = new Map();

  /**
   * @param {Files} files Each gets its content here, unless it has it.
   * @param {(loaded: number, total: number) => void} report
   */
  constructor(files, report) {
    this.#files = files;
    this.#report = report;
  }

  /** @param {string[]} names These make up the whole of which the progress is reported. */
  expect(names) {
    for (const name of names) this.#loaded.set(name, 0);
  }

  /** @param {string} name */
  async plain(name) {
    return (this.#files[name].content ??= await this.#fetch(name, "force-cache")
      .catch(() => this.#fetch(name, "reload"))
      .catch((cause) => Promise.reject(new DownloadError(`${name}: ${cause}`))));
  }

  /** @param {string} name */
  async inflated(name) {
    const stream = new Response(await this.plain(name)).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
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
   * @param {RequestCache} cache
   */
  async #fetch(name, cache) {
    const { url, size } = this.#files[name];
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
    let [loaded, timer] = [0, watch()];
    const response = await fetch(url, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const [content, reader] = [new Uint8Array(size), response.body.getReader()];
    for (let chunk; (chunk = (await reader.read()).value); ) {
      clearTimeout(timer);
      timer = watch();
      content.set(chunk, loaded);
      this.#count(name, (loaded += chunk.length));
    }
    clearTimeout(timer);
    if (loaded < size) throw new Error("cut off");
    return content;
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
