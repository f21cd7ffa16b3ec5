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
  for (let failures = 0; ; failures++) {
    const registration = await workers.register(SCRIPT).catch((error) => error);
    if (registration instanceof ServiceWorkerRegistration) {
      const worker = await activeWorker(registration);
      if (worker && (await tell(worker, "mend"))) return watch(registration);
    } else if (!(registration instanceof TypeError)) return; // not the line, but a ban
    await untilWorthTrying(failures);
  }
}

/** Loads a new version, if one is stored whole and this is the app's only tab. */
export async function takeUpdate() {
  if (isStored() && workers?.controller && (await tell(workers.controller, "update"))) location.reload();
}

/** A browser may clear a site's storage when space is short, unless it has promised not to. */
export function askToKeepStorage() {
  return (asked ??= navigator.storage?.persist?.().catch(() => false));
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  document.querySelector(".colophon [role=status]")?.append(t("Works without the internet now."));
  // An app on the Home Screen can stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => {});
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
  void look();
}

/**
 * Null if the first installation broke off.
 * @param {ServiceWorkerRegistration} registration
 */
async function activeWorker(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated" ? worker : null;
}

/**
 * @param {ServiceWorker} worker
 * @param {"update" | "mend"} wish
 * @returns {Promise<boolean>}
 */
function tell(worker, wish) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(wish, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
