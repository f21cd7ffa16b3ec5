// This device as a guest: the way to a table on another one. Its host is not trusted.

import { generateSecretKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/prefs.js";
import { onArrival } from "../core/router.js";
import { Refusal } from "../transport/host.js";
import { Visit } from "../transport/relay/visit.js";
import { harmlessAnswer, harmlessMessage } from "./harmless.js";
import { farId, farTableOnScreen, keysOf, tableIdIn } from "./links.js";
import { outageText, outages } from "./outage.js";
import { clockIsSet, onWaking, pool } from "./relays.js";
import { forgetGame, noteGame } from "./visited.js";
import { isLoading } from "./waiting.js";

/** @import { State, Table } from "../protocol.js" */
/** @import { Line, Listener } from "../transport/host.js" */
/** @import { FarTable } from "./links.js" */

const STORE_MS = 100;

class Guest {
  /** @type {Map<string, {visit: Visit, requests: number}>} By token. Only what is on the screen, or being asked. */
  #visits = new Map();

  constructor() {
    onArrival(() => this.#tidy(true));
    onWaking(() => this.#visits.forEach(({ visit }) => visit.check()));
    addEventListener("pagehide", () => this.#visits.forEach(({ visit }) => visit.close()));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#visits.size && location.reload());
  }

  /**
   * @param {FarTable} far
   * @param {string} method
   * @param {string} path With the table's id on this device.
   * @param {string} [body]
   */
  async request(far, method, path, body = "") {
    await clockIsSet;
    const entry = this.#visit(far.token);
    const there = path.replace(tableIdIn(path) ?? "", far.table);
    // A screen is nothing without these, and the waiting is explained there.
    const lasting = far.token === farTableOnScreen()?.token && (isLoading() || path.includes("/board.svg"));
    entry.requests++;
    const answer = await entry.visit.request(method, there, body, lasting);
    entry.requests--;
    // Later, because one request often follows another.
    setTimeout(() => this.#tidy(false));
    if (!answer) throw new Refusal("unreachable", outageText(entry.visit.outage ?? "host", null));
    if (answer.status === 429 && !answer.text) throw new Refusal("limit", t("That was too much at once. Try again in a moment."));
    const response = harmlessAnswer(far.token, there, answer);
    if (method !== "GET" || there !== `tables/${far.table}`) return response;
    if (answer.status === 404) forgetGame(farId(far));
    if (response.ok) noteGame(await response.clone().json());
    return response;
  }

  /**
   * @param {FarTable} far
   * @param {AbortSignal} signal
   * @param {Listener} listener
   * @returns {Line}
   */
  connect(far, signal, listener) {
    /** @type {{table?: Table, state?: State}} */
    const last = {};
    let [timer, unwelcome] = [0, false];
    function note() {
      const { table, state } = last;
      if (table && state && !unwelcome) noteGame({ table, state });
    }
    signal.addEventListener("abort", note);
    return this.#visit(far.token).visit.connect(far.table, signal, {
      message(heard) {
        const message = harmlessMessage(far.token, heard);
        listener.message(message);
        unwelcome = message.type === "error" && ["missing", "forbidden"].includes(message.code);
        if (message.type !== "table" && message.type !== "state") return;
        last[message.type] = /** @type {Table & State} */ (message);
        // Storing must not delay the paint.
        clearTimeout(timer);
        timer = setTimeout(note, message.type === "state" ? STORE_MS : 0);
      },
      lost(forGood) {
        if (forGood && unwelcome) forgetGame(farId(far));
        listener.lost(forGood);
      },
    });
  }

  /** @param {string} token */
  #visit(token) {
    const entry = this.#visits.get(token) ?? { visit: this.#begin(token), requests: 0 };
    this.#visits.set(token, entry);
    return entry;
  }

  /** @param {string} token */
  #begin(token) {
    try {
      const { host, secret } = keysOf(token);
      return new Visit({ host: bytesToHex(host), secret, key: ownKey(token) }, pool, () => this.#report());
    } catch {
      throw new Refusal("invalid", t("This link is incomplete. Ask for it to be sent again."));
    }
  }

  /** @param {boolean} arriving Then nobody waits for the earlier screen's requests any more. */
  #tidy(arriving) {
    for (const [token, { visit, requests }] of this.#visits) {
      if (token !== farTableOnScreen()?.token && (arriving || !requests) && this.#visits.delete(token)) visit.close();
    }
    if (arriving) this.#report();
  }

  #report() {
    outages.report({ asGuest: this.#visits.get(farTableOnScreen()?.token ?? "")?.visit.outage ?? null });
  }
}

/**
 * What the host knows this device by. Each invitation gets another.
 * @param {string} token
 */
function ownKey(token) {
  const name = `guest-key-1:${token}`;
  const key = recall(name, bytesToHex(generateSecretKey()));
  remember(name, key);
  return hexToBytes(key);
}

export const guest = new Guest();
