// Short messages: for the eye, and for screen readers.

import { h } from "./dom.js";

const TOAST_MS = 6000;
const READING_MS = 2000;
const ANNOUNCEMENTS_KEPT = 12;

/**
 * @param {string} text
 * @param {boolean} [spoken] The voice has it, so screen readers need not.
 */
export function toast(text, spoken = false) {
  const note = h("p", { class: "toast", role: spoken ? null : "alert" }, text);
  dropToast();
  // In a dialog or at the table it has a place of its own, where it covers no question.
  const place = [...document.querySelectorAll("dialog[open] > div")].pop() ?? document.querySelector(".toasts");
  (place ?? document.body).append(note);
  note.scrollIntoView({ block: "nearest" });
  setTimeout(() => note.remove(), TOAST_MS);
  setTimeout(() => (note.dataset.read = ""), READING_MS);
}

export function dropToast() {
  document.querySelector(".toast")?.remove();
}

/** Takes the toast away because the game has gone on, though not before it could be read. */
export function outdateToast() {
  const note = document.querySelector(".toast");
  if (note) setTimeout(() => note.remove(), note.hasAttribute("data-read") ? 0 : READING_MS);
}

/** @param {unknown} error */
export function showError(error) {
  toast(error instanceof Error ? error.message : String(error));
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  region.append(h("p", {}, text));
  if (region.children.length > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}
