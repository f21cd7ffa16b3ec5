// Keeps the screen on while a game is being played, and only then.

/** @param {import("./session.js").Session} session */
export function keepAwake(session) {
  // optional: older browsers and plain-http addresses let the screen sleep
  const { wakeLock } = navigator;
  const { signal } = session;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;

  function update() {
    // A browser drops the lock of a hidden page.
    const wanted = session.state.phase !== "over" && !document.hidden && !signal.aborted;
    if (wanted === Boolean(held)) return;
    void held?.then((lock) => lock?.release()); // optional: as above
    const asked = (held = wanted ? wakeLock.request("screen").catch(() => null) : null); // optional: as above
    // Safari refuses before the first tap, so the next change at the table asks again.
    void asked?.then((lock) => !lock && held === asked && (held = null));
  }

  if (!wakeLock) return;
  document.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", update);
  session.watch(update);
}
