// Why the other device cannot be reached just now, in words.

import { t } from "../core/i18n.js";

/** @import { Outage } from "../transport/relay/caller.js" */

class Outages extends EventTarget {
  /** @type {Outage | null} Between this device and the host of the table on its screen. */
  asGuest = null;
  /** No relay answers, so guests cannot reach this device. */
  asHost = false;

  /** @param {{asGuest: Outage | null} | {asHost: boolean}} news */
  report(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}

export const outages = new Outages();

/**
 * @param {Outage} outage
 * @param {import("../core/i18n.js").Argument | null} name The host's.
 */
export function outageText(outage, name) {
  if (outage === "relays") return t("No relay answers. Is this device online? Trying again …");
  if (outage === "full") return t("Too many screens show this game. Trying again …");
  if (outage === "version") return t("You and the host have different versions of the game. Both of you, close it and open it again.");
  if (!name) return t("The host is away. You can play as soon as the game is open on their device.");
  return t("{name} is away. You can play as soon as {name} has the game open.", { name });
}

export function whatRelaysSee() {
  return t("The game travels encrypted through public relays, which see internet addresses and timing, but never names or moves.");
}
