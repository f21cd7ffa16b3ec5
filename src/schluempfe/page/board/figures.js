// The figures of a position, and where each stands.

import { smurfId } from "../core/icons.js";
import { VILLAGE } from "./geometry.js";

/** @import { Position, Seat } from "../protocol.js" */
/** @import { Layout, Place } from "./geometry.js" */

export const SMURFS = 4;
const FLY_SCALE = 0.9;

/**
 * @typedef {object} Figure One owner's Smurfs on a field, one Smurf in a camp, or the fly.
 * @property {string} key
 * @property {number} field
 * @property {number | null} seat Null for the fly.
 * @property {string} sprite
 * @property {number} count
 * @property {Place} place
 * @property {boolean} [resting] It has been in the village from the beginning.
 */

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {Seat[]} seats
 * @param {number} magnification
 * @returns {Figure[]}
 */
export function figuresOf(layout, { smurfs, fly }, seats, magnification) {
  /**
   * @param {number} field
   * @param {number | null} seat
   * @returns {Place}
   */
  function slot(field, seat) {
    const owners = smurfs.flatMap((hand, owner) => (hand.some(([each]) => each === field) ? [owner] : []));
    const crowd = field === fly ? [null, ...owners] : owners;
    const [dx, dy, scale] = layout.slots[crowd.length - 1][crowd.indexOf(seat)];
    const [x, y] = layout.fields[field];
    // Figures that share a field have no room to grow.
    const grown = crowd.length > 1 ? 1 : magnification;
    return [x + dx * grown, y + dy * grown, scale * grown * (seat === null ? FLY_SCALE : 1)];
  }

  const figures = smurfs.flatMap((hand, seat) =>
    [...new Map(hand)].flatMap(([field, black]) => {
      const count = hand.filter(([each]) => each === field).length;
      const alike = { field, seat, sprite: smurfId(seats[seat].colour, black) };
      const camp = layout.camps[field]?.[seat].slice(0, count);
      if (!camp) return [{ ...alike, key: `${seat}-${field}`, count, place: slot(field, seat) }];
      const resting = field === VILLAGE ? SMURFS - seats[seat].smurfs : 0;
      return camp.map((place, k) => ({ ...alike, key: `${seat}-${field}-${k}`, count: 1, place, resting: k < resting }));
    }),
  );
  return [...figures, { key: "fly", field: fly, seat: null, sprite: "fly-piece", count: 1, place: slot(fly, null) }];
}

/**
 * The part of a figure that nothing may cover.
 * @param {Figure} figure
 * @returns {import("./labels.js").Disc}
 */
export function faceOf({ place: [x, y, scale] }) {
  return { centre: [x, y], radius: 24 * scale };
}
