// The board on the screen: its picture, the figures, and marks for moves. It knows no rule.

import { fill, h, set, svg } from "../core/dom.js";
import { sprite } from "../core/icons.js";
import { showError } from "../core/notices.js";
import { ask, picture } from "../transport/host.js";
import { describePosition } from "./describe.js";
import { faceOf, figuresOf } from "./figures.js";
import { radiusOf, transformOf } from "./geometry.js";
import { Room } from "./labels.js";
import { drawMarks, label } from "./marks.js";

/** @import { Layouts, Position, Table } from "../protocol.js" */
/** @import { Figure } from "./figures.js" */
/** @import { Disc } from "./labels.js" */
/** @import { Marks } from "./marks.js" */

// A tap this far outside a field still counts for it: in board units, but at least in pixels.
const REACH = 30;
const REACH_PX = 22;
// On fields narrower than this, figures and signs are drawn larger than life.
const LEGIBLE_PX = 27;
const MOST_MAGNIFICATION = 1.45;
const COUNT_RADIUS = 19;
const COUNT_RADIUS_PX = 7;
// When only the panel below grows or shrinks, the board turns only if that is this much better.
const TURN_AT = 1.12;

/** @param {string} id A table's id. */
export function loadLayouts(id) {
  return ask("GET tables/{id}/layout", { id });
}

/** Fills the space that its element is given, lying or standing, whichever fits better. */
export class BoardView {
  #layouts;
  #portrait = false;
  /** Pixels for each unit of the picture; 0 until the board is on the screen. */
  #unit = 0;
  #picture = h("img", { alt: "", draggable: "false" });
  #dusk = svg("svg", { class: "board-dusk" });
  #under = svg("svg", { class: "board-lines" });
  #ground = h("div", { class: "board-ground" });
  #figures = h("div", { class: "board-figures" });
  #counts = h("div", { class: "board-counts" });
  #over = h("div", { class: "board-signs" });
  #pointers = h("div", { class: "board-pointers" });
  /** @type {(() => Node[]) | null} */
  #drawPointers = null;
  /** @type {Map<string, {figure: Figure, token: HTMLElement}>} */
  #tokens = new Map();
  /** @type {Disc[]} Faces and counts. */
  #inSight = [];
  /** @type {Marks} */
  #marks = {};
  /** @type {Position | undefined} */
  position;
  magnification = 1;
  /** Holds what is on the board only for a moment. */
  effects = h("div", { class: "board-effects" });

  /**
   * @param {Table} table
   * @param {Layouts} layouts
   */
  constructor(table, layouts) {
    this.table = table;
    this.#layouts = layouts;
    const layers = [this.#picture, this.#dusk, this.#under, this.#ground, this.#figures, this.#pointers, this.#counts, this.#over, this.effects];
    this.stage = h("div", { class: "board-stage", role: "img" }, layers);
    this.element = h("div", { class: "board" }, this.stage);
    let lastWidth = 0;
    new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (!width || !height) return;
      const clear = width !== lastWidth || Math.max(width / height, height / width) > TURN_AT;
      lastWidth = width;
      const portrait = height > width;
      if (!this.#unit || (clear && portrait !== this.#portrait)) this.#turn(portrait);
      this.#fit(contentRect);
    }).observe(this.element);
  }

  get layout() {
    return this.#portrait ? this.#layouts.portrait : this.#layouts.landscape;
  }

  /** @param {Position} position */
  show(position) {
    const earlier = this.#tokens;
    const figures = figuresOf(this.layout, position, this.table.seats, this.magnification);
    this.position = position;
    this.#tokens = new Map();
    for (const figure of figures) {
      const old = earlier.get(figure.key);
      const token = old?.token ?? this.#figures.appendChild(h("div", { class: "token", "data-figure": figure.key }));
      earlier.delete(figure.key);
      if (old?.figure.sprite !== figure.sprite) fill(token, sprite(figure.sprite));
      token.classList.toggle("resting", Boolean(figure.resting));
      token.style.transform = transformOf(figure.place);
      // The lower figure is in front, but a small one is in front of a large one.
      token.style.zIndex = String(Math.round(figure.place[1] + 1000 * (2 - figure.place[2])));
      this.#tokens.set(figure.key, { figure, token });
    }
    for (const { token } of earlier.values()) token.remove();
    this.#showCounts(figures);
    set(this.stage, { "aria-label": describePosition(position, this.table), "data-position": position.text });
  }

  /** @param {Figure[]} figures */
  #showCounts(figures) {
    this.#inSight = figures.map(faceOf);
    const room = this.room();
    const radius = this.atLeast(COUNT_RADIUS, COUNT_RADIUS_PX);
    const counts = figures.filter(({ count }) => count > 1).map(({ field, seat, count, place: [x, y, scale] }) => {
      const outwards = x < this.layout.fields[field][0] ? 3 / 8 : 1 / 8;
      const disc = room.take({ anchor: [x, y], distance: 25 * scale + radius, turn: outwards, radius });
      const element = label("count", disc, sprite(`count-${count}`));
      element.dataset.colour = this.table.seats[seat ?? 0].colour;
      this.#inSight.push(disc);
      return element;
    });
    fill(this.#counts, counts);
  }

  /**
   * Draws moves on the board, in place of those drawn before.
   * @param {Marks} marks
   */
  mark(marks) {
    this.#marks = marks;
    const { dusk, lines, ground, movers, signs } = drawMarks(this, marks);
    if (dusk) fill(this.#dusk, dusk);
    this.#dusk.classList.toggle("fallen", Boolean(dusk));
    fill(this.#under, lines);
    fill(this.#ground, ground);
    fill(this.#over, signs);
    for (const each of this.#tokens.values()) each.token.classList.toggle("movable", movers.includes(each));
  }

  /** @param {(() => Node[]) | null} draw Is called again whenever the board turns or changes its size. */
  point(draw) {
    this.#drawPointers = draw;
    fill(this.#pointers, draw?.());
  }

  /**
   * The room that is left for labels.
   * @param {Disc[]} [more] What else must stay in sight.
   */
  room(more = []) {
    return new Room(this.layout, [...this.#inSight, ...more]);
  }

  /**
   * A length in the picture's units that is no less than so many pixels.
   * @param {number} units
   * @param {number} pixels
   */
  atLeast(units, pixels) {
    return this.#unit ? Math.max(units, pixels / this.#unit) : units;
  }

  /**
   * The figure that moves from a field.
   * @param {number} field
   * @param {number | null} seat Null for the fly.
   */
  figureAt(field, seat) {
    return this.figuresAt(field).findLast(({ figure }) => figure.seat === seat);
  }

  /** @param {number} field */
  figuresAt(field) {
    return [...this.#tokens.values()].filter(({ figure }) => figure.field === field);
  }

  /**
   * The field, of those given, that a pointer is on or near.
   * @param {MouseEvent} event
   * @param {number[]} fields
   */
  fieldAt(event, fields) {
    const { layout } = this;
    const box = this.stage.getBoundingClientRect();
    const unit = layout.viewBox[2] / box.width;
    const [x, y] = [(event.clientX - box.left) * unit, (event.clientY - box.top) * unit];
    /** @param {number} field */
    const gap = (field) =>
      Math.hypot(x - layout.fields[field][0], y - layout.fields[field][1]) - radiusOf(layout, field);
    const reach = this.atLeast(REACH, REACH_PX);
    return fields.filter((field) => gap(field) < reach).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {boolean} portrait */
  #turn(portrait) {
    this.#portrait = portrait;
    const { viewBox } = this.layout;
    picture("GET tables/{id}/board.svg", { id: this.table.id, portrait }).then((src) => {
      if (portrait === this.#portrait) this.#picture.src = src;
    }, showError);
    for (const layer of [this.#dusk, this.#under]) layer.setAttribute("viewBox", viewBox.join(" "));
    this.stage.style.setProperty("--width", String(viewBox[2]));
    this.stage.style.setProperty("--height", String(viewBox[3]));
    // Figures would slide across the turned board.
    fill(this.#figures);
    this.#tokens.clear();
  }

  /** @param {DOMRectReadOnly} space */
  #fit({ width, height }) {
    const { radius, viewBox } = this.layout;
    const unit = (this.#unit = Math.min(width / viewBox[2], height / viewBox[3]));
    this.magnification = Math.max(1, Math.min(LEGIBLE_PX / (2 * radius * unit), MOST_MAGNIFICATION));
    this.stage.style.setProperty("--unit", `${unit}px`);
    this.stage.style.setProperty("--magnify", String(this.magnification));
    if (this.position) this.show(this.position);
    this.mark(this.#marks);
    this.point(this.#drawPointers);
  }
}
