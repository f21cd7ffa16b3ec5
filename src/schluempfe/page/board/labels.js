// Finds room for counts and signs, so that they hide neither each other nor a figure's face.

/** @import { Layout, Point } from "./geometry.js" */

/** @typedef {{centre: Point, radius: number}} Disc */
/**
 * A label would like to lie `distance` from `anchor`, in the direction `turn` (0 is right, 0.25 down).
 * @typedef {{anchor: Point, distance: number, turn: number, radius: number}} Wish
 */

const DIRECTIONS = 16;
// How much further out a label may go, in its own radii.
const STEPS_OUT = [0, 0.5, 1, 1.6, 2.4, 3.4];
const OVERLAP_COST = 50;

export class Room {
  #layout;
  #taken;

  /**
   * @param {Layout} layout
   * @param {Disc[]} taken What must stay in sight.
   */
  constructor(layout, taken) {
    this.#layout = layout;
    this.#taken = [...taken];
  }

  /**
   * The free place that is nearest to the wish. It is taken from then on.
   * @param {Wish} wish
   * @returns {Disc}
   */
  take({ anchor, distance, turn, radius }) {
    const near = this.#taken.filter((disc) => apart(disc.centre, anchor) < distance + 5 * radius + disc.radius);
    const wanted = around(anchor, distance, turn);
    let best = { centre: wanted, cost: Infinity };
    for (const out of STEPS_OUT) {
      for (let step = 0; step < DIRECTIONS; step++) {
        const centre = this.#onBoard(around(anchor, distance + out * radius, turn + step / DIRECTIONS), radius);
        const overlap = near.reduce((sum, disc) => sum + Math.max(0, radius + disc.radius - apart(centre, disc.centre)), 0);
        const cost = OVERLAP_COST * overlap + apart(centre, wanted) + 3 * out * radius;
        if (cost < best.cost) best = { centre, cost };
      }
    }
    const disc = { centre: best.centre, radius };
    this.#taken.push(disc);
    return disc;
  }

  /**
   * @param {Point} point
   * @param {number} margin
   * @returns {Point}
   */
  #onBoard([x, y], margin) {
    const [, , width, height] = this.#layout.viewBox;
    return [Math.max(margin, Math.min(x, width - margin)), Math.max(margin, Math.min(y, height - margin))];
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function apart(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Point} anchor
 * @param {number} distance
 * @param {number} turn
 * @returns {Point}
 */
function around([x, y], distance, turn) {
  return [x + distance * Math.cos(2 * Math.PI * turn), y + distance * Math.sin(2 * Math.PI * turn)];
}
