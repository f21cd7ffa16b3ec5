// What a guest sees until the host's table is there.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { loadStyle } from "../core/router.js";
import { signpost } from "../core/widgets.js";
import { currentPlace } from "../transport/addresses.js";
import { outageText, outages, whatRelaysSee } from "./outage.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

export function isLoading() {
  return main.getAttribute("aria-busy") === "true";
}

export async function showWaiting() {
  await loadStyle("far/far.css").catch(() => {});
  if (!isLoading()) return;
  const name = currentPlace().searchParams.get("from")?.slice(0, 60) || null;
  const outage = outages.asGuest;
  const title = name ? t("{name} invites you to play!", { name }) : t("A game far away");
  const text = outage ? outageText(outage, name) : t("Knocking at the door …");
  const sign = signpost("mushroom-house", title, text, h("small", {}, whatRelaysSee()));
  sign.classList.add("knocking");
  fill(main, sign);
  document.documentElement.dataset.screen = sign.className;
  announce(text);
}
