// Requests to the server. A failure is an error whose message a player can read.

import { say, t } from "./i18n.js";

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {any} [body] All that the server answered.
   */
  constructor(code, message, body = {}) {
    super(message);
    this.code = code;
    this.body = body;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<any>} The answer's JSON.
 */
export async function request(address, options = {}) {
  const response = await fetch(address, options).catch(() => null);
  if (response?.status === 204) return null;
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  if (body?.error) throw new Refusal(body.code, say(body.error), body);
  throw new Refusal("unreachable", t("The game cannot be reached. Is it still running?"));
}

/**
 * @param {string} address
 * @param {unknown} json
 */
export function post(address, json, method = "POST") {
  const headers = { "Content-Type": "application/json" };
  return request(address, { method, headers, body: JSON.stringify(json) });
}
