// Short messages: for the eye, and for screen readers.

import { h } from "./dom.js";

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 12;

/** @param {string} text */
export function toast(text) {
  const note = h("p", { class: "toast", role: "alert" }, text);
  document.querySelector(".toast")?.remove();
  // Everything behind an open dialog is dimmed and hidden from screen readers.
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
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
