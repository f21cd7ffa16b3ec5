// When to try a download again.

const PAUSES_MS = [1000, 2000, 5000, 10_000, 30_000];

/**
 * Waits longer after each failure, but no longer than until the line or the player is back.
 * @param {number} failures
 */
export async function untilWorthTrying(failures) {
  const waiting = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    addEventListener("online", resolve, { signal: waiting.signal });
    document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
  });
  waiting.abort();
}
