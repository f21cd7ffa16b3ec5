// Joins an invitation's door to this device's engine.

import { hexToBytes } from "nostr-tools/utils";
import { engineReady } from "../app/engine.js";
import { Door } from "../transport/relay/door.js";
import { Reception } from "../transport/relay/reception.js";
import { transportFor } from "../transport/worker.js";
import { invitationTo, keep, latestTable, renewed } from "./invitations.js";
import { keysOf } from "./links.js";
import { pool } from "./relays.js";

/** @import { Message, Table } from "../protocol.js" */

const MOST_PLAYERS = 6;

/**
 * @param {import("./invitations.js").Invitation} invitation
 * @param {(cutOff: boolean) => void} report
 */
export function openDoor(invitation, report) {
  const { series } = invitation;
  const stored = () => invitationTo(series) ?? invitation;
  let { players } = invitation;
  const isPlayer = (/** @type {string} */ guest) => players.includes(guest);
  /** @type {Table | undefined} The last one that a player was told of. */
  let table;

  /**
   * Guests may play on, and ask for a rematch, while no screen here shows their table.
   * @param {string} guest
   * @param {Message} message
   */
  function told(guest, message) {
    if (message.type === "table" && (message.you.player || isPlayer(guest)) && !message.rematch) {
      players = [...players.filter((each) => each !== guest), ...(message.you.player ? [guest] : [])].slice(-MOST_PLAYERS);
      table = message;
      keep({ ...stored(), players });
    } else if (message.type === "state" && table && isPlayer(guest)) {
      keep(renewed(stored(), table, message.phase === "over"));
      table = undefined;
    }
  }

  const reception = new Reception({
    isPlayer,
    told,
    latest: () => latestTable(stored()),
    for(visitor) {
      const engine = transportFor({ visitor, series });
      return { ...engine, request: (...request) => engineReady().then(() => engine.request(...request)) };
    },
  });
  const keys = { key: hexToBytes(invitation.key), secret: keysOf(invitation.token).secret };
  return new Door(keys, pool, { isPlayer, report, receive: (...session) => reception.receive(...session) });
}
