// The board on the screen: its picture, the figures, and marks for moves. It knows no rule.

import { request } from "../core/api.js";
import { fill, h, svg } from "../core/dom.js";
import { sprite } from "../core/icons.js";
import { describePosition } from "./describe.js";
import { figuresOf, radiusOf, transformOf } from "./geometry.js";
import { drawMarks } from "./marks.js";

/** @import { Layout, Position, Table } from "../protocol.js" */
/** @import { Figure } from "./geometry.js" */
/** @import { Marks } from "./marks.js" */

// A tap this far outside a field still counts for it: in board units, but at least in pixels.
const REACH = 30;
const REACH_PX = 22;
// On fields narrower than this, figures and signs are drawn larger than life.
const LEGIBLE_PX = 27;
const MOST_MAGNIFICATION = 1.45;

/**
 * @param {string} id A table's id.
 * @returns {Promise<Record<"landscape" | "portrait", Layout>>}
 */
export function loadLayouts(id) {
  return request(`/api/tables/${id}/layout`);
}

/** Fills the space that its element is given, lying or standing, whichever fits better. */
export class BoardView {
  #layouts;
  #portrait = false;
  #picture = h("img", { alt: "", draggable: "false" });
  #dusk = svg("svg", { class: "board-dusk" });
  #under = svg("svg", { class: "board-lines" });
  #figures = h("div", { class: "board-figures" });
  #over = h("div", { class: "board-signs" });
  /** @type {Map<string, {figure: Figure, token: HTMLElement}>} */
  #tokens = new Map();
  /** @type {Marks} */
  #marks = {};
  /** @type {Position | undefined} */
  position;
  magnification = 1;
  /** Holds what is on the board only for a moment. */
  effects = h("div", { class: "board-effects" });

  /**
   * @param {Table} table
   * @param {Record<"landscape" | "portrait", Layout>} layouts
   */
  constructor(table, layouts) {
    this.table = table;
    this.#layouts = layouts;
    const layers = [this.#picture, this.#dusk, this.#under, this.#figures, this.#over, this.effects];
    this.stage = h("div", { class: "board-stage", role: "img" }, layers);
    this.element = h("div", { class: "board" }, this.stage);
    new ResizeObserver(([{ contentRect }]) => {
      const portrait = contentRect.height > contentRect.width;
      if (!contentRect.width) return;
      if (portrait !== this.#portrait || !this.#picture.src) this.#turn(portrait);
      this.#fit(contentRect);
    }).observe(this.element);
  }

  get layout() {
    return this.#portrait ? this.#layouts.portrait : this.#layouts.landscape;
  }

  get colours() {
    return this.table.seats.map((seat) => seat.colour);
  }

  /** @param {Position} position */
  show(position) {
    const earlier = this.#tokens;
    this.position = position;
    this.#tokens = new Map();
    for (const figure of figuresOf(this.layout, position, this.colours)) {
      const old = earlier.get(figure.key);
      const token = old?.token ?? this.#figures.appendChild(h("div", { class: "token" }));
      earlier.delete(figure.key);
      if (String(old?.figure.sprites) !== String(figure.sprites)) {
        fill(token, sprite(...figure.sprites));
      }
      token.dataset.figure = figure.key;
      token.classList.toggle("camp", figure.field in this.layout.radii);
      token.style.transform = transformOf(figure.place);
      token.style.zIndex = String(Math.round(figure.place[1]) + (figure.seat === null ? 100 : 0));
      this.#tokens.set(figure.key, { figure, token });
    }
    for (const { token } of earlier.values()) token.remove();
    this.stage.ariaLabel = describePosition(position, this.table);
    this.stage.dataset.position = position.text;
  }

  /**
   * Draws moves on the board, in place of those drawn before.
   * @param {Marks} marks
   */
  mark(marks) {
    this.#marks = marks;
    const { lines, signs, dusk } = drawMarks(this, marks);
    if (dusk) fill(this.#dusk, dusk);
    this.#dusk.classList.toggle("fallen", Boolean(dusk));
    fill(this.#under, lines);
    fill(this.#over, signs);
    const movable = (marks.moves ?? []).map((move) =>
      this.figureAt(move.origin, move.fly ? null : (marks.seat ?? 0)),
    );
    for (const each of this.#tokens.values()) {
      each.token.classList.toggle("movable", movable.includes(each));
    }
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
    const box = this.#picture.getBoundingClientRect();
    const unit = layout.viewBox[2] / box.width;
    const [x, y] = [(event.clientX - box.left) * unit, (event.clientY - box.top) * unit];
    /** @param {number} field */
    const gap = (field) =>
      Math.hypot(x - layout.fields[field][0], y - layout.fields[field][1]) - radiusOf(layout, field);
    const reach = Math.max(REACH, REACH_PX * unit);
    return fields.filter((field) => gap(field) < reach).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {boolean} portrait */
  #turn(portrait) {
    this.#portrait = portrait;
    const { viewBox } = this.layout;
    this.#picture.src = `/api/tables/${this.table.id}/board.svg?portrait=${portrait}`;
    for (const layer of [this.#dusk, this.#under]) layer.setAttribute("viewBox", viewBox.join(" "));
    this.stage.style.setProperty("--width", String(viewBox[2]));
    this.stage.style.setProperty("--height", String(viewBox[3]));
    // Figures would slide across the turned board.
    fill(this.#figures);
    this.#tokens.clear();
    if (this.position) this.show(this.position);
  }

  /** @param {DOMRectReadOnly} space */
  #fit({ width, height }) {
    const { radius, viewBox } = this.layout;
    const unit = Math.min(width / viewBox[2], height / viewBox[3]);
    this.magnification = Math.max(1, Math.min(LEGIBLE_PX / (2 * radius * unit), MOST_MAGNIFICATION));
    this.stage.style.setProperty("--unit", `${unit}px`);
    this.stage.style.setProperty("--magnify", String(this.magnification));
    this.mark(this.#marks);
  }
}
