// Serves this device's invitations, from one tab: the one that was looked at last.

import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { scoped } from "../app/settings.js";
import { openDoor } from "./house.js";
import { invitationTo, keep, renewed, servedInvitations } from "./invitations.js";
import { tokenOf } from "./links.js";
import { outages } from "./outage.js";
import { clockIsSet, onWaking } from "./relays.js";

/** @import { Door } from "../transport/relay/door.js" */

// Each costs an event. The guests of older invitations knock now and then by themselves.
const MOST_ANNOUNCED = 3;

class Hosting {
  /** @type {Map<string, Door>} By series. */
  #doors = new Map();
  /** @type {AbortController | undefined} Gives up the lock, or the wait for it. */
  #claim;
  #serving = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.refresh());
    addEventListener("pageshow", () => this.refresh());
    addEventListener("pagehide", () => this.#stop());
    onWaking(() => this.#announce());
  }

  /**
   * Makes or renews the invitation to a table.
   * @param {import("../protocol.js").Table} table
   * @param {boolean} [over]
   */
  invite(table, over) {
    const invitation = renewed(invitationTo(table.series) ?? newInvitation(table.series), table, over);
    keep(invitation);
    // Two windows side by side would else take turns at each move.
    this.refresh(!this.#claim && !document.hidden);
    return invitation;
  }

  /** @param {boolean} [takeOver] A hidden tab may be suspended with the lock in its hands. */
  refresh(takeOver = !document.hidden) {
    const served = servedInvitations();
    if (!served.length) return this.#stop();
    if (!this.#serving) return void ((takeOver || !this.#claim) && this.#serve(takeOver));
    for (const [series, door] of this.#doors) {
      if (!served.some((each) => each.series === series) && this.#doors.delete(series)) door.close();
    }
    served.forEach((invitation, index) => {
      if (this.#doors.has(invitation.series)) return;
      const door = openDoor(invitation, (cutOff) => this.#report(cutOff));
      this.#doors.set(invitation.series, door);
      if (index < MOST_ANNOUNCED) door.announce();
    });
  }

  /** @param {boolean} steal */
  async #serve(steal) {
    this.#stop();
    const { signal } = (this.#claim = new AbortController());
    await clockIsSet;
    if (signal.aborted) return;
    const hold = () => {
      if (signal.aborted) return;
      this.#serving = true;
      this.refresh();
      return new Promise((resolve) => signal.addEventListener("abort", resolve));
    };
    await navigator.locks.request(scoped("invitations"), steal ? { steal } : { signal }, hold).catch((error) => {
      if (error.name === "AbortError" && !signal.aborted) void this.#serve(false);
    });
  }

  #stop() {
    for (const door of this.#doors.values()) door.close();
    this.#doors.clear();
    this.#claim?.abort();
    this.#claim = undefined;
    this.#serving = false;
    outages.report({ asHost: false });
  }

  /** @param {boolean} cutOff */
  #report(cutOff) {
    outages.report({ asHost: cutOff });
    if (!cutOff) this.#announce();
  }

  #announce() {
    for (const { series } of servedInvitations().slice(0, MOST_ANNOUNCED)) this.#doors.get(series)?.announce();
  }
}

/**
 * Each has keys of its own, so a relay cannot tell that two come from the same family.
 * @param {string} series
 */
function newInvitation(series) {
  const key = generateSecretKey();
  const token = tokenOf(hexToBytes(getPublicKey(key)), generateSecretKey());
  return { series, key: bytesToHex(key), token, tables: [], players: [], until: 0 };
}

export const hosting = new Hosting();
