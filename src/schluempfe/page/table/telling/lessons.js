// Teaching by playing: a small picture on the board the first time that a player meets a thing.
// It takes no tap and holds nothing up.

import { placeOn, radiusOf } from "../../board/geometry.js";
import { token } from "../../board/marks.js";
import { fill, h, svg } from "../../core/dom.js";
import { sprite } from "../../core/icons.js";
import { recall, remember } from "../../core/prefs.js";
import { whenChanged } from "../session.js";
import { nextLesson } from "./topics.js";

/** @import { BoardView } from "../../board/view.js" */
/** @import { Session } from "../session.js" */

// A lesson outlasts its moment only if that was shorter than this.
const LEAST_MS = 3000;
const SPOTS = ["top left", "top right", "bottom left", "bottom right", "top", "bottom"];

export const teaches = () => recall("lessons", true);

/** @param {boolean} on Switched on, the lessons begin again. */
export function switchLessons(on) {
  remember("lessons", on);
  remember("lessons-seen", []);
}

const halo = () => svg("svg", { class: "halo", viewBox: "-50 -50 100 100" }, svg("circle", { r: 48 }), svg("circle", { r: 48 }));

export class Lessons {
  #session;
  #view;
  #since = 0;
  #timer = 0;
  element = h("div", { class: "lesson", hidden: true });
  /** Both are empty unless a lesson belongs to this very moment. */
  topic = "";
  text = "";

  /**
   * @param {Session} session
   * @param {BoardView} view
   */
  constructor(session, view) {
    this.#session = session;
    this.#view = view;
    const update = whenChanged(() => this.#update());
    session.watch(() => update(session.mayAct && session.state.n, teaches()));
  }

  #update() {
    const { state, table, mayAct } = this.#session;
    /** @type {string[]} */
    const seen = recall("lessons-seen", []);
    const lesson = mayAct && teaches() && nextLesson(state, table, seen);
    clearTimeout(this.#timer);
    [this.topic, this.text] = lesson ? [lesson.topic, lesson.text] : ["", ""];
    this.#view.point(lesson ? () => this.#pointers(lesson) : null);
    if (!lesson) {
      // A delay far below zero wraps around to days, and the timer would keep the whole table.
      const rest = teaches() ? Math.max(0, this.#since + LEAST_MS - Date.now()) : 0;
      this.#timer = setTimeout(() => (this.element.hidden = true), rest);
      return;
    }
    remember("lessons-seen", [...seen, lesson.topic]);
    this.#since = Date.now();
    this.element.dataset.topic = lesson.topic;
    fill(this.element, h("div", { class: "strip" }, lesson.picture), h("p", {}, lesson.text));
    this.element.hidden = false;
    // By then the board has its size and its marks.
    requestAnimationFrame(() => requestAnimationFrame(() => this.#stepAside()));
  }

  /**
   * A hand says "tap here", and a halo "look here".
   * @param {import("./topics.js").Lesson} lesson
   */
  #pointers({ fields, tap }) {
    const { layout, magnification } = this.#view;
    return fields.map((field) => {
      if (!tap) return token("pointer", placeOn(layout, field, [0, 0, (radiusOf(layout, field) + 26) / 50]), halo());
      const reach = 0.5 * radiusOf(layout, field) + 36 * magnification;
      const [x, y] = layout.fields[field];
      // The hand comes from the middle of the board, where it is not cut off.
      const [right, below] = [x < layout.viewBox[2] / 2 ? 1 : -1, y < layout.viewBox[3] / 2 ? 1 : -1];
      const hand = token("pointer", placeOn(layout, field, [right * reach, below * reach, magnification]), sprite("icon-hand"));
      hand.style.transform += ` scale(${right}, ${below})`;
      return hand;
    });
  }

  /** Goes where it hides the least of what matters now. */
  #stepAside() {
    /** @param {string} selector */
    const boxes = (selector) => [...this.#view.stage.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const [urgent, others] = [boxes(".movable, .target, .pointer, .sign"), boxes("[data-figure]")];
    const costs = SPOTS.map((spot) => {
      this.element.dataset.spot = spot;
      const box = this.element.getBoundingClientRect();
      /** @param {DOMRect} other */
      const hides = (other) => other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom;
      return 20 * urgent.filter(hides).length + others.filter(hides).length;
    });
    this.element.dataset.spot = SPOTS[costs.indexOf(Math.min(...costs))];
  }
}
