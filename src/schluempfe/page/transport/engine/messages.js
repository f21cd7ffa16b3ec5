// What passes between a page and the engine. An `id` is its tab's name, a colon and a number.

/**
 * @typedef {object} Start
 * @property {Record<string, {url: string, size: number}>} files
 * @property {string} database
 */
/**
 * @typedef {{visitor: string, origin: string, language: string, series?: string}} Caller
 * @typedef {Caller & {type: "request", id: string, method: string, path: string, body: Uint8Array}} Asked
 * @typedef {Caller & {type: "open", id: string, table: string}} Opened
 * @typedef {Asked | Opened | {type: "send", id: string, text: string} | {type: "close", id: string}} ToEngine
 */
/**
 * @typedef {{type: "answer", id: string, status: number, headers: Record<string, string>, body?: Uint8Array<ArrayBuffer>}} Answered
 * @typedef {Answered | {type: "message", id: string, text: string} | {type: "closed", id: string, forGood: boolean}} Reply
 * @typedef {"download" | "storage" | "newer" | "superseded" | "crashed"} Failure
 * @typedef {Reply | {type: "ready"} | {type: "progress", loaded: number, total: number} | {type: "failed", cause: Failure}} FromEngine
 */
/**
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} reply
 * @property {(loaded: number, total: number) => void} progress
 * @property {() => void} lost The engine that was reached last is gone, with its lines and requests.
 */

export {};
