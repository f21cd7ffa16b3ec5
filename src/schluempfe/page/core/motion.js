// Waiting and moving.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function wantsStillness() {
  return calm.matches;
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function pause(ms) {
  return ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms)) : Promise.resolve();
}

/**
 * Plays an animation, unless the reader wants none. It takes its time either way, and goes by the
 * clock because a hidden page draws no frames.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} ms
 */
export function animate(element, frames, ms, easing = "linear") {
  if (ms > 0 && !calm.matches) element.animate(frames, { duration: ms, easing });
  return pause(ms);
}
