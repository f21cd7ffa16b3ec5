// The browser's storage as records under keys that are lists. `store.py` gives them meaning.

const FORMAT = 1;
const RECORDS = "records";
const WRITER = ["writer"];
// Safari drops the connection of a page that was long in the background.
const DISCONNECTED = ["InvalidStateError", "UnknownError"];

/**
 * Only those opened last can write. So a tab that wakes up after another has taken over cannot
 * continue a game from its stale memory.
 */
export class Records {
  #name;
  #superseded;
  /** @type {Promise<IDBDatabase>} */
  #database;
  /** @type {string | undefined} */
  #token;

  /**
   * @param {string} name
   * @param {() => void} superseded Called when these records can no longer be used.
   */
  static async open(name, superseded) {
    const records = new Records(name, superseded);
    await records.#database;
    await records.#claim();
    return records;
  }

  /**
   * @param {string} name
   * @param {() => void} superseded
   */
  constructor(name, superseded) {
    this.#name = name;
    this.#superseded = superseded;
    this.#database = this.#connect();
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

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, FORMAT);
      request.onupgradeneeded = () => request.result.createObjectStore(RECORDS, { keyPath: "key" });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => (request.result.close(), this.#superseded());
        resolve(request.result);
      };
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(records: IDBObjectStore) => T} work It may be done twice.
   */
  async #transact(mode, work) {
    const used = this.#database;
    try {
      return await transact(used, mode, work).catch((error) => {
        if (!DISCONNECTED.includes(error?.name)) throw error;
        if (used === this.#database) this.#database = this.#connect();
        return transact(this.#database, mode, work);
      });
    } catch (error) {
      // Pyodide does not take every DOMException for an error, and would then wait for ever.
      throw new Error(/** @type {Error | null} */ (error)?.name);
    }
  }
}

/**
 * @template T
 * @param {Promise<IDBDatabase>} database
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(database, mode, work) {
  const transaction = (await database).transaction(RECORDS, mode, { durability: "strict" });
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = work(transaction.objectStore(RECORDS));
      transaction.oncomplete = () => resolve(result);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** @param {IDBValidKey[]} prefix */
function under(prefix) {
  // A list sorts after every number and text.
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
