// What the build tells the app about itself. A server's page has none of it.

import { inApp } from "../transport/addresses.js";

/**
 * @typedef {object} Settings
 * @property {any} engine For the worker's transport, from the engine's build.
 * @property {string[]} relays
 * @property {Record<string, string>} answers The file that answers a request without the engine.
 */

/** @type {Settings} */
export const settings = JSON.parse(document.getElementById("app")?.textContent ?? "{}");

/** @param {string} path Relative to the app's folder. */
export function siteFile(path) {
  return new URL(path, location.href);
}

/**
 * A name for storage, a lock or a channel. Sites under one host name share all of these.
 * @param {string} name
 */
export function scoped(name) {
  return inApp ? `schluempfe:${siteFile(".").pathname}:${name}` : name;
}
