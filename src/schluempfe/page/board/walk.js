// Plays a move on the board: the piece walks field by field, and then things happen.

import { h } from "../core/dom.js";
import { sprite } from "../core/icons.js";
import { animate, pause, wantsStillness } from "../core/motion.js";
import { playSound } from "../core/sound.js";
import { placeOn, stepPoints, transformOf } from "./geometry.js";
import { token } from "./marks.js";

/** @import { Move, Position } from "../protocol.js" */
/** @import { Place } from "./geometry.js" */
/** @import { BoardView } from "./view.js" */

const STEP_MS = 190;
const LONGEST_WALK_MS = 760;
const EVENT_MS = 800;
const HOP = 26;
const SPARKS = 10;

/**
 * @param {BoardView} view Shows the position before the move.
 * @param {Move & {seat: number}} move
 * @param {Position} after
 * @param {number} pace Stretches all times: 1 is normal, and 0 shows the result at once.
 */
export async function playMove(view, move, after, pace) {
  view.mark({});
  const walked = pace > 0 && move.route !== "pass";
  if (walked) await walk(view, move, pace);
  view.show(after);
  if (!walked) return;
  const ms = EVENT_MS * pace;
  if (move.cured) await happen(view, move.target, "cure", ms);
  if (move.blackened.some(Boolean)) {
    await happen(view, move.target, move.stung ? "sting" : "infect", ms);
  }
  if (move.home) await happen(view, move.target, "home", ms);
}

/**
 * @param {BoardView} view
 * @param {Move & {seat: number}} move
 * @param {number} pace
 */
async function walk(view, move, pace) {
  const leaving = view.figureAt(move.origin, move.fly ? null : move.seat);
  if (!leaving || !view.position) return;
  const { sprite: id, place } = leaving.figure;
  const walker = view.effects.appendChild(token("walker", place, sprite(id)));
  if (move.fly) leaving.token.hidden = true;
  else view.show(without(view.position, move.seat, move.origin));
  const ms = Math.min(STEP_MS, LONGEST_WALK_MS / move.path.length) * pace;
  let from = place;
  for (const [index, field] of move.path.entries()) {
    const { layout } = view;
    const [dx, dy, size] = layout.slots[0][0];
    const scale = size * view.magnification;
    const points = stepPoints(layout, move.path[index - 1] ?? move.origin, field);
    /** @type {Place[]} */
    const places = points.map(([x, y]) => [x + dx, y + dy, scale]);
    const to = places[places.length - 1];
    /** @type {Place} */
    const hop = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - HOP, scale * 1.18];
    const frames = places.length > 1 ? [from, ...places] : [from, hop, to];
    walker.style.transform = transformOf(to);
    if (move.fly) playSound("buzz", index);
    await animate(walker, { transform: frames.map(transformOf) }, ms, "ease-in-out");
    if (!move.fly) playSound("step", 2 * index);
    from = to;
  }
  walker.remove();
  leaving.token.hidden = false;
}

/**
 * The position while one Smurf is on its way.
 * @param {Position} position
 * @param {number} seat
 * @param {number} origin
 */
function without(position, seat, origin) {
  const gone = position.smurfs[seat].findIndex(([field]) => field === origin);
  const smurfs = position.smurfs.map((hand, owner) =>
    hand.filter((_, index) => owner !== seat || index !== gone),
  );
  return { ...position, smurfs };
}

/**
 * @param {BoardView} view
 * @param {number} field
 * @param {"sting" | "infect" | "cure" | "home"} kind
 * @param {number} ms
 */
async function happen(view, field, kind, ms) {
  const { layout } = view;
  const above = layout.fields[field][1] > 190 ? -110 : 110;
  const picture = sprite(`icon-${kind}`);
  const sparks = Array.from({ length: wantsStillness() ? 0 : SPARKS }, () => h("i"));
  const burst = token(`burst ${kind}`, placeOn(layout, field, [0, 0, 1]), ...sparks);
  const sign = token("sign", placeOn(layout, field, [0, above, 1.25 * view.magnification]), picture);
  view.effects.append(burst, sign);
  playSound(kind);
  for (const [index, spark] of sparks.entries()) {
    const turn = `rotate(${index / SPARKS}turn)`;
    const transform = [`${turn} scale(1.6)`, `${turn} translate(${index % 2 ? 520 : 380}%) scale(0)`];
    void animate(spark, { transform }, ms, "ease-out");
  }
  for (const figure of view.figuresAt(field)) {
    const turns = [0, -14, 12, -9, 6, 0].map((degrees) => `rotate(${degrees}deg)`);
    void animate(figure.token.children[0], { transform: turns }, ms * 0.7);
  }
  void animate(picture, { transform: ["scale(0)", "scale(1.2)", "scale(1)"] }, ms * 0.35);
  await pause(ms);
  burst.remove();
  sign.remove();
}
