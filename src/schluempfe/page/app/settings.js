// What the build tells the app about itself. A server's page has none of it.

/**
 * @typedef {object} Settings
 * @property {any} engine For the worker's transport, from the engine's build.
 * @property {string[]} relays
 * @property {Record<string, string>} answers The file that answers a request without the engine.
 */

export const isApp = document.documentElement.dataset.host === "app";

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
  return isApp ? `schluempfe:${siteFile(".").pathname}:${name}` : name;
}
