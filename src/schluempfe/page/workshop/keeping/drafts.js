// Keeps drafts through a reload and until the next visit. No tab overwrites another's.

import { recall, recallInTab, remember, rememberInTab } from "../../core/prefs.js";

/** @import { Draft } from "../../protocol.js" */

/**
 * The saved board that a draft began as. `saved` names its version.
 * @typedef {{id: string, name: string, saved: number | null}} Source
 */
/**
 * @typedef {object} Work
 * @property {string} id Changes with the draft. A new board is saved under it.
 * @property {Draft} draft
 * @property {string} kept The draft as it was last opened or saved.
 * @property {Source | null} [source]
 */

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Work} work */
export function isUnsaved({ draft, kept }) {
  return JSON.stringify(draft) !== kept;
}

/**
 * The unsaved drafts of all tabs and visits, the latest first.
 * @returns {Work[]}
 */
export function unsavedDrafts() {
  // Release 1.0.0 kept a single draft, under another key.
  /** @type {(Work | null)[]} */
  const drafts = recall("drafts", [recall("workshop", null)]);
  return drafts.filter((each) => each !== null).filter(isUnsaved);
}

/**
 * A draft from another tab or visit. Nobody here has asked to replace its board, so no version of
 * that is known.
 * @param {Work} work
 * @returns {Work}
 */
export function takenUp(work) {
  return { ...work, source: work.source && { ...work.source, saved: null } };
}

/** @returns {Work | null} This tab's work, or else the latest that was left unsaved. */
export function recallWork() {
  const [latest] = unsavedDrafts();
  return recallInTab("workshop", /** @type {Work | null} */ (null)) ?? (latest ? takenUp(latest) : null);
}

/**
 * @param {Work} work
 * @param {Work} earlier What it takes the place of.
 */
export function rememberWork(work, earlier) {
  const others = unsavedDrafts().filter(({ id }) => id !== earlier.id && id !== work.id);
  remember("drafts", [work, ...others].filter(isUnsaved));
  rememberInTab("workshop", work);
}

/** @param {Work} work */
export function forgetDraft(work) {
  remember("drafts", unsavedDrafts().filter(({ id }) => id !== work.id));
}
