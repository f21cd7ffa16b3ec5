// The way to the engine on this device. Nothing starts or loads until it is asked for.

import { siteFile } from "../app/settings.js";
import { t } from "../core/i18n.js";
import { Election } from "./engine/election.js";
import { Refusal } from "./host.js";

/** @import { Failure, Reply } from "./engine/messages.js" */
/** @import { Line, Listener, Transport } from "./host.js" */

/** Whoever holds the device, in any tab. */
export const OWNER = "owner";

const WATCH_MS = 1000;
const RETRY_MS = [0, 200, 500, 1000, 2000, 4000];

/** @type {Map<string, (reply?: Reply) => void>} Requests and lines. No reply: the engine is gone. */
const waiting = new Map();
/** @type {((loaded: number, total: number) => void)[]} */
const progressListeners = [];
/** @type {Election | undefined} */
let election;
let lastId = 0;

export const transport = transportFor({ visitor: OWNER });

/**
 * The engine as somebody else sees it: they have only their own seats, games and boards.
 * @param {{visitor: string, series?: string, language?: string}} who With a series, a guest who reaches only its tables.
 * @returns {Transport}
 */
export function transportFor(who) {
  const caller = () => ({ language: document.documentElement.lang, origin: siteFile(".").href, ...who });
  return {
    address: () => null,
    request: (method, path, body) => request(caller(), method, path, body),
    connect: (id, signal, listener) => connect(caller, id, signal, listener),
  };
}

/** Resolves once a table can roll. A TypeError is a broken download, and a new call tries again. */
export async function startEngine() {
  await reach();
}

/** @param {(loaded: number, total: number) => void} listener Told the bytes while the engine loads. */
export function onProgress(listener) {
  progressListeners.push(listener);
}

async function reach() {
  if (!election) {
    election = new Election({
      reply: (reply) => waiting.get(reply.id)?.(reply),
      progress: (loaded, total) => progressListeners.forEach((listener) => listener(loaded, total)),
      lost: () => [...waiting.values()].forEach((hear) => hear()),
    });
    // Another tab's engine may be closed or frozen without a word.
    setInterval(() => waiting.size && election?.reach(), WATCH_MS);
  }
  const failure = await election.reach();
  if (failure) throw errorFor(failure);
  return election;
}

/** @param {Failure} failure */
function errorFor(failure) {
  if (failure === "download") return new TypeError("The engine did not arrive.");
  if (failure === "newer") return new Refusal("damaged", t("Your games were saved by a newer version of the app. Reload the page to get it."));
  if (failure === "storage") {
    return new Refusal("disk", t("This browser does not let the app keep your games. Allow cookies and site data for it, and reload the page."));
  }
  return new Refusal("unreachable", t("The game could not start on this device. Close other tabs and reload the page."));
}

/**
 * @param {import("./engine/messages.js").Caller} caller
 * @param {string} method
 * @param {string} path
 * @param {string | Blob} [content]
 * @returns {Promise<Response>}
 */
async function request(caller, method, path, content = "") {
  const body = typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(await content.arrayBuffer());
  // Only what changes nothing may be asked again: the lost engine may have done it.
  for (let tries = method === "GET" ? 3 : 1; tries; tries--) {
    const engine = await reach();
    const id = `${engine.tab}:${++lastId}`;
    engine.post({ type: "request", id, ...caller, method, path, body });
    /** @type {Reply | undefined} */
    const answer = await new Promise((resolve) => waiting.set(id, resolve));
    waiting.delete(id);
    if (answer?.type === "answer") return new Response(answer.status === 204 ? null : answer.body, answer);
  }
  throw new Refusal("unreachable", t("That was interrupted. Please try again."));
}

/**
 * @param {() => import("./engine/messages.js").Caller} caller
 * @param {string} table
 * @param {AbortSignal} signal
 * @param {Listener} listener
 * @returns {Line}
 */
function connect(caller, table, signal, listener) {
  let [id, failures] = ["", 0];

  async function open() {
    const engine = await reach().catch(() => null);
    if (signal.aborted) return;
    if (!engine) return lose(false);
    waiting.set((id = `${engine.tab}:${++lastId}`), hear);
    engine.post({ type: "open", id, ...caller(), table });
  }

  /** @param {Reply} [reply] */
  function hear(reply) {
    if (reply?.type !== "message") return lose(reply?.type === "closed" && reply.forGood);
    const message = JSON.parse(reply.text);
    if (message.type === "state") failures = 0;
    listener.message(message);
  }

  /** @param {boolean} forGood */
  function lose(forGood) {
    waiting.delete(id);
    if (!forGood) setTimeout(() => signal.aborted || open(), RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    listener.lost(forGood);
  }

  signal.addEventListener("abort", () => waiting.delete(id) && election?.post({ type: "close", id }));
  open();
  return {
    send(message) {
      if (waiting.has(id)) election?.post({ type: "send", id, text: JSON.stringify(message) });
      return waiting.has(id);
    },
  };
}
