// The page's language. Its catalogue is in the page; language.py describes it.

/** @typedef {{id: string, plural?: string, args: Record<string, Argument>}} Phrase */
/** @typedef {string | number | Phrase} Argument */

export const language = document.documentElement.lang;

const { "": plurals, ...messages } = JSON.parse(
  document.getElementById("messages")?.textContent ?? "{}",
);
/** @type {Map<string, string | string[]>} */
const catalogue = new Map(Object.entries(messages));
const pluralRules = new Intl.PluralRules(language || "en");
/** @type {(number | null)[]} */
const samples = plurals?.samples ?? [];
/** The category of each plural form, in the catalogue's order. */
const categories = samples.map((number) => (number === null ? null : pluralRules.select(number)));

/**
 * Translates an English sentence with `{placeholders}`.
 * @param {string} message
 * @param {Record<string, Argument>} [args]
 */
export function t(message, args = {}) {
  return say({ id: message, args });
}

/**
 * Translates a sentence whose wording depends on `{count}`.
 * @param {string} one The English for one.
 * @param {string} other The English for any other number.
 * @param {number} count
 * @param {Record<string, Argument>} [args]
 */
export function tn(one, other, count, args = {}) {
  return say({ id: one, plural: other, args: { ...args, count } });
}

/**
 * Translates what the host worded.
 * @param {Argument} phrase
 * @returns {string}
 */
export function say(phrase) {
  if (typeof phrase !== "object") return String(phrase);
  return template(phrase).replace(/\{(\w+)\}/g, (_, name) => say(phrase.args[name]));
}

/** @param {string} code */
export function switchLanguage(code) {
  document.cookie = `language=${code}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
}

/** @param {Phrase} phrase */
function template({ id, plural, args }) {
  const found = catalogue.get(id);
  const count = Number(args.count);
  if (!Array.isArray(found)) return found ?? (plural && count !== 1 ? plural : id);
  return found[categories.indexOf(pluralRules.select(count))] ?? found[found.length - 1];
}
