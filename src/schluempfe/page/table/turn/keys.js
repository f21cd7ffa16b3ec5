// Keys at the table.

/** @import { Die } from "./die.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement} screen
 * @param {Die} die
 * @param {() => void} focusTurn
 * @param {AbortSignal} signal
 */
export function listenToKeys(screen, die, focusTurn, signal) {
  const goOn = () => {
    die.roll();
    focusTurn();
  };
  document.addEventListener("keydown", (event) => press(event, screen, goOn), { signal });
  // Space is pressed in the rhythm of play, so the focus must not stay on a tool that has been used.
  const leaveTool = () => {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || !focused.closest(".tools")) return;
    focused.blur();
    focusTurn();
  };
  // Who came to a tool by Tab stays there, unless it opened a dialog.
  screen.addEventListener("click", () => document.activeElement?.matches(":focus-visible") || leaveTool());
  document.addEventListener("close", leaveTool, { signal, capture: true });
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} screen
 * @param {() => void} goOn For a key that is pressed while no control has the focus.
 */
function press(event, screen, goOn) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || target.closest("input, select, dialog")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...screen.querySelectorAll("button")].filter((each) => !each.hidden);
  /** @type {HTMLElement[]} */
  const options = buttons.filter((each) => each.dataset.shortcut);
  const shortcut = buttons.find((each) => (each.dataset.shortcut ?? each.getAttribute("aria-keyshortcuts")) === key.toUpperCase());
  const step = options.includes(target) && ARROWS[key];
  const confirms = key === " " || key === "Enter";
  if (step) options.at((options.indexOf(target) + step) % options.length)?.focus();
  else if (event.repeat && (confirms || shortcut)) event.preventDefault();
  else if (shortcut) shortcut.click();
  else if (confirms && target.matches("body, main, .faces, .ending")) goOn();
  else return;
  event.preventDefault();
}
