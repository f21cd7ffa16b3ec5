// What this browser remembers. A browser that blocks storage remembers until the page closes.

import { scoped } from "../app/settings.js";

/** @param {() => Storage} storage Even naming a blocked storage throws. */
function memory(storage) {
  /** @type {Map<string, any>} */
  const unsaved = new Map();
  return {
    /** @type {<Value>(key: string, fallback: Value) => Value} */
    recall(key, fallback) {
      try {
        return unsaved.get(key) ?? JSON.parse(storage().getItem(scoped(key)) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @type {(key: string, value: unknown) => void} */
    remember(key, value) {
      try {
        storage().setItem(scoped(key), JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const { recall, remember } = memory(() => localStorage);
export const { recall: recallInTab, remember: rememberInTab } = memory(() => sessionStorage);
