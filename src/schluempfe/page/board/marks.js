// Moves as they are drawn on the board: a trail, a ring at its end, and signs for what is special.

import { h, set, svg } from "../core/dom.js";
import { glyph, smurfId, sprite } from "../core/icons.js";
import { placeOn, radiusOf, towards, transformOf, VILLAGE, wayPoints } from "./geometry.js";

/** @import { Blocked, Move, Way } from "../protocol.js" */
/** @import { Layout, Place } from "./geometry.js" */
/** @import { Disc } from "./labels.js" */
/** @import { BoardView } from "./view.js" */

/**
 * @typedef {object} Marks
 * @property {number} [seat] Whose moves they are.
 * @property {Move[]} [moves] Open moves.
 * @property {Blocked[]} [blocked]
 * @property {Way} [best] One move to stress in gold, such as a hint.
 * @property {Way} [trace] A move that was played, drawn faintly.
 */

const SIGN_RADIUS = 28;
const SIGN_RADIUS_PX = 11;
const OBSTACLE_ICONS = {
  river: "icon-river",
  "past-cure": "icon-must-cure",
  "fly-on-cure": "icon-no-fly",
  lap: "icon-no-village",
};

/** @param {Blocked} way */
export function obstacleSign({ obstacle }) {
  return sprite(OBSTACLE_ICONS[obstacle]);
}

/**
 * Pictograms for a move: the route it takes, then what comes of it.
 * @param {Move} move
 */
export function iconsOf(move) {
  return [
    move.way && `icon-${move.way}`,
    (move.route === "lap" || move.route === "bounce") && `icon-${move.route}`,
    move.cured && "icon-cure",
    move.blackened.some(Boolean) && (move.stung ? "icon-sting" : "icon-infect"),
    move.home && "icon-home",
  ].filter((id) => typeof id === "string");
}

/**
 * Something drawn at a place on the board.
 * @param {string} look
 * @param {Place} place
 * @param {...Node} content
 */
export function token(look, place, ...content) {
  const element = h("div", { class: `token ${look}` }, content);
  element.style.transform = transformOf(place);
  return element;
}

/**
 * A count or a sign, in the room that was found for it.
 * @param {string} look
 * @param {Disc} disc
 * @param {Node} content
 */
export function label(look, { centre, radius }, content) {
  return token(look, [...centre, radius / 50], content);
}

/**
 * @param {BoardView} view
 * @param {Marks} marks
 */
export function drawMarks(view, marks) {
  const { seat = 0, moves = [], blocked = [], best, trace } = marks;
  const { layout } = view;
  const { colour } = view.table.seats[seat];
  // A broad band shows a route even where figures stand on its line.
  const bands = moves.map((move) => band(layout, move));
  const lines = [
    svg("g", { class: "bands" }, bands),
    ...(trace?.path?.length ? [trail(layout, trace, "trace")] : []),
    ...blocked.map((way) => trail(layout, way, "closed")),
    ...moves.map((move) => trail(layout, move, "open")),
    ...(best?.path?.length ? [trail(layout, best, "best")] : []),
  ];
  const movers = moves.flatMap((move) => view.figureAt(move.origin, move.fly ? null : seat) ?? []);
  const glows = movers.map(({ figure }) => token("glow", figure.place));
  const rings = moves.map((move) => ring(view, move.target, colour));
  const ghosts = moves
    .filter((move) => !view.figuresAt(move.target).length)
    .map((move) => {
      const id = view.figureAt(move.origin, move.fly ? null : seat)?.figure.sprite ?? smurfId(colour);
      return token("ghost", placeOn(layout, move.target, [0, -4, 0.66 * view.magnification]), sprite(id));
    });
  return {
    dusk: dusk(layout, [...moves, ...(best?.path.length ? [best] : [])]),
    lines: svg("g", { "data-colour": colour }, lines),
    ground: [...glows, ...rings, ...ghosts],
    movers,
    signs: signs(view, marks),
  };
}

/**
 * @param {BoardView} view
 * @param {number} field
 * @param {string} colour
 */
function ring({ layout, magnification }, field, colour) {
  const scale = (radiusOf(layout, field) + 8) / 50;
  const element = token("target", placeOn(layout, field, [0, 0, scale]), h("i"));
  const magnify = field in layout.radii ? 1 : magnification;
  set(element, { "--size": scale, "--magnify": magnify, "data-field": field, "data-colour": colour });
  return element;
}

/**
 * @param {BoardView} view
 * @param {Marks} marks
 */
function signs(view, { moves = [], blocked = [], best }) {
  const { layout } = view;
  const radius = view.atLeast(SIGN_RADIUS, SIGN_RADIUS_PX);
  const room = view.room(moves.map((move) => ({ centre: layout.fields[move.target], radius: 22 })));
  /**
   * @param {number} field
   * @param {number} turn
   */
  const beside = (field, turn) =>
    room.take({ anchor: layout.fields[field], distance: radiusOf(layout, field) + 0.6 * radius, turn, radius });
  const foretold = new Map(moves.flatMap((move) => iconsOf(move).map((icon) => [`${icon} ${move.target}`, { icon, move }])));
  const open = [...foretold.values()].map(({ icon, move }) => label("sign", beside(move.target, -1 / 8), sprite(icon)));
  const stops = new Map(blocked.map((way) => [way.obstacle === "lap" ? "lap" : `${way.obstacle} ${way.origin} ${way.target}`, way]));
  const closed = [...stops.values()].map((way) => {
    const field = way.obstacle === "lap" ? VILLAGE : way.target;
    // A black Smurf that would overshoot is stopped before its target.
    const taken = way.obstacle === "past-cure" || view.figuresAt(field).length || moves.some((move) => move.target === field);
    const onField = { anchor: layout.fields[field], distance: 0, turn: 0, radius: Math.max(radius, 40) };
    return label("sign", taken && field !== VILLAGE ? beside(way.origin, -3 / 8) : room.take(onField), obstacleSign(way));
  });
  const tip = best?.path.length ? [label("tip", beside(best.target, 3 / 8), glyph("bulb"))] : [];
  return [...open, ...closed, ...tip];
}

/**
 * @param {Layout} layout
 * @param {Way} way
 */
function band(layout, way) {
  return svg("path", { d: `M${wayPoints(layout, way).join("L")}` });
}

/**
 * Shades the forest except along these ways, so that they stand out in any colour, on any board.
 * @param {Layout} layout
 * @param {Way[]} ways
 */
function dusk(layout, ways) {
  if (!ways.length) return null;
  const all = { width: "100%", height: "100%" };
  const ends = ways.flatMap(({ origin, target }) => [origin, target]).map((field) => {
    const [cx, cy] = layout.fields[field];
    return svg("circle", { cx, cy, r: radiusOf(layout, field) + 14 });
  });
  const holes = svg("g", { class: "holes" }, ways.map((way) => band(layout, way)), ends);
  const mask = svg("mask", { id: "lit-ways" }, svg("rect", { ...all, fill: "#fff" }), holes);
  return [mask, svg("rect", { ...all, class: "shade", mask: "url(#lit-ways)" })];
}

/**
 * An arrow along a way, from the edge of its first field to the edge of its last.
 * @param {Layout} layout
 * @param {Way} way
 * @param {string} look
 */
function trail(layout, way, look) {
  const points = wayPoints(layout, way);
  const [before, end] = points.slice(-2);
  const radius = radiusOf(layout, way.target);
  const tip = towards(end, before, radius - 2);
  points[0] = towards(points[0], points[1], radiusOf(layout, way.origin) * 0.6);
  points[points.length - 1] = towards(end, before, radius + 12);
  const d = `M${points.join("L")}`;
  const angle = (Math.atan2(end[1] - before[1], end[0] - before[0]) * 180) / Math.PI;
  const head = { d: "M0 0-30-20-30 20Z", transform: `translate(${tip}) rotate(${angle})` };
  return svg(
    "g",
    { class: `trail ${look}` },
    svg("path", { class: "edge", d }),
    svg("path", { class: "line", d }),
    svg("path", { class: "head", ...head }),
    look === "best" && svg("circle", { cx: end[0], cy: end[1], r: radius + 12 }),
  );
}
