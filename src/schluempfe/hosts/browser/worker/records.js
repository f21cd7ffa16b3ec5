// The browser's storage as records under keys that are lists. `store.py` gives them meaning.

const FORMAT = 1;
const RECORDS = "records";
const WRITER = ["writer"];

/**
 * Only those opened last can write. So a tab that wakes up after another has taken over cannot
 * continue a game from its stale memory.
 */
export class Records {
  #database;
  #superseded;
  /** @type {string | undefined} */
  #token;

  /**
   * @param {string} name
   * @param {() => void} superseded Called when these records can no longer be used.
   */
  static async open(name, superseded) {
    const request = indexedDB.open(name, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS, { keyPath: "key" });
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    const records = new Records(request.result, superseded);
    await records.#claim();
    return records;
  }

  /**
   * @param {IDBDatabase} database
   * @param {() => void} superseded
   */
  constructor(database, superseded) {
    this.#database = database;
    this.#superseded = database.onclose = superseded;
    database.onversionchange = () => (database.close(), superseded());
  }

  /**
   * @param {string} prefixes JSON
   * @returns {Promise<string>} JSON: for each prefix, the records whose keys begin with it.
   */
  async read(prefixes) {
    /** @type {IDBRequest[]} */
    const found = await this.#transact("readonly", (records) =>
      JSON.parse(prefixes).map((/** @type {IDBValidKey[]} */ prefix) => records.getAll(under(prefix))),
    );
    return JSON.stringify(found.map(({ result }) => result));
  }

  /**
   * All or nothing, and on the disk once this resolves.
   * @param {string} changes JSON: records. One without a value deletes all that begin with its key.
   */
  write(changes) {
    return this.#transact("readwrite", (records) => {
      const writer = records.get(WRITER);
      writer.onsuccess = () => {
        if (writer.result?.value === this.#token) return;
        records.transaction.abort();
        this.#superseded();
      };
      for (const change of JSON.parse(changes)) {
        if ("value" in change) records.put(change);
        else records.delete(under(change.key));
      }
    });
  }

  async #claim() {
    const token = String(crypto.getRandomValues(new Uint32Array(4)));
    try {
      await this.#transact("readwrite", (records) => records.put({ key: WRITER, value: token }));
      this.#token = token;
    } catch {
      // Full storage still lets people read, save and delete their games.
      await this.#transact("readwrite", (records) => records.delete(WRITER));
    }
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(records: IDBObjectStore) => T} work
   * @returns {Promise<T>}
   */
  #transact(mode, work) {
    const done = new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(RECORDS, mode, { durability: "strict" });
      transaction.onabort = () => reject(transaction.error);
      try {
        const result = work(transaction.objectStore(RECORDS));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    // Pyodide does not take every DOMException for an error, and would then wait for ever.
    return done.catch((error) => Promise.reject(new Error(error?.name)));
  }
}

/** @param {IDBValidKey[]} prefix */
function under(prefix) {
  // A list sorts after every number and text.
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
