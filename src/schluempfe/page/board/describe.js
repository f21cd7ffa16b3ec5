// The position in words, for screen readers.

import { say, t } from "../core/i18n.js";
import { START, VILLAGE } from "./geometry.js";

/** @import { Position, Table } from "../protocol.js" */

/**
 * @param {Position} position
 * @param {Table} table
 */
export function describePosition(position, table) {
  const hands = position.smurfs.map((hand, seat) => {
    const groups = [...new Map(hand)].map(([field, black]) => {
      const count = hand.filter(([each]) => each === field).length;
      if (field === START) return t("{count} on the start", { count });
      if (field === VILLAGE) return t("{count} in the village", { count });
      if (black) return t("{count} black on field {field}", { count, field });
      return t("{count} blue on field {field}", { count, field });
    });
    return `${say(table.seats[seat].name)}: ${groups.join(", ")}.`;
  });
  return [...hands, t("The fly is on field {field}.", { field: position.fly })].join(" ");
}
