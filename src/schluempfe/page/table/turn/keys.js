// Keys at the table.

/** @import { Die } from "./die.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement} screen
 * @param {Die} die
 * @param {AbortSignal} signal
 */
export function listen(screen, die, signal) {
  document.addEventListener("keydown", (event) => press(event, screen, die), { signal });
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} screen
 * @param {Die} die
 */
function press(event, screen, die) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || target.closest("input, select, dialog")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...screen.querySelectorAll("button")].filter((each) => !each.hidden);
  /** @type {HTMLElement[]} */
  const options = buttons.filter((each) => each.dataset.shortcut);
  const shortcut = buttons.find((each) => (each.dataset.shortcut ?? each.ariaKeyShortcuts) === key.toUpperCase());
  const step = options.includes(target) && ARROWS[key];
  const confirms = key === " " || key === "Enter";
  if (step) options.at((options.indexOf(target) + step) % options.length)?.focus();
  else if (event.repeat && (confirms || shortcut)) event.preventDefault();
  else if (shortcut) shortcut.click();
  else if (confirms && target.matches("body, main")) die.roll();
  else return;
  event.preventDefault();
}
