// All that the screens can ask of their host, wherever it runs. A failure is an error whose
// message a player can read.

import { say, t } from "../core/i18n.js";
import { transport as server } from "./server.js";

/** @import { Message, Routes, Sent } from "../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(forGood: boolean) => void} lost Unless it is for good, the line comes back by itself.
 */
/**
 * A line to a table. `send` is false while the line is down.
 * @typedef {{send: (message: Sent) => boolean}} Line
 */
/**
 * A `path` is a route's, with its parameters filled in: "tables/abc/turns?start=3".
 * @typedef {object} Transport
 * @property {(method: string, path: string, body?: string | Blob) => Promise<Response>} request
 * @property {(id: string, signal: AbortSignal, listener: Listener) => Line} connect
 * @property {(path: string) => string | null} address Where the browser can load a path by itself.
 */

let transport = server;

/** @param {Transport} other Takes the server's place, before any screen is shown. */
export function useTransport(other) {
  transport = other;
}

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route Such as "GET tables/{id}/turns".
 * @param {Routes[Route]["params"]} params Those that the path does not name go into the query.
 * @param {Routes[Route]["body"]} [body]
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export async function ask(route, params, body) {
  const plain = body === undefined || typeof body === "string" || body instanceof Blob;
  const response = await answerTo(route, pathOf(route, params), plain ? body : JSON.stringify(body));
  return response.status === 204 ? null : response.json().catch(unreachable);
}

/**
 * What to give an `img` as its `src`.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["params"]} params
 */
export function picture(route, params) {
  return pictureAt(pathOf(route, params));
}

/**
 * The same for a picture that an answer names.
 * @param {string} named
 */
export async function pictureAt(named) {
  if (named.startsWith("data:image/")) return named;
  const path = named.replace(/^\/api\//, "");
  // Not a blob's address: opened in a tab of its own, that would have this page's origin.
  const inline = async () => encodeURIComponent(await (await answerTo("GET", path)).text());
  return transport.address(path) ?? `data:image/svg+xml,${await inline()}`;
}

/**
 * Saves an answer as a file, under the name that the host gives it.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["params"]} params
 */
export async function download(route, params) {
  const response = await answerTo(route, pathOf(route, params));
  const name = /filename="([\w.-]+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1];
  saveFile(name ?? "schluempfe.json", await response.blob());
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content) {
  const href = briefAddress(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * Opens a print set in a new tab. Call it straight from a tap, or the browser blocks the tab.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["params"]} params
 */
export async function openDocument(route, params) {
  const path = pathOf(route, params);
  const address = transport.address(path);
  const tab = open(address ?? "");
  if (address) return;
  try {
    tab?.location.replace(briefAddress(await (await answerTo(route, path)).blob()));
  } catch (error) {
    tab?.close();
    throw error;
  }
}

/**
 * Joins a table until the signal aborts. Each time the line opens, `table` and `state` arrive.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {Listener} listener
 * @returns {Line}
 */
export function connect(id, signal, listener) {
  const line = transport.connect(id, signal, listener);
  return { send: (message) => line.send(message) };
}

/**
 * @param {string} route
 * @param {object} params
 */
function pathOf(route, params) {
  const given = new Map(Object.entries(params).filter(([, value]) => value !== undefined && value !== null));
  const path = route.split(" ")[1].replace(/\{(\w+)\}/g, (_, name) => {
    const value = given.get(name);
    given.delete(name);
    return encodeURIComponent(value);
  });
  return given.size ? `${path}?${new URLSearchParams([...given])}` : path;
}

/**
 * @param {string} route
 * @param {string} path
 * @param {string | Blob} [body]
 */
async function answerTo(route, path, body) {
  const response = await transport.request(route.split(" ")[0], path, body).catch(unreachable);
  if (response.ok) return response;
  const refusal = await response.json().catch(unreachable);
  if (!refusal?.error) unreachable();
  throw new Refusal(refusal.code, say(refusal.error));
}

/**
 * @param {unknown} [cause] A transport that knows more throws a refusal of its own.
 * @returns {never}
 */
function unreachable(cause) {
  if (cause instanceof Refusal) throw cause;
  throw new Refusal("unreachable", t("The game cannot be reached. Is it still running?"));
}

/** @param {Blob} blob */
function briefAddress(blob) {
  const address = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return address;
}
