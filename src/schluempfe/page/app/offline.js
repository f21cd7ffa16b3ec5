// Keeps the whole app on the device, and takes a new version when that disturbs no game.

import { t } from "../core/i18n.js";
import { untilWorthTrying } from "./retry.js";
import { siteFile } from "./settings.js";

/** @type {ServiceWorkerContainer | undefined} A private window may have none. */
const workers = navigator.serviceWorker;
const SCRIPT = siteFile("service-worker.js").href;
/** @type {Promise<boolean> | undefined} */
let asked;

export function isStored() {
  return workers?.controller?.scriptURL === SCRIPT;
}

/** Stores every file of the app, however often the line breaks, and then looks out for updates. */
export async function keepStored() {
  if (!workers) return;
  const status = /** @type {HTMLElement} */ (document.querySelector(".colophon [role=status]"));
  for (let failures = 0; ; failures++) {
    const registration = await workers.register(SCRIPT).catch((error) => error);
    // Anything but a TypeError means that this browser forbids it.
    if (!(registration instanceof ServiceWorkerRegistration || registration instanceof TypeError)) return;
    if (registration instanceof ServiceWorkerRegistration && (await isActive(registration))) {
      status.textContent = t("Works without the internet now.");
      const look = () => document.hidden || registration.update().catch(() => {});
      addEventListener("online", look);
      return document.addEventListener("visibilitychange", look);
    }
    await untilWorthTrying(failures);
  }
}

/**
 * Resolves when the first installation has ended, in one way or the other.
 * @param {ServiceWorkerRegistration} registration
 */
async function isActive(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated";
}

/** Asks a version that waits to take over. It does so only if this is the app's one tab. */
export async function takeUpdate() {
  if (!workers || !isStored()) return;
  const registration = await workers.getRegistration();
  if (!registration?.installing) registration?.waiting?.postMessage("take over");
}

/** A browser may clear a site's storage when space is short, unless it has promised not to. */
export function askToKeepStorage() {
  return (asked ??= navigator.storage?.persist?.().catch(() => false));
}

// The files of the version that this page began with are gone then.
let controlled = isStored();
workers?.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = isStored();
});
