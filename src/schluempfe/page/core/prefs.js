// What this browser remembers. A browser that blocks storage remembers until the page closes.

import { scoped } from "../app/settings.js";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(scoped(key)) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(scoped(key), JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
