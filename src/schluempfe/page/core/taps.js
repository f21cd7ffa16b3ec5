// A tap counts once. By the second tap of a double tap, something else may lie under the finger.
// Taps are told apart by time and place, because iOS does not count them in `event.detail`.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

/** @typedef {{time: number, x: number, y: number, guarded: boolean}} Tap */

/** @type {WeakSet<EventTarget>} */
const guarded = new WeakSet();
/** @type {Tap | null} The press whose click is still to come. A key's click has none. */
let pressed = null;
/** @type {Tap | null} */
let counted = null;

/**
 * Drops the second tap of a double tap, if either tap is on this element or inside it.
 * @template {Element} Guarded
 * @param {Guarded} element
 */
export function countTapsOnce(element) {
  guarded.add(element);
  return element;
}

/** @param {PointerEvent} event */
function press(event) {
  const inside = event.composedPath().some((each) => guarded.has(each));
  pressed = { time: event.timeStamp, x: event.clientX, y: event.clientY, guarded: inside };
}

/** @param {MouseEvent} event */
function click(event) {
  const tap = pressed;
  pressed = null;
  if (!tap) return;
  if (counted && (tap.guarded || counted.guarded) && repeats(tap, counted)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else counted = tap;
}

/**
 * @param {Tap} tap
 * @param {Tap} first
 */
function repeats(tap, first) {
  const near = Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP_PX;
  return near && tap.time - first.time < DOUBLE_TAP_MS;
}

addEventListener("pointerdown", press, true);
addEventListener("click", click, true);
for (const type of ["pointercancel", "keydown"]) addEventListener(type, () => (pressed = null), true);
