// Everyone's chances over a game, as bands that share its height. It also picks a turn.

import { fill, h, set, svg } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { letter, percent } from "./words.js";

/** @import { Review, Table } from "../protocol.js" */

/**
 * @param {Table} table
 * @param {Review} review
 * @param {(played: number) => unknown} pick
 */
export function chanceChart(table, review, pick) {
  const total = review.turns.length;
  const label = t("Chance to win, turn by turn");
  const slider = h("input", { type: "range", min: 0, max: total, "aria-label": label });
  const cursor = h("i", { class: "cursor" });
  const pins = review.turning_points.map(({ turn }, index) => {
    const pin = { class: "pin", "--at": (turn + 1) / total, "aria-hidden": true, onclick: () => pick(turn + 1) };
    return h("b", pin, letter(index));
  });
  const emblems = table.seats.map(({ colour }, seat) =>
    h("span", { "--share": review.chances[0][seat] }, sprite(`emblem-${colour}`)),
  );
  const plot = h("div", { class: "plot" }, bands(table, review.chances), h("div", { class: "emblems" }, emblems), slider);
  const legend = h("ul", { class: "legend" });

  /** @param {PointerEvent} event */
  const point = (event) => {
    const box = plot.getBoundingClientRect();
    pick(Math.round(((event.clientX - box.left) / box.width) * total));
  };
  plot.addEventListener("pointerdown", (event) => {
    plot.setPointerCapture(event.pointerId);
    // A finger that lands here may only want to scroll.
    if (event.pointerType === "mouse") point(event);
  });
  plot.addEventListener("pointermove", (event) => plot.hasPointerCapture(event.pointerId) && point(event));
  plot.addEventListener("pointerup", point);
  slider.addEventListener("input", () => pick(slider.valueAsNumber));

  /** @param {number} played */
  function show(played) {
    const chances = review.chances[played].map((chance) => percent(chance));
    const spoken = table.seats.map((seat, index) => `${say(seat.name)} ${chances[index]}`);
    slider.value = String(played);
    const turn = t("Turn {turn} of {total}", { turn: played, total });
    set(slider, { "aria-valuetext": `${turn}: ${spoken.join(", ")}` });
    cursor.style.setProperty("--at", String(played / total));
    const entries = table.seats.map(({ colour, name }, seat) =>
      h("li", { "data-colour": colour }, sprite(`emblem-${colour}`), h("span", {}, say(name)), h("b", {}, chances[seat])),
    );
    fill(legend, entries);
  }

  const frame = h("div", { class: "frame" }, plot, cursor, pins);
  return { element: h("section", { class: "card chart numbers" }, h("h2", {}, label), frame, legend), show };
}

/**
 * Each band reaches down to the foot, and the later seats' cover it.
 * @param {Table} table
 * @param {number[][]} chances
 */
function bands(table, chances) {
  const total = chances.length - 1;
  const shapes = table.seats.map(({ colour }, seat) => {
    const above = chances.map((row) => row.slice(0, seat).reduce((sum, each) => sum + each, 0));
    const edge = `M${above.map((share, turn) => `${turn} ${(100 * share).toFixed(2)}`).join("L")}`;
    const area = svg("path", { class: "area", d: `${edge}V100H0Z` });
    return svg("g", { "data-colour": colour }, area, seat > 0 && svg("path", { class: "edge", d: edge }));
  });
  const levels = table.seats.slice(1).map((_, index) => `M0 ${(100 * (index + 1)) / table.seats.length}H${total}`);
  const frame = { viewBox: `0 0 ${total} 100`, preserveAspectRatio: "none", "aria-hidden": true };
  return svg("svg", frame, shapes, svg("path", { class: "veil", d: `M0 0H${total}V100H0Z` }), svg("path", { class: "even", d: levels.join("") }));
}
