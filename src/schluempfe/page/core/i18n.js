// The page's language. The server picks it and puts its catalogue into the page.

/** @typedef {{id: string, args: Record<string, Argument>}} Phrase */
/** @typedef {string | number | Phrase} Argument */

export const language = document.documentElement.lang;

/** @type {Map<string, string>} */
const catalogue = new Map(
  Object.entries(JSON.parse(document.getElementById("messages")?.textContent ?? "{}")),
);

/**
 * Translates an English sentence with `{placeholders}`.
 * @param {string} message
 * @param {Record<string, Argument>} [args]
 */
export function t(message, args = {}) {
  return translate(message, args);
}

/**
 * Translates what the server worded.
 * @param {Argument} phrase
 * @returns {string}
 */
export function say(phrase) {
  return typeof phrase === "object" ? translate(phrase.id, phrase.args) : String(phrase);
}

/** @param {string} code */
export function switchLanguage(code) {
  document.cookie = `language=${code}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
}

/**
 * @param {string} message
 * @param {Record<string, Argument>} args
 */
function translate(message, args) {
  return (catalogue.get(message) ?? message).replace(/\{(\w+)\}/g, (_, name) => say(args[name]));
}
