// How a table on another device is named. Its id here is the invitation's token, a dash and its id
// there, so no host can name a table of this device, or of another host.

import { currentPlace } from "../transport/addresses.js";
import { LATEST } from "../transport/relay/messages.js";

/** @typedef {{token: string, table: string}} FarTable */

// The host's public key and the invitation's secret, in base64url.
const TOKEN_LENGTH = 86;
// Longer than any of this device's own, so that a link that a chat has cut short is known as such.
const SHORTEST = 41;

/**
 * @param {string | null | undefined} id
 * @returns {FarTable | null}
 */
export function farTable(id) {
  if (!id || id.length < SHORTEST) return null;
  return { token: id.slice(0, TOKEN_LENGTH), table: id.slice(TOKEN_LENGTH + 1) || LATEST };
}

/** @param {FarTable} far */
export function farId({ token, table }) {
  return table === LATEST ? token : `${token}-${table}`;
}

/**
 * Names the host, for the time in which the host's device does not answer.
 * @param {import("../protocol.js").Table} table
 * @param {string} [key] Carries a seat.
 */
export function hostQuery({ host_name: name }, key) {
  const from = typeof name === "string" ? name.slice(0, 60) : "";
  // The name comes last even if it is empty: a chat may cut a dash off a link's end.
  return key || from ? `?${new URLSearchParams({ ...(key && { key }), from })}` : "";
}

/** @param {string} path A request's. */
export function tableIdIn(path) {
  return /^(?:tables\/|rules\?table=)([\w-]+)/.exec(path)?.[1];
}

export function farTableOnScreen() {
  const { pathname, searchParams } = currentPlace();
  return farTable(/^\/t\/([\w-]+)/.exec(pathname)?.[1] ?? searchParams.get("table"));
}

/**
 * @param {Uint8Array} host
 * @param {Uint8Array} secret
 */
export function tokenOf(host, secret) {
  return btoa(String.fromCharCode(...host, ...secret)).replaceAll("+", "-").replaceAll("/", "_").slice(0, TOKEN_LENGTH);
}

/** @param {string} token Throws if it is none. */
export function keysOf(token) {
  if (token.length !== TOKEN_LENGTH) throw new RangeError("That is no token.");
  const bytes = Uint8Array.from(atob(token.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  return { host: bytes.slice(0, 32), secret: bytes.slice(32) };
}
