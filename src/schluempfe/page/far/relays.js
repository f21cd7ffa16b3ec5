// This page's one pool of relays, and the moments at which its lines deserve a doubt.

import { settings, siteFile } from "../app/settings.js";
import { Clock } from "../transport/relay/clock.js";
import { Pool } from "../transport/relay/pool.js";

// Less is a glance at another tab.
const ASLEEP_MS = 10_000;

const clock = new Clock(siteFile("."));
export const pool = new Pool(settings.relays, clock);
export const clockIsSet = clock.set();

/** @param {() => void} listener Called after sleep, or a change of network. */
export function onWaking(listener) {
  let hiddenAt = Date.now();
  addEventListener("online", listener);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Math.abs(Date.now() - hiddenAt) > ASLEEP_MS) listener();
  });
}

onWaking(() => pool.wake());
