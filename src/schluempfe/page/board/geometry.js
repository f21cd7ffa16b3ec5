// Where things stand on the board, in the units of its picture.

/** @import { LayoutJson, Way } from "../protocol.js" */

/** @typedef {LayoutJson} Layout */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {[x: number, y: number, scale: number]} Place */

export const START = 0;
export const VILLAGE = 127;

/**
 * @param {Layout} layout
 * @param {number} field
 * @param {Place} offset
 * @returns {Place}
 */
export function placeOn(layout, field, [dx, dy, scale]) {
  const [x, y] = layout.fields[field];
  return [x + dx, y + dy, scale];
}

/**
 * @param {Layout} layout
 * @param {number} field
 */
export function radiusOf(layout, field) {
  return layout.radii[field] ?? layout.radius;
}

/**
 * The points that a step leads through after it leaves a field, the next field last.
 * @param {Layout} layout
 * @param {number} from
 * @param {number} to
 */
export function stepPoints(layout, from, to) {
  const back = [...(layout.bends[`${to}-${from}`] ?? [])].reverse();
  return [...(layout.bends[`${from}-${to}`] ?? back), layout.fields[to]];
}

/**
 * @param {Layout} layout
 * @param {Way} way
 */
export function wayPoints(layout, { origin, path }) {
  const steps = path.flatMap((field, index) => stepPoints(layout, path[index - 1] ?? origin, field));
  return [layout.fields[origin], ...steps];
}

/**
 * The point that lies `distance` along the line from one point to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 * @returns {Point}
 */
export function towards([x, y], [toX, toY], distance) {
  const share = Math.min(1, distance / Math.hypot(toX - x, toY - y));
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/**
 * The CSS transform of a token. A token is 100 units wide, so its percentages are units.
 * @param {Place} place
 */
export function transformOf([x, y, scale]) {
  return `translate(${x - 50}%, ${y - 50}%) scale(${scale})`;
}
