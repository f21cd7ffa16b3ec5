// A small board that shows how each stretch is counted, and what no board can be.

import { h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { STRETCH_NAMES, STRETCHES } from "./words.js";

/** @import { BoardLimits } from "../protocol.js" */
/** @import { Stretch } from "./words.js" */

/** @type {Record<Stretch, {fields: number[][], tag: number[]}>} */
const SKETCH = {
  opening: { fields: [[76, 84], [108, 84], [140, 84]], tag: [92, 58] },
  right: { fields: [[166, 110], [199, 118], [232, 110]], tag: [199, 147] },
  left: { fields: [[154, 52], [182, 34], [216, 34], [244, 52]], tag: [199, 63] },
  main: { fields: [[258, 84], [290, 86], [316, 106], [321, 139], [302, 166]], tag: [310, 58] },
  back: { fields: [[254, 182], [200, 184], [146, 182], [98, 166], [78, 126]], tag: [128, 150] },
};
const ROAD = [
  "M30 84H140L154 52 182 34H216L244 52 258 84 290 86 316 106 321 139 302 166 364 178",
  "M140 84 166 110 199 118 232 110 258 84",
  "M302 166 254 182 200 184 146 182 98 166 78 126 76 84",
].join("");
const ARROWS = [[55, 84, 0], [331, 172, 11], [278, 174, 162], [173, 183, 182], [77, 105, 267]];

export function countingPicture() {
  const label = t(
    "A sample board. The opening leads from the start to the fork. The right and the left way meet on the main path, which ends at the village. The way back leads round to field 1.",
  );
  return svg(
    "svg",
    { class: "counting", viewBox: "0 12 400 208", role: "img", "aria-label": label },
    svg("path", { class: "road", d: ROAD }),
    ARROWS.map(([x, y, turn]) =>
      svg("path", { class: "arrow", d: "M-2-4l4 4-4 4", transform: `translate(${x} ${y}) rotate(${turn})` }),
    ),
    landmark("smurf-red-blue", 28, 76, t("Start")),
    landmark("mushroom-house", 368, 168, t("Village")),
    svg("path", { class: "arrow", d: "M120 43l13 24" }),
    svg("text", { class: "landmark", x: 106, y: 37 }, t("Fork")),
    STRETCH_NAMES.map((name) => {
      const { fields, tag } = SKETCH[name];
      const dots = fields.map(([x, y], i) => token(svg("circle", { r: 14 }), i + 1, x, y));
      const plate = svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 6 });
      return svg("g", { "data-stretch": name }, dots, token(plate, STRETCHES[name].letter, tag[0], tag[1]));
    }),
  );
}

/**
 * @param {SVGElement} shape
 * @param {string | number} text
 * @param {number} x
 * @param {number} y
 */
function token(shape, text, x, y) {
  return svg("g", { transform: `translate(${x} ${y})` }, shape, svg("text", { y: 5 }, text));
}

/**
 * @param {string} id A sprite.
 * @param {number} x
 * @param {number} y
 * @param {string} name
 */
function landmark(id, x, y, name) {
  return [
    svg("use", { href: `#${id}`, transform: `translate(${x} ${y}) scale(.5)` }),
    svg("text", { class: "landmark", x, y: y + 42 }, name),
  ];
}

/** @param {BoardLimits} limits */
export function impossibleLayouts({ fields, faces, pips }) {
  const lines = [
    t("More than one fork, no fork, a shortcut or a dead end."),
    t("A way back that joins anywhere but on field 1, or a second way into the village."),
    t("Fields that do something else, such as “miss a turn” or “go back”."),
    t("More than one fly, or a die without exactly one fly face."),
    t("More than {fields} fields, more than {faces} numbered faces, or a face above {pips}.", { fields, faces, pips }),
  ];
  return h(
    "details",
    {},
    h("summary", {}, t("What the workshop cannot build")),
    h("ul", {}, lines.map((line) => h("li", {}, line))),
    h("p", { class: "faded" }, t("The forest is drawn afresh, so its bends will differ from yours. Only the order of the fields matters.")),
  );
}
