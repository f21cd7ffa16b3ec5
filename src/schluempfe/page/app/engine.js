// Starts the engine once, and takes a broken download up again.

import { t } from "../core/i18n.js";
import { Refusal } from "../transport/host.js";
import { onProgress, startEngine } from "../transport/worker.js";
import { LoadingSign } from "./loading.js";
import { keepStored } from "./offline.js";
import { untilWorthTrying } from "./retry.js";

// The smallest module with a SIMD value: a function type that returns one.
const SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** @type {Promise<void> | undefined} */
let starting;
const sign = new LoadingSign();

/** @param {boolean} awaited Whether a player has tapped something that needs it. */
export function engineReady(awaited = false) {
  if (awaited) sign.explain();
  return (starting ??= start().finally(() => sign.finish()));
}

async function start() {
  checkBrowser();
  sign.show();
  onProgress((loaded, total) => sign.progress(loaded, total));
  for (let failures = 0; ; failures++) {
    try {
      await startEngine();
      break;
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      sign.broken();
      await untilWorthTrying(failures);
      if (await isReplaced()) location.reload();
    }
  }
  void keepStored();
}

/** Whether the host has a new version by now, and so has lost the files that we are waiting for. */
async function isReplaced() {
  const page = await fetch(location.href, { cache: "reload" }).then((response) => response.text()).catch(() => "");
  return page.includes('id="app"') && !page.includes(document.getElementById("app")?.textContent ?? "");
}

function checkBrowser() {
  if (!isSecureContext) throw new Refusal("browser", t("The app needs an address that begins with https."));
  const able = "WebAssembly" in window && WebAssembly.validate(SIMD) && "DecompressionStream" in window;
  if (able) return;
  const needs = t("This browser cannot run the app. It needs Safari 16.4 (iOS 16.4), Firefox 115 or a current Chrome or Edge, outside Lockdown Mode.");
  throw new Refusal("browser", needs);
}
